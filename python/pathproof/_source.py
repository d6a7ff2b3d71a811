"""Hands results of any kind to the core's reader, and remembers the names' own objects."""

import os
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from math import comb
from typing import Any, NamedTuple, Protocol, TypedDict

from . import _columns, _core, _graphs, _lists
from ._errors import InputError, ReadWarning

Path = str | os.PathLike[str]
Column = str | int
Columns = Column | Sequence[Column]


class Framelike(Protocol):
    @property
    def columns(self) -> Any: ...


class Graphlike(Protocol):
    def is_directed(self) -> bool: ...


Source = Path | Framelike | Graphlike | Iterable[Any]


class Reading(TypedDict, total=False):
    """The command's flags for reading. A column is its header, or its number from 1."""

    first: Column
    second: Column
    result: Column
    first_score: Column
    second_score: Column
    winner: Column
    loser: Column
    codes: str | Sequence[object]
    no_header: bool
    crosstable: str
    sheet: str | Sequence[str]
    forfeits: str
    encoding: str
    unranked: str
    count: Column
    player: Column
    event: Columns
    value: Column
    events: Columns
    players: Columns
    ranks: Columns
    choices: Columns
    ignore: Columns
    sides: str
    lower_wins: bool
    where: str | Sequence[str] | Mapping[str, object]
    input_format: str
    delimiter: str
    header_row: int
    notation: str
    draw_code: str
    drawn: Column
    score: Column
    minus_one: str
    extra_time: Columns
    shoot_out: Columns
    status: Columns
    ids: Columns
    game_id: Column
    date: Column
    round: Column
    venue: Column
    missing: str | float | Sequence[str | float]
    times: str
    names: Columns
    opponents: Columns
    aliases: Path | Mapping[Any, Any]


def plan(results: _core.Results) -> dict[str, Any]:
    """The keywords that read the results in the same way. A repeated one has a list."""
    values: dict[str, list[str | bool]] = {}
    for keyword, value in results.plan():
        values.setdefault(keyword, []).append(True if value is None else value)
    return {keyword: given if given[1:] else given[0] for keyword, given in values.items()}


class Named(NamedTuple):
    results: _core.Results
    names: list[Any]
    """Each player's name, as the object that it was given as."""


class Counted(NamedTuple):
    """Games as a frame, and the column that says how many each row stands for."""

    frame: _columns.Frame
    column: str


class Ballots(NamedTuple):
    rows: _lists.Rows


def read(
    source: Any,
    reading: Reading,
    keep_games: bool,
    settings: _core.Settings | None = None,
    is_old: bool = False,
) -> Named:
    """With `is_old`, text is decoded as earlier releases did."""
    originals: dict[str, Any] = {}

    def label(value: Any) -> str:
        text = str(value)
        originals.setdefault(text, value)
        return text

    def options(size: int, unit: str) -> _core.Options:
        options = _core.Options()
        if keep_games:
            options.allow_why(size, unit)
        if settings:
            options.prepare(settings)
        _set(options, reading, label, is_old)
        return options

    paths = paths_of(source)
    data = None if paths else _recognise(source, reading)
    if isinstance(data, Counted):
        # In a file, a column of weights may be something else. Here it is used, or refused.
        if not reading.get("count") and not reading.get("ignore"):
            reading = {**reading, "count": data.column}
        data = data.frame

    if data is None:
        size = sum(map(os.path.getsize, paths))
        results = _core.read_files(paths, options(size, "bytes"), is_old)
    elif isinstance(data, _columns.Frame):
        frame = data

        def column(at: int, rows: int) -> tuple[list[str], list[int]]:
            values, codes = frame.column(at, rows)
            return ["" if _lists.is_missing(value) else label(value) for value in values], codes

        results = _core.read_frame(frame.headers, frame.rows, column, options(frame.rows, "games"))
    elif isinstance(data, _lists.Matrix):
        results = _core.read_wins(data.size, data.cells, options(len(data.cells), "games"))
        originals |= {str(player): player for player in range(data.size)}
    else:
        ballots = [[list(map(label, tied)) for tied in _lists.places(row)] for row in data.rows]
        games = sum(comb(len(ballot), 2) for ballot in ballots)
        results = _core.read_ballots(ballots, options(games, "games"))
    # Merging and skipping are usual for a table's cells, but a surprise for a list's objects.
    is_usual = paths or hasattr(source, "head") or "aliases" in reading
    for remark in results.warnings(of_changes=not is_usual):
        warnings.warn(remark, ReadWarning, stacklevel=3)
    return Named(results, [originals.get(text, name) for name, text in results.names()])


def paths_of(source: Any) -> list[str]:
    """The files that the source names, if it is a path or a list of paths."""
    listed = source if isinstance(source, list | tuple) else [source]
    are_paths = all(isinstance(item, str | os.PathLike) for item in listed)
    return [os.fspath(path) for path in listed] if are_paths else []


def _set(
    options: _core.Options, reading: Mapping[str, Any], label: Callable[[Any], str], is_old: bool
) -> None:
    for keyword, value in reading.items():
        if value is None or value is False:
            continue
        if keyword != "aliases":
            options.set(keyword, None if value is True else list(_texts(value)))
        elif isinstance(value, Mapping):
            for old, new in value.items():
                options.alias(str(old), label(new))
        else:
            options.read_aliases(os.fspath(value), is_old)


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, Mapping):
        return (f"{column}={cell}" for column, cell in value.items())
    return map(str, value if isinstance(value, list | tuple) else [value])


def _recognise(source: Any, reading: Reading) -> _columns.Frame | Counted | _lists.Matrix | Ballots:
    """What kind of data this is. Nothing is imported to tell."""
    if hasattr(source, "iloc") and hasattr(source, "columns"):
        return _columns.of_pandas(source)
    if hasattr(source, "collect_schema"):
        return _columns.of_polars(source.lazy().collect())
    if _lists.is_sparse(source):
        if not reading.get("crosstable"):
            raise _lists.refusal_of_sparse()
        return _lists.matrix(source)
    if _graphs.is_graph(source):
        return _counted(source, reading)
    if isinstance(source, Mapping):
        return _columns.of_columns(source)
    rows = _lists.rows(source)
    if all(isinstance(row, Mapping) for row in rows):
        return _columns.of_records(rows)
    if all(map(_lists.is_named_game, rows)):
        return _columns.of_records([row._asdict() for row in rows])
    for index, row in enumerate(rows):
        if not isinstance(row, list | tuple):
            raise InputError(f"expected a pair or a ballot, found {row!r:.60}", f"[{index}]")
    return _recognise_rows(rows, reading)


def _recognise_rows(
    rows: _lists.Rows, reading: Reading
) -> _columns.Frame | Counted | _lists.Matrix | Ballots:
    # What Python's own types say needs no guess.
    if reading.get("crosstable"):
        return _lists.matrix(rows)
    if reading.get("unranked") or _lists.has_ties(rows):
        return Ballots(rows)
    if _lists.has_attributes(rows):
        return _counted(rows, reading)
    kind = "pairs"
    if not all(isinstance(row, tuple) and len(row) == 2 for row in rows):
        kind = _core.list_kind(_lists.texts(rows), has_count=bool(reading.get("count")))
    if kind == "pairs":
        return _columns.of_columns({"winner": [r[0] for r in rows], "loser": [r[1] for r in rows]})
    return _counted(rows, reading) if kind == "counted" else Ballots(rows)


def _counted(edges: Any, reading: Reading) -> Counted:
    count = reading.get("count")
    weight = count if isinstance(count, str) and count else _graphs.DEFAULT_WEIGHT
    return Counted(_columns.of_edges(edges, weight), weight)
