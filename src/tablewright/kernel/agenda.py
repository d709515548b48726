"""Who is being waited for and until when, kept up to date so that nobody has to search."""

from math import inf

from tablewright.kernel.entities import Procedure, Timed


class Agenda:
    __slots__ = ("_awaiting", "quiet_until")

    def __init__(self) -> None:
        self._awaiting: dict[str, dict[tuple[type, str], Procedure]] = {}
        self.quiet_until: float = inf
        """No deadline is sooner. It errs early: one that was cleared still counts."""

    def awaiting(self, who: str) -> list[Procedure]:
        """What awaits this character or creature, in no promised order."""
        procedures = self._awaiting.get(who)
        return [*procedures.values()] if procedures else []

    def change(self, before: Timed | None, after: Timed | None) -> None:
        if isinstance(before, Procedure):
            for who in before.awaits:
                self._awaiting[who].pop((type(before), before.id), None)
        if isinstance(after, Procedure):
            for who in after.awaits:
                self._awaiting.setdefault(who, {})[type(after), after.id] = after
        if after is not None and after.deadline is not None and after.deadline < self.quiet_until:
            self.quiet_until = after.deadline
