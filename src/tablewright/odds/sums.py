"""In how many ways dice make each total."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from operator import sub
from struct import unpack

from tablewright.odds.dice import Dice, Pool
from tablewright.odds.distribution import Distribution

_WORD = 1 << 64


@lru_cache(maxsize=512)
def ways(count: int, sides: int) -> Sequence[int]:
    """The ways for equal dice to make each total, from the lowest to the highest."""
    if sides**count >= _WORD:
        return _with_die(ways(count - 1, sides), sides)
    # A die is a number with a 1 in each of `sides` words, so one power does the whole convolution.
    die = ((1 << 64 * sides) - 1) // (_WORD - 1)
    totals = count * (sides - 1) + 1
    return unpack(f"<{totals}Q", (die**count).to_bytes(8 * totals, "little"))


def _with_die(before: Sequence[int], sides: int) -> Sequence[int]:
    """Each new total is the sum of a window of old ones."""
    entering, leaving = [*before, *[0] * (sides - 1)], [*[0] * sides, *before]
    return [*accumulate(map(sub, entering, leaving))]


@lru_cache(maxsize=256)
def totals(dice: Dice) -> Distribution[int]:
    """Every total of some dice, lowest first.

    >>> totals(Dice((Pool(2, 6),), 3)).of(10)
    Fraction(1, 6)
    """
    # Taking a die away has the same shape as adding it, so signs only move the lowest total.
    lowest = dice.bonus
    counts: dict[int, int] = {}
    for pool in dice.pools:
        lowest += pool.count if pool.sign > 0 else -pool.count * pool.sides
        counts[pool.sides] = counts.get(pool.sides, 0) + pool.count
    weights: Sequence[int] = ()
    for sides, count in counts.items():
        if weights:
            for _ in range(count):
                weights = _with_die(weights, sides)
        else:
            weights = ways(count, sides)
    return Distribution(dict(enumerate(weights or (1,), lowest)))


def margins(dice: Dice, against: Dice) -> Distribution[int]:
    """By how much one roll beats another."""
    theirs = [Pool(pool.count, pool.sides, -pool.sign) for pool in against.pools]
    return totals(Dice((*dice.pools, *theirs), dice.bonus - against.bonus))


def compared(pool: Pool, lead: int) -> tuple[int, int, int]:
    """Two roll the same dice. The ways for one with a `lead` to be lower, level and higher."""
    differences = ways(2 * pool.count, pool.sides)
    even = len(differences) // 2 - lead
    lower, no_higher = sum(differences[: max(even, 0)]), sum(differences[: max(even + 1, 0)])
    return lower, no_higher - lower, sum(differences) - no_higher
