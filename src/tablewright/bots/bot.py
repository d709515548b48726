"""What a bot is."""

from collections.abc import Callable, Sequence
from math import floor
from random import Random
from typing import TypeVar

from msgspec import Struct

from tablewright.bots.sight import Sight
from tablewright.kernel import SECOND, Command

T = TypeVar("T")


class Actor(Struct, frozen=True):
    """Someone that a bot can play: a seat, or one creature among several that share a seat."""

    id: str
    name: str
    seat: str
    side: str
    """Each side can be given its own kind of bot, as in `heroes=bold,monsters=random`."""


class Bot:
    """Plays one actor. People can take over and hand back at any time, so it trusts no memory.

    All of its chance comes from `rng`, and it never iterates over a set of strings, whose order
    differs between processes. That is what makes a seed repeat.
    """

    pause = 15 * SECOND
    """In a timed game, how long until it is asked again. `act` may set it for each command.

    It is asked sooner when a procedure starts to await someone that its seat plays.
    """

    def __init__(self, actor: Actor, rng: Random) -> None:
        self.actor = actor
        self.rng = rng

    def act(self, sight: Sight) -> Command | None:
        """A command that the rules will accept, or None to do nothing for now."""
        raise NotImplementedError


def pick(rng: Random, options: Sequence[T]) -> T:
    """One of the options, evenly. A third of the cost of `Random.choice`."""
    return options[floor(rng.random() * len(options))]


def pick_evenly(
    rng: Random, moves: Sequence[Callable[[T], Command | None]], situation: T
) -> Command | None:
    """The `random` bot's choice: evenly among the legal types of command, then its arguments.

    Each move stands for one type. It picks legal arguments, or gives None if there are none.
    The first legal one in a random order is an even choice, and the rest are never worked out.
    """
    left = [*moves]
    while left:
        if (command := left.pop(floor(rng.random() * len(left)))(situation)) is not None:
            return command
    return None
