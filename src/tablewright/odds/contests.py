"""Two sides roll the same dice, each entrant for themselves, and the best single score counts.

A side's best score lies within one roll's range of the highest of its lowest scores. So every list
here has one place for each total of the dice, however many take part and however far apart.
"""

from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from operator import add, mul, sub
from typing import Generic, Literal, NamedTuple, TypeVar

from tablewright.odds.dice import Pool
from tablewright.odds.distribution import Distribution
from tablewright.odds.sums import ways

Kind = TypeVar("Kind", bound=Hashable)

Telling = Literal["highest", "lowest", "none"]
"""Which one of the best entrant's dice matters, apart from their total."""

Standing = tuple[int, int, int, Kind | None]
"""Who is best on their side; their telling die, or 0; whether that is ahead of the best foe (1),
level (0) or behind (-1); and if level, what kind of foe that is."""


class Entrant(NamedTuple, Generic[Kind]):
    bonus: int
    kind: Kind
    """All that a tie-break needs to know of them."""
    faces: tuple[int, ...] = ()
    """Their dice, if they have already rolled."""


class _Side:
    def __init__(self, entrants: Sequence[Entrant[Kind]], pool: Pool) -> None:
        rolls = ways(pool.count, pool.sides)
        rolled = [1, *[0] * (len(rolls) - 1)]
        lowest = [one.bonus + (sum(one.faces) or pool.count) for one in entrants]
        self.floor = max(lowest)
        self.gaps = [self.floor - score for score in lowest]
        self.rolls = [rolled if one.faces else rolls for one in entrants]

    def rooms(self) -> Iterator[Sequence[int] | None]:
        """For each entrant, the ways in which their allies leave them best at each score.

        Earlier allies must be lower, and later ones no higher. One who is alone gets None.
        """
        if len(self.gaps) == 1:
            yield None
            return
        at_most = [[*accumulate(rolls)] for rolls in self.rolls]
        later: list[Sequence[int] | None] = [None]
        for counts, gap in zip(at_most[:0:-1], self.gaps[:0:-1], strict=True):
            later.append(_times(_shifted(counts, gap, counts[-1]), later[-1]))
        earlier: Sequence[int] | None = None
        for counts, gap in zip(at_most, self.gaps, strict=True):
            no_higher = later.pop()
            yield _times(no_higher, earlier) if no_higher else earlier
            if later:
                earlier = _times(_shifted(counts, gap - 1, counts[-1]), earlier)


def standings(
    entrants: Sequence[Entrant[Kind]],
    foes: Sequence[Entrant[Kind]],
    pool: Pool,
    telling: Telling = "none",
) -> Distribution[Standing[Kind]]:
    """How one side stands against the other. Among equal allies, the first is best."""
    ours, theirs = _Side(entrants, pool), _Side(foes, pool)
    by_kind: dict[Kind, Sequence[int]] = {}
    for n, room in enumerate(theirs.rooms()):
        best, kind = _times(_shifted(theirs.rolls[n], theirs.gaps[n]), room), foes[n].kind
        by_kind[kind] = [*map(add, by_kind[kind], best)] if kind in by_kind else best
    any_kind, *others = by_kind.values()
    for best in others:
        any_kind = [*map(add, any_kind, best)]
    *below, every_way = accumulate(any_kind, initial=0)
    lead = ours.floor - theirs.floor
    beaten = _shifted(below, lead, every_way)
    levels = [(kind, _shifted(best, lead)) for kind, best in by_kind.items()]

    weights: dict[Standing[Kind], int] = {}
    for n, room in enumerate(ours.rooms()):
        faces = entrants[n].faces
        by_die = [(_die(faces, telling), ours.rolls[n])] if faces else _by_die(pool, telling)
        for face, rolls in by_die:
            best = _times(rolls[ours.gaps[n] :], room)
            left = sum(best) * every_way
            if ahead := sum(map(mul, best, beaten)):
                weights[n, face, 1, None] = ahead
            for kind, tying in levels:
                if level := sum(map(mul, best, tying)):
                    weights[n, face, 0, kind] = level
                    left -= level
            if left > ahead:
                weights[n, face, -1, None] = left - ahead
    return Distribution(weights)


def _die(faces: Sequence[int], telling: Telling) -> int:
    return {"highest": max(faces), "lowest": min(faces), "none": 0}[telling]


@lru_cache(maxsize=128)
def _by_die(pool: Pool, telling: Telling) -> list[tuple[int, Sequence[int]]]:
    """For each face of the telling die, the ways to make each total."""
    if telling == "none":
        return [(0, ways(pool.count, pool.sides))]
    if telling == "lowest":
        # Turning every die over makes the highest face the lowest, and reverses the totals.
        size = len(ways(pool.count, pool.sides))
        return [
            (pool.sides + 1 - face, [*[0] * (size - len(totals)), *reversed(totals)])
            for face, totals in _by_die(pool, "highest")
        ]
    by_face: list[tuple[int, Sequence[int]]] = []
    lower: Sequence[int] = ()
    for face in range(1, pool.sides + 1):
        no_higher = ways(pool.count, face)
        by_face.append((face, [*map(sub, no_higher, lower), *no_higher[len(lower) :]]))
        lower = no_higher
    return by_face


def _shifted(values: Sequence[int], by: int, beyond: int = 0) -> Sequence[int]:
    """As many values, starting `by` further on. Before them are zeros, and after them `beyond`."""
    if by < 0:
        return [0] * min(-by, len(values)) + [*values[:by]]
    return [*values[by:]] + [beyond] * min(by, len(values)) if by else values


def _times(values: Sequence[int], factors: Sequence[int] | None) -> Sequence[int]:
    return values if factors is None else [*map(mul, values, factors)]
