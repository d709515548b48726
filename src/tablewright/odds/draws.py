"""Tokens drawn from a bag."""

from collections.abc import Mapping
from itertools import combinations_with_replacement
from math import comb, prod
from typing import TypeVar

from tablewright.odds.distribution import Distribution, tally

Token = TypeVar("Token", bound=str)


def draws(bag: Mapping[Token, int], count: int) -> Distribution[tuple[Token, ...]]:
    """Every handful that can be drawn without replacement, whatever its order."""
    return tally(
        (drawn, prod(comb(bag[token], drawn.count(token)) for token in set(drawn)))
        for drawn in combinations_with_replacement(bag, count)
    )


def best_of(ranked: Mapping[Token, int], count: int) -> Distribution[Token]:
    """Which one is kept by someone who draws `count`, and likes the bag's earlier tokens better."""
    left = sum(ranked.values())
    count = min(count, left)
    kept = []
    for token, copies in ranked.items():
        kept.append((token, comb(left, count) - comb(left - copies, count)))
        left -= copies
    return tally(kept)
