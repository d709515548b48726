"""The bots of one game, and whose go it is. The simulator and the live table both use it."""

from collections.abc import Callable
from heapq import heappop, heappush
from random import Random

from tablewright.bots.bot import Actor, Bot
from tablewright.bots.rehearsal import Rehearsal
from tablewright.bots.sight import Sight
from tablewright.kernel import SECOND, Command, Procedure, Seat, Transaction
from tablewright.kernel.match import Match

REACTION = 4 * SECOND
"""How long a bot takes to notice that it is being waited for."""

Casting = Callable[[Actor], str | None]
"""The name of the bot that plays an actor, or None if a person does."""


class Troupe:
    def __init__(self, rehearsal: Rehearsal, match: Match, casting: Casting, rng: Random) -> None:
        self._rehearsal = rehearsal
        self._match = match
        self._casting = casting
        self._rng = rng
        self._names: dict[Actor, str | None] = {}
        self._bots: dict[str, tuple[Bot, Sight] | None] = {}
        self._playing: dict[str, str] = {}
        self._due: dict[str, int] = {}
        self._queue: list[tuple[int, str]] = []
        self.recast()

    def recast(self) -> None:
        """Catch up with new actors, and with those handed to a bot or taken back."""
        state = self._match.state
        names, bots = self._names, self._bots
        self._names, self._bots, self._playing = {}, {}, {}
        for actor in self._rehearsal.actors(state):
            name = self._names[actor] = self._casting(actor)
            self._bots[actor.id] = None
            if name is None:
                continue
            kept = bots[actor.id] if names.get(actor) == name else None
            bot = kept[0] if kept else self._rehearsal.bots[name](actor, self._rng)
            seat = state.get(Seat, actor.seat)
            self._bots[actor.id] = bot, Sight(self._match, seat)
            if not self._rehearsal.up:
                self._playing |= dict.fromkeys(seat.plays, actor.id)
                if not kept:
                    self._wake(actor.id, self._match.now + int(self._rng.random() * REACTION))
        self._due = {id: at for id, at in self._due.items() if self._bots.get(id)}

    def take_turn(self) -> tuple[Seat, Command] | None:
        """In a game of turns, the next command of whichever bot is up."""
        assert self._rehearsal.up
        for id in self._rehearsal.up(self._match.state):
            if id not in self._bots:
                self.recast()
            if (playing := self._bots[id]) and (command := playing[0].act(playing[1])) is not None:
                return playing[1].seat, command
        return None

    def next_wake(self) -> int | None:
        """In a timed game, when `wake` should next be called."""
        queue = self._queue
        while queue:
            at, id = queue[0]
            if self._due.get(id) == at:
                return at
            heappop(queue)
        return None

    def wake(self) -> tuple[Seat, Command] | None:
        """Ask the bot that `next_wake` spoke of."""
        _, id = heappop(self._queue)
        playing = self._bots[id]
        assert playing
        bot, sight = playing
        try:
            command = bot.act(sight)
        finally:
            self._wake(id, self._match.now + (bot.pause or 1))
        return None if command is None else (sight.seat, command)

    def notice(self, tx: Transaction) -> None:
        """Hear of a change: wake whoever is now awaited, and follow changes of seat."""
        for before, after, _, _ in tx.writes:
            if isinstance(after, Procedure):
                if self._playing and (before is None or before.awaits != after.awaits):
                    self._hurry(after.awaits)
            elif type(after or before) is Seat:
                self.recast()

    def _hurry(self, awaited: tuple[str, ...]) -> None:
        soon = self._match.now + REACTION
        for played in awaited:
            if (id := self._playing.get(played)) and self._due[id] > soon:
                self._wake(id, soon)

    def _wake(self, id: str, at: int) -> None:
        self._due[id] = at
        heappush(self._queue, (at, id))
