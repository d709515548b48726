"""Means, medians and 95% intervals from counts of values, which stay small however many games."""

from collections.abc import Mapping
from functools import cache
from math import nan, sqrt

from msgspec.structs import replace

from tablewright.bots import Estimate

Z = 1.959964
"""95% of a normal distribution lies within this many standard deviations."""


def estimate(seen: Mapping[int, int], games: int, *, share: bool = False) -> Estimate:
    """`seen` has how many games gave each value. The games that it leaves out gave 0."""
    found = _summarise(_with_zeros(seen, games), games, share)
    # With few games an interval can dip below zero, which a count cannot.
    return replace(found, low=0) if found.least >= 0 > found.low else found


def _summarise(counts: Mapping[int, int], games: int, share: bool = False) -> Estimate:
    total = sum(value * times for value, times in counts.items())
    low, high = _wilson(total, games) if share else _student(counts, total, games)
    return Estimate(total / games, low, high, _median(counts, games), min(counts), max(counts))


def difference(seen: Mapping[int, int], games: int, *, share: bool = False) -> Estimate:
    """The same, for the differences between games that were played in pairs."""
    plain = _summarise(_with_zeros(seen, games), games)
    if not share:
        return plain
    # Agresti and Min's interval, which has some width even when no pair differs.
    gained, lost, pairs = seen.get(1, 0) + 0.5, seen.get(-1, 0) + 0.5, games + 2
    centre = (gained - lost) / pairs
    reach = Z * sqrt(gained + lost - (gained - lost) ** 2 / pairs) / pairs
    low, high = max(-1, centre - reach), min(1, centre + reach)
    return replace(plain, low=low, high=high)


def _with_zeros(seen: Mapping[int, int], games: int) -> dict[int, int]:
    counts = dict(seen)
    if unseen := games - sum(seen.values()):
        counts[0] = counts.get(0, 0) + unseen
    return counts


def _wilson(wins: int, games: int) -> tuple[float, float]:
    centre = (wins + Z**2 / 2) / (games + Z**2)
    reach = Z * sqrt(wins * (games - wins) / games + Z**2 / 4) / (games + Z**2)
    return (centre - reach if wins else 0), (centre + reach if wins < games else 1)


def _student(counts: Mapping[int, int], total: int, games: int) -> tuple[float, float]:
    if games < 2:
        return nan, nan
    squares = sum(value * value * times for value, times in counts.items())
    variance = (squares * games - total * total) / (games * (games - 1))
    reach = _t(games - 1) * sqrt(variance / games)
    return total / games - reach, total / games + reach


@cache
def _t(degrees: int) -> float:
    from scipy.special import stdtrit

    return float(stdtrit(degrees, 0.975))


def _median(counts: Mapping[int, int], games: int) -> float:
    middle, passed = [], 0
    for value in sorted(counts):
        before, passed = passed, passed + counts[value]
        middle += [value for place in ((games - 1) // 2, games // 2) if before <= place < passed]
    return sum(middle) / 2
