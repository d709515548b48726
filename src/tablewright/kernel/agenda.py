"""Who is being waited for and until when, kept up to date so that nobody has to search."""

from bisect import insort
from collections import defaultdict
from collections.abc import Collection
from math import inf

from tablewright.kernel.entities import Procedure

NEVER = (inf, 0)


class Agenda:
    __slots__ = ("_awaiting", "deadlines")

    def __init__(self) -> None:
        self._awaiting: dict[str, dict[tuple[int, str], Procedure]] = defaultdict(dict)
        self.deadlines: list[tuple[float, int]] = [NEVER]
        """Soonest first, each with the number of the shelf that has it."""

    def awaiting(self, who: str) -> Collection[Procedure]:
        """What awaits this character or creature, in no promised order. It follows changes."""
        return self._awaiting[who].values()

    def reschedule(self, shelf: int, before: int | None, after: int | None) -> None:
        if before is not None:
            self.deadlines.remove((before, shelf))
        if after is not None:
            insort(self.deadlines, (after, shelf))

    def wait(self, shelf: int, procedure: Procedure) -> None:
        for who in procedure.awaits:
            self._awaiting[who][shelf, procedure.id] = procedure

    def stop_waiting(self, shelf: int, procedure: Procedure) -> None:
        for who in procedure.awaits:
            self._awaiting[who].pop((shelf, procedure.id), None)
