"""Outcomes with whole-number weights. Nothing is divided until a chance is asked for."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from fractions import Fraction
from math import lcm
from typing import Generic, TypeVar

T = TypeVar("T", bound=Hashable)
U = TypeVar("U", bound=Hashable)


class Distribution(Generic[T]):
    """In how many of `total` equally likely ways each outcome happens. Caches share them."""

    __slots__ = ("total", "weights")

    def __init__(self, weights: Mapping[T, int]) -> None:
        self.weights = weights
        self.total = sum(weights.values())

    def __repr__(self) -> str:
        return f"Distribution({self.weights})"

    def of(self, outcome: T) -> Fraction:
        return Fraction(self.weights.get(outcome, 0), self.total)

    def chances(self) -> dict[T, Fraction]:
        return {outcome: Fraction(weight, self.total) for outcome, weight in self.weights.items()}

    def chance(self, happens: Callable[[T], object]) -> Fraction:
        ways = sum([weight for outcome, weight in self.weights.items() if happens(outcome)])
        return Fraction(ways, self.total)

    def mean(self, value: Callable[[T], int]) -> Fraction:
        amount = sum([weight * value(outcome) for outcome, weight in self.weights.items()])
        return Fraction(amount, self.total)

    def map(self, rule: Callable[[T], U]) -> "Distribution[U]":
        """What a rule makes of each outcome."""
        weights: dict[U, int] = {}
        for outcome, weight in self.weights.items():
            result = rule(outcome)
            weights[result] = weights.get(result, 0) + weight
        return Distribution(weights)

    def then(self, step: "Callable[[T], Distribution[U]]") -> "Distribution[U]":
        """Follow each outcome with a roll that depends on it."""
        return mixture([(weight, step(outcome)) for outcome, weight in self.weights.items()])


def certain(outcome: T) -> Distribution[T]:
    return Distribution({outcome: 1})


def tally(ways: Iterable[tuple[T, int]]) -> Distribution[T]:
    """Add up the weights of equal outcomes, and leave out those that cannot happen."""
    weights: dict[T, int] = {}
    for outcome, weight in ways:
        if weight:
            weights[outcome] = weights.get(outcome, 0) + weight
    return Distribution(weights)


def mixture(branches: list[tuple[int, Distribution[T]]]) -> Distribution[T]:
    """Pick a branch by its weight, then an outcome from it."""
    common = lcm(*[branch.total for _, branch in branches])
    weights: dict[T, int] = {}
    for share, branch in branches:
        scale = share * (common // branch.total)
        for outcome, weight in branch.weights.items():
            weights[outcome] = weights.get(outcome, 0) + scale * weight
    return Distribution(weights)
