"""What a seat may know and do. A view is built up from parts, never stripped down from a copy."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec import Struct

from tablewright.kernel.errors import Forbidden, Refused
from tablewright.kernel.match import Match
from tablewright.kernel.rules import Command, Part, Query, view
from tablewright.kernel.ruleset import Ruleset
from tablewright.kernel.seats import REFEREE, Seat
from tablewright.kernel.state import State


class Offer(Struct, frozen=True, omit_defaults=True):
    """A command as a seat is offered it, ready to send. If it is not legal now, `why_not` says."""

    label: str
    command: Command
    cost: str = ""
    why_not: str = ""
    rule: str = ""
    can_overrule: bool = False
    choices: Mapping[str, Sequence[Any]] = {}
    """Other values that the seat may put in the command's fields."""
    odds: str = ""
    """How its roll may go, in words."""


@dataclass(frozen=True)
class File:
    """A query's answer that is served as a picture or a download.

    `make` runs beside the game, in a thread, so it must hold entities or a fork, never the state.
    """

    name: str
    media_type: str
    make: Callable[[], bytes]


class Viewer:
    """Whose view is being built. `focus` is what their screen has selected, and is not trusted."""

    def __init__(self, match: Match, seat: Seat, focus: str = "") -> None:
        self._match = match
        self.seat = seat
        self.focus = focus

    @property
    def ruleset(self) -> Ruleset:
        return self._match.ruleset

    @property
    def is_referee(self) -> bool:
        return self.seat.kind == REFEREE

    def offer(
        self, label: str, command: Command, cost: str = "", **choices: Sequence[Any]
    ) -> Offer:
        """Offer a command, asking its own handler whether it is legal."""
        match self._match.why_not(self.seat, command):
            case None:
                return Offer(label, command, cost, choices=choices)
            case Refused() as no:
                can_overrule = self.is_referee and no.details.get("can_overrule", False)
                return Offer(label, command, cost, no.message, no.rule, can_overrule, choices)
            case no:
                return Offer(label, command, cost, no.message, choices=choices)

    def build(self, part: Part) -> Any:
        state = self._match.state
        return part.build(state, self) if part.personal else part.build(state)

    def view(self) -> dict[str, Any]:
        parts = self._match.ruleset.parts_for(self.seat.kind)
        return {name: self.build(part) for name, part in parts.items()}

    def ask(self, query: Query) -> Any:
        handler = self._match.ruleset.queries[type(query)]
        if self.seat.kind not in handler.by:
            raise Forbidden("That is not this seat's to ask.")
        return handler.run(self._match.state, self, query)


@view()
def seat(state: State, viewer: Viewer) -> dict[str, object]:
    mine = viewer.seat
    return {field: getattr(mine, field) for field in ("id", "name", "kind", "plays", "place")}


def offers_in(value: object) -> Iterator[Offer]:
    """Every offer in a view, wherever it sits."""
    if isinstance(value, Offer):
        yield value
    elif isinstance(value, Struct):
        yield from offers_in([getattr(value, field) for field in value.__struct_fields__])
    elif isinstance(value, dict):
        yield from offers_in([*value.values()])
    elif isinstance(value, list | tuple):
        for item in value:
            yield from offers_in(item)
