"""Ranks a league, and checks its proof."""

from __future__ import annotations

import os
import warnings
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from . import _core
from ._effort import Progress, effort
from ._errors import InputError, ProofError, ReadWarning, refuse_negative
from ._source import Reading, Source, paths_of, read
from ._table import Table

if TYPE_CHECKING:
    from typing_extensions import Unpack


def league(
    results: Source,
    *,
    by: Literal["upsets", "points", "rating"] | None = None,
    ranges: bool | None = None,
    min_games: int = 0,
    points: str | Sequence[float] | None = None,
    tie_break: str | Sequence[str] | None = None,
    adjust: Mapping[Any, float] | None = None,
    overtime: str | Sequence[float] | None = None,
    bye: float | None = None,
    upsets: bool = False,
    bootstrap: int | None = None,
    seed: int | None = None,
    title: str | None = None,
    time_limit: float | None = None,
    threads: int | None = None,
    progress: Callable[[Progress], object] | None = None,
    **reading: Unpack[Reading],
) -> Table:
    """Ranks a league with the fewest upsets: games won by the lower-ranked player.

    This is minimum feedback arc set or, for ballots, Kemeny ranking.

    `results` is one of:

    - the path of any file that `pathproof league` reads, or a list of paths as one league;
    - a pandas or Polars frame, a dict of columns or a list of dicts, read as such a file is;
    - a list of `(winner, loser)` or `(winner, loser, games)`;
    - with `crosstable="wins"`, a square matrix that counts each row's wins against each column;
    - a list of ballots, each best first, in which a list or a set stands for tied items;
    - a NetworkX or igraph graph with an edge from each winner to the loser, for `weight` games.

    `ranges` finds each player's best and worst rank; a league of up to 32 gets them anyway.
    Players with under `min_games` games get no rank. `time_limit`, in seconds, replaces the fixed
    amount of work that always gives the same result. `threads` limits the search, which otherwise
    uses every core. `progress` is called ten times a second: `print` will do. The other keywords
    are the command's flags for reading a file.

    `by="rating"` ranks by the Bradley–Terry ratings instead, and `points=(3, 1, 0)` by points.
    `tie_break` lists the rules for level players, such as "head-to-head" or "buchholz".
    `adjust={"Ann": -3}` deducts or awards points. `overtime=(2, 1)` gives the points for a win and
    a loss in overtime, and `bye` those for a bye that the file gives none. `upsets=True` adds the
    ranks by upsets to such a table as it is printed.

    `bootstrap=1000` gives 95% intervals for the ranks and ratings from so many resamples, which
    `seed` varies. `title` heads the table.

    >>> table = league(2 * [("Ann", "Bob"), ("Bob", "Cy")] + [("Cy", "Ann")])
    >>> table.ranking, table.upsets, table.lower_bound, table.optimal
    (['Ann', 'Bob', 'Cy'], 1, 1, True)
    >>> league([[1, 2, 3], [2, 1, 3], [1, {2, 3}]]).ranking
    [1, 2, 3]
    """
    if isinstance(bootstrap, bool):
        raise TypeError(f"bootstrap takes a number of resamples, such as 1000, not {bootstrap}")
    refuse_negative(min_games=min_games, bootstrap=bootstrap, seed=seed)
    allowed = effort(time_limit, threads, progress)
    if adjust is not None and not hasattr(adjust, "items"):
        raise TypeError(f'adjust takes a dict such as {{"Ann": -3}}, not {adjust!r}')
    adjustments = [] if adjust is None else adjust.items()
    settings = _core.Settings(
        {
            "by": by,
            "points": _listed(points),
            "tie_break": _listed(tie_break),
            "adjust": [f"{name}={change}" for name, change in adjustments],
            "overtime": _listed(overtime),
            "bye": None if bye is None else str(bye),
            "upsets": upsets,
            "ranges": ranges,
            "min_games": min_games,
            "bootstrap": bootstrap,
            "seed": seed,
            "title": title,
        }
    )
    named = read(results, reading, keep_games=True, settings=settings)
    table = Table(named.results.rank(settings, allowed), named)
    for warning in table.warnings:
        warnings.warn(warning, ReadWarning, stacklevel=2)
    return table


def _listed(values: str | Sequence[object] | None) -> str | None:
    """A list as the command takes it."""
    return values if values is None or isinstance(values, str) else ",".join(map(str, values))


def verify_league(
    results: Source, proof: str | os.PathLike[str], **reading: Unpack[Reading]
) -> str:
    """Checks a proof against the results, without the solver, and says what it shows.

    `proof` is `Table.proof`, or the path of a proof file. A flaw raises `ProofError`.

    >>> games = [("Ann", "Bob"), ("Bob", "Cy"), ("Cy", "Ann")]
    >>> verify_league(games, league(games).proof)
    'the ranking has 1 upset, and no ranking has fewer. It is optimal.'
    """
    is_text = isinstance(proof, str) and proof.lstrip().startswith("{")
    saved = str(proof).encode() if is_text else Path(proof).read_bytes()
    settings = _core.Settings.of_proof(saved)
    try:
        return read(results, reading, keep_games=False, settings=settings).results.verify(saved)
    except InputError:
        if not paths_of(results):
            raise
        # The proof has the names, so it holds only if they are decoded as they were for it.
        with suppress(InputError, ProofError):
            return read(results, reading, False, settings, is_old=True).results.verify(saved)
        raise
