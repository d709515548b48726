"""One game, played by bots from its seed to its end."""

from collections import defaultdict
from collections.abc import Callable
from math import inf
from random import Random

from msgspec import Struct

from tablewright.bots import Figures
from tablewright.bots.troupe import Troupe
from tablewright.kernel import Command, Forbidden, Malformed, Refused, Seat, Transaction
from tablewright.kernel.entities import tag_of
from tablewright.kernel.match import Match
from tablewright.simulation.setup import Setup

MOST_REFUSALS = 100  # a bot that repeats a refused command would otherwise use up every ask


class Outcome(Struct, frozen=True):
    figures: Figures
    commands: dict[str, int]
    refused: int
    finished: bool
    fault: str
    """The first thing that went wrong, if anything did."""


def seed_of(seed: int, number: int) -> str:
    """Game `number` of a run gets the same dice wherever, and beside whatever, it is played."""
    return f"{seed}/{number}"


class Game:
    def __init__(self, setup: Setup, match: Match, seed: str) -> None:
        self._rehearsal = rehearsal = setup.rehearsal
        self._match = match
        self._troupe = Troupe(rehearsal, match, setup.casting(), Random(seed))
        self._meter = rehearsal.meter(match.state)
        self._counts: dict[type[Command], int] = defaultdict(int)
        self._refused = 0
        self._fault = ""

    def play(self) -> Outcome:
        try:
            finished = self._play_on()
        except Exception as error:  # one broken game must not cost the other thousand
            finished = False
            self._fault = f"it stopped with {error!r}"
        counts = {tag_of(kind): count for kind, count in self._counts.items()}
        return Outcome(self._meter.figures(), counts, self._refused, finished, self._fault)

    def _play_on(self) -> bool:
        state, over, apply = self._match.state, self._rehearsal.over, self._match.apply
        watch, notice, counts = self._meter.watch, self._troupe.notice, self._counts
        ask: Callable[[], tuple[Seat, Command] | None]
        ask = self._troupe.take_turn if self._rehearsal.up else self._wait_for_next
        for _ in range(self._rehearsal.most_asks):
            if over(state):
                return True
            if (move := ask()) is None:
                if self._rehearsal.up:
                    return self._give_up("nobody had anything to do")
                continue
            seat, command = move
            try:
                tx = apply(seat, command)
            except (Refused, Forbidden, Malformed) as refusal:
                self._refused += 1
                self._fault = self._fault or f"{command} was refused: {refusal}"
                if self._refused == MOST_REFUSALS:
                    return False
            else:
                counts[type(command)] += 1
                watch(tx, command)
                if tx.writes:
                    notice(tx)
        return self._give_up("it went on too long")

    def _wait_for_next(self) -> tuple[Seat, Command] | None:
        """Jump the clock to the next deadline, or to the next bot that is due and ask it."""
        match, troupe = self._match, self._troupe
        wake = troupe.next_wake()
        if due := match.next_due(inf if wake is None else wake):
            for tx in match.advance(due[0]):
                self._expired(tx)
            return None
        if wake is None:
            raise RuntimeError("Nobody is left to play")
        match.now = wake
        return troupe.wake()

    def _expired(self, tx: Transaction) -> None:
        self._meter.watch(tx, None)
        self._troupe.notice(tx)

    def _give_up(self, why: str) -> bool:
        self._fault = self._fault or why
        return False


def play(setup: Setup, seed: int, number: int) -> Outcome:
    own = seed_of(seed, number)
    return Game(setup, setup.start(own), own).play()
