"""Dice for games that nobody could cheat at, which can therefore be quicker than a live game's."""

from collections.abc import Mapping
from math import floor
from random import Random


class QuickDice:
    """A refused command does not give its rolls back, but the seed still decides them all."""

    def __init__(self, seed: str) -> None:
        self.position = 0
        # `random()` is the one method whose sequence Python keeps from version to version.
        self._random = Random(f"dice {seed}").random

    def roll(self, count: int, sides: int, name: str, owner: str) -> tuple[int, ...]:
        random = self._random
        if count == 1:
            return (floor(random() * sides) + 1,)
        faces = []
        for _ in range(count):
            faces.append(floor(random() * sides) + 1)
        return tuple(faces)

    def draw(self, bag: Mapping[str, int], count: int, name: str, owner: str) -> tuple[str, ...]:
        left = [item for item in sorted(bag) for _ in range(bag[item])]
        return tuple(left.pop(floor(self._random() * len(left))) for _ in range(count))
