"""A bot's only window on the game: its seat's view, built a piece at a time and only on demand."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from tablewright.kernel import Command, Forbidden, Seat, State, Viewer
from tablewright.kernel.match import Match
from tablewright.kernel.rules import MARK

T = TypeVar("T")
P = ParamSpec("P")


class Sight(Viewer):
    def __init__(self, match: Match, seat: Seat) -> None:
        super().__init__(match, seat)
        self._state = match.state

    @property
    def now(self) -> int:
        return self._match.now

    def part(self, view: Callable[..., T]) -> T:
        """One `@view` part, as this seat's screen gets it."""
        part = getattr(view, MARK)
        if self.seat.kind not in part.shown_to:
            raise Forbidden(f"{part.name} is not in this seat's view.")
        built: T = self.build(part)
        return built

    def allows(self, command: Command) -> bool:
        """Whether a screen would offer this. It costs about as much as sending the command."""
        return self._match.why_not(self.seat, command) is None


def glance(
    look: Callable[Concatenate[State, Seat, P], T],
) -> Callable[Concatenate[Sight, P], T]:
    """Turn `look(state, seat, ...)` into `look(sight, ...)`: a piece of a view without its words.

    A screen's parts carry labels and try every offer, which is too slow for thousands of games.
    A glance skips that work, and like a part it may use only what the seat may know.
    """
    looking: Callable[..., T] = look

    @wraps(look)
    def seen(sight: Sight, /, *args: Any) -> T:
        return looking(sight._state, sight.seat, *args)

    return seen  # type: ignore[return-value]  # positional arguments only, for speed
