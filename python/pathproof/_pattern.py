"""Unlock patterns. The points are 1 to 9, row by row from the top left."""

from collections.abc import Iterable
from dataclasses import dataclass

from . import _core
from ._errors import refuse_negative

Pattern = tuple[int, ...]
Points = str | int | Iterable[int]
Chains = Points | Iterable[str | Iterable[int]]


@dataclass(frozen=True)
class Guess:
    """A pattern that fits some clues, from `likely_patterns`."""

    pattern: Pattern
    chance: float
    """Among the patterns that fit."""
    total: float
    """The chance of this guess and all likelier ones."""
    difference: str | None = None
    """How it differs from the pattern given as `near`, such as "reversed"."""


@dataclass(frozen=True)
class Remedy:
    """A way out of a `DeadEnd`."""

    clues: tuple[tuple[str, str], ...]
    """The keyword and the value of each clue to remove, such as `("seen", "1-2")`.

    The value is empty for `exact` and `tried`. `("direction", "1>2")` removes only the direction of
    a seen segment.
    """
    count: int
    """How many patterns fit without them."""


@dataclass(frozen=True)
class DeadEnd:
    """Why no pattern fits some clues, from `dead_end`."""

    cause: str
    remedies: tuple[Remedy, ...]
    """Each single clue whose removal leaves some patterns, or else one set that must all go."""


@dataclass(frozen=True)
class Exposure:
    """How early a pattern is guessed, likeliest first, from `exposure`."""

    guess: int
    """Its place among all patterns, from 1."""
    guess_with_smudge: int
    """Its place among those that leave its smudge."""


def patterns(smudge: Iterable[tuple[int, int]]) -> list[Pattern]:
    """Every pattern that draws exactly these edges, in ascending order; none if it is impossible.

    >>> patterns([(5, 8), (7, 8), (8, 9)])
    [(5, 8, 7, 9), (5, 8, 9, 7)]
    """
    return list(map(tuple, _core.patterns(list(smudge))))


def verify_patterns(smudge: Iterable[tuple[int, int]], fitting: Iterable[Iterable[int]]) -> None:
    """Raises `ProofError` unless `fitting` is every pattern that draws `smudge`, and no other.

    >>> verify_patterns([(1, 2), (5, 6), (8, 9)], [])
    """
    _core.verify_patterns(list(smudge), sorted(map(list, fitting)))


def likely_patterns(
    seen: Chains | None = None,
    *,
    absent: Chains | None = None,
    exact: bool = False,
    like: Points | None = None,
    near: Chains | None = None,
    start: Points | None = None,
    end: Points | None = None,
    starts_with: Points | None = None,
    length: int | str | None = None,
    used: Points | None = None,
    unused: Points | None = None,
    tried: Chains | None = None,
    limit: int | None = 20,
) -> list[Guess]:
    """The patterns that fit the clues, likeliest first, by a model of people's choices.

    The clues are those of `pathproof pattern find`, as its text or as numbers. `near` and `tried`
    take patterns or the names of shapes, one or several. If the list is empty, `dead_end` says why.

    Android makes you wait after 5 wrong tries, recent versions allow only 20, and some phones erase
    themselves after too many.

    >>> likely_patterns([(3, 5, 7)], start=1, length=7)[0].pattern
    (1, 2, 3, 5, 7, 8, 9)
    >>> guess = likely_patterns(near="Z", start=9)[0]
    >>> guess.pattern, guess.difference
    ((9, 8, 7, 5, 3, 2, 1), 'reversed')
    """
    refuse_negative(limit=limit)
    clues = _typed_clues(
        seen=seen,
        absent=absent,
        like=like,
        near=near,
        start=start,
        end=end,
        starts_with=starts_with,
        length=length,
        used=used,
        unused=unused,
        tried=tried,
    )
    return [
        Guess(tuple(points), chance, total, difference)
        for points, chance, total, difference in _core.likely(clues, exact, limit)
    ]


def dead_end(
    seen: Chains | None = None, *, exact: bool = False, **clues: Chains | None
) -> DeadEnd | None:
    """Why no pattern fits the clues of `likely_patterns`, and which to remove; `None` if one fits.

    >>> stuck = dead_end("5-8-7-9", exact=True, start=7)
    >>> stuck.cause
    '2 patterns fit the other clues, but none starts at 7'
    >>> stuck.remedies[0]
    Remedy(clues=(('start', '7'),), count=2)
    """
    found = _core.dead_end(_typed_clues(seen=seen, **clues), exact)
    if found is None:
        return None
    cause, remedies = found
    return DeadEnd(cause, tuple(Remedy(tuple(removed), count) for removed, count in remedies))


def exposure(pattern: Points) -> Exposure:
    """How early `pattern` would be guessed, without its smudge and with it.

    >>> exposure((1, 2, 3, 6, 9)).guess_with_smudge
    1
    """
    return Exposure(*_core.exposure(_typed(pattern, "-")))


def _typed_clues(**clues: object) -> dict[str, str]:
    """Dashes join the points of a chain, and commas those of a set."""
    sets = {"start", "end", "length", "used", "unused"}
    return {
        # With commas between them, short memories would be read as one.
        name: _typed(clue, "," if name in sets else "-", ";" if name == "near" else ",")
        for name, clue in clues.items()
    }


def _typed(clue: object, between_points: str, between_chains: str = ",") -> str:
    """A clue as it is typed for the command."""
    if isinstance(clue, str) or not isinstance(clue, Iterable):
        return "" if clue is None else str(clue)
    parts = [_typed(part, between_points) for part in clue]
    are_points = all(len(part) == 1 and part.isdigit() for part in parts)
    return (between_points if are_points else between_chains).join(parts)
