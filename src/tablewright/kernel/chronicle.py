"""What a game tells the debrief: how to read its story out of the log and the state."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tablewright.kernel.state import State


@dataclass(frozen=True)
class Person:
    """A character or hero, by the id that facts are told to."""

    id: str
    name: str
    about: str
    secrets: Sequence[str] = ()


@dataclass(frozen=True)
class Gauge:
    """Public numbers, by name, to chart as each act ends."""

    title: str
    unit: str
    read: Callable[[State], Mapping[str, int]]


@dataclass(frozen=True, kw_only=True)
class Chronicle:
    act: Callable[[State], str]
    """The story's present heading, such as "Turn 3". It changes only when the chapter does."""
    weight: Callable[[Mapping[str, Any]], int]
    """How much a stored fact matters: 0 is routine, 1 is told, and more is a big moment."""
    ending: Callable[[State], Iterable[str]]
    """How things stand, in sentences that anyone may read, the weightiest first."""
    people: Callable[[State], Iterable[Person]]
    gauges: Sequence[Gauge]
    allowed: Callable[[State], int] = lambda state: 0
    """The ms of game time that the present chapter should take, if it is timed."""
