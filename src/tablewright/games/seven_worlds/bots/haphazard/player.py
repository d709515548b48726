"""What each of the `random` bot's moves is given."""

from collections.abc import Callable, Sequence
from math import floor
from random import Random
from typing import TypeVar

from tablewright.games.seven_worlds.bots.aiming import Aimer, at_random
from tablewright.games.seven_worlds.bots.outlook import Outlook
from tablewright.games.seven_worlds.model.characters import Character
from tablewright.games.seven_worlds.model.worlds import Region
from tablewright.kernel import Command

T = TypeVar("T")


class Whim:
    """A character's outlook, and the dice that they decide things with."""

    __slots__ = ("aimer", "my", "rng")

    my: Outlook

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.aimer = Aimer(at_random(rng))

    def pick(self, options: Sequence[T]) -> T:
        return options[floor(self.rng.random() * len(options))]

    def toss(self) -> bool:
        return self.rng.random() < 0.5

    def up_to(self, most: int) -> int:
        return 1 + floor(self.rng.random() * most)

    def shuffled(self, options: Sequence[T]) -> list[T]:
        """From a random start: the first that will do is near enough an even choice."""
        start = floor(self.rng.random() * len(options))
        return [*options[start:], *options[:start]]

    def someone(self) -> Character | None:
        """Another character, alive and in contact."""
        left = self.my.roll_call
        while left:
            place = floor(self.rng.random() * len(left))
            if (other := self.my.cast.get(left[place])) and self.my.can_be_reached(other):
                return other
            left = left[:place] + left[place + 1 :]
        return None

    def somewhere(self) -> Region | None:
        worlds = [*self.my.ground().values()]
        return self.pick(self.pick(worlds)) if worlds else None

    def if_allowed(self, command: Command) -> Command | None:
        return command if self.my.allows(command) else None


Move = Callable[[Whim], Command | None]
"""One type of command. It gives a legal one with random arguments, or None if there is none."""
