"""One game in progress, with no log. This is all that a simulation needs."""

from collections.abc import Callable
from math import inf
from typing import Any

from tablewright.kernel.chance import Chance, RollNeeded, Typed
from tablewright.kernel.clock import Clock
from tablewright.kernel.entities import Timed
from tablewright.kernel.errors import Forbidden, TablewrightError
from tablewright.kernel.referee import HouseRules
from tablewright.kernel.rules import Command, Handler
from tablewright.kernel.ruleset import Ruleset
from tablewright.kernel.seats import ENGINE, Seat
from tablewright.kernel.state import State, derived
from tablewright.kernel.transaction import Transaction, Write


class Match:
    def __init__(
        self, ruleset: Ruleset, chance: Chance, state: State | None = None, now: int = 0
    ) -> None:
        self.ruleset = ruleset
        self.chance = chance
        self.state = state or State(ruleset.kinds.values())
        self.now = now
        self.transactions = 0
        """How many it has begun, which is what keeps new ids apart."""
        self._soonest = derived(*ruleset.deadlines)(self._find_soonest)

    def set_up(self, scenario: object, players: int | None = None) -> None:
        self._run(self._begin(ENGINE), self._set_up, (scenario, players))

    def apply(self, seat: Seat, command: Command) -> Transaction:
        """Run a command at the present time. If it raises, nothing has changed or been rolled."""
        return self._run(self._begin(seat), self._handler(seat, command).run, command)

    def why_not(self, seat: Seat, command: Command) -> TablewrightError | None:
        """Try the command up to its first roll and take it back, so no check is written twice."""
        tx = Transaction(self, seat, Typed(), "trial")
        try:
            self._handler(seat, command).run(tx, command)
        except RollNeeded:
            pass
        except TablewrightError as refusal:
            return refusal
        finally:
            tx.roll_back()
        return None

    def next_due(self, by: float = inf) -> tuple[int, Timed] | None:
        """The soonest deadline, and whose it is, if it comes by then."""
        agenda = self.state.agenda
        if by < agenda.quiet_until:
            return None
        due = self._soonest(self.state)
        agenda.quiet_until = due[0] if due else inf
        return due if due and due[0] <= by else None

    def advance(self, now: int) -> list[Transaction]:
        """Move game time on, meeting each deadline on the way at its own time."""
        expired = []
        while due := self.next_due(now):
            self.now = max(self.now, due[0])
            expired.append(self._expire(due[1]))
        self.now = max(self.now, now)
        return expired

    def _expire(self, entity: Timed) -> Transaction:
        return self._run(self._begin(ENGINE), self._meet_deadline, entity)

    def _meet_deadline(self, tx: Transaction, entity: Timed) -> None:
        self.ruleset.deadlines[type(entity)].run(tx, entity)
        if tx.find(type(entity), entity.id) == entity:
            raise RuntimeError(f"The deadline of {entity} would fire for ever")

    def _find_soonest(self, state: State) -> tuple[int, Timed] | None:
        soonest = None
        for kind in self.ruleset.deadlines:
            for entity in state.all(kind):
                if entity.deadline is not None and (not soonest or entity.deadline < soonest[0]):
                    soonest = entity.deadline, entity
        return soonest

    def _set_up(self, tx: Transaction, given: tuple[object, int | None]) -> None:
        scenario, players = given
        self.ruleset.insist_on_players(players)
        tx.create(Clock(""))
        tx.create(HouseRules(""))
        self.ruleset.set_up(tx, scenario, players)

    def _handler(self, seat: Seat, command: Command) -> Handler:
        handler = self.ruleset.commands[type(command)]
        if seat.kind not in handler.by:
            who = self.ruleset.referee if len(handler.by) == 1 else "a player"
            raise Forbidden(f"Only {who} can do that.")
        return handler

    def _begin(self, seat: Seat) -> Transaction:
        self.transactions += 1
        return Transaction(self, seat, self.chance, f"m{self.transactions}")

    def _run(
        self, tx: Transaction, rule: Callable[[Transaction, Any], None], subject: object
    ) -> Transaction:
        try:
            rule(tx, subject)
            if tx.writes and not tx.reverts:
                self._follow_up(tx, tx.writes[:])
        except BaseException:
            tx.roll_back()
            raise
        return tx

    def _follow_up(self, tx: Transaction, writes: list[Write]) -> None:
        for consequence in self.ruleset.consequences:
            kinds = consequence.kinds
            for before, after, fields, _ in writes:
                if type(before or after) in kinds and not (
                    before and after and consequence.ignoring.issuperset(fields)
                ):
                    consequence.run(tx)
                    break
