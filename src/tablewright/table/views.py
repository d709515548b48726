"""The parts of views that someone is watching. Each is rebuilt only if what it read changes."""

from collections.abc import Callable, Hashable
from typing import Any
from weakref import WeakValueDictionary

from msgspec import Raw
from msgspec.json import encode

from tablewright.kernel import Entity, Seat, Viewer
from tablewright.kernel.match import Match
from tablewright.kernel.rules import Part
from tablewright.kernel.state import Read
from tablewright.kernel.transaction import Write


class Watched:
    """One part, for one seat or for all. Its value stays the same object for as long as equal."""

    def __init__(self, views: "Views", part: Part, seat: str, focus: str) -> None:
        self.watchers: set[Callable[[], None]] = set()
        self.reads: set[Read] = set()
        self.stale = True
        self._views = views
        self._for = part, seat, focus
        self._value: Any = None
        self._json: Raw | None = None

    @property
    def value(self) -> Any:
        if self.stale:
            value = self._views.build(*self._for, self.reads)
            self.stale = False
            if value != self._value:
                self._value, self._json = value, None
        return self._value

    @property
    def json(self) -> Raw:
        value = self.value
        if self._json is None:
            self._json = Raw(encode(value))
        return self._json


class Views:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._watched: WeakValueDictionary[Hashable, Watched] = WeakValueDictionary()
        self._indexed: dict[type[Entity], set[str]] = {}

    def watch(self, part: Part, seat: Seat, focus: str = "") -> Watched:
        """It is kept up to date for as long as someone holds it."""
        key = (part, seat.id, focus) if part.personal else (part, "", "")
        watched = self._watched.get(key)
        if watched is None:
            watched = self._watched[key] = Watched(self, *key)
        return watched

    def build(self, part: Part, seat: str, focus: str, into: set[Read]) -> Any:
        """Build a part, leaving what it read in `into`, even if it raises."""
        state = self._match.state
        with state.watching() as reads:
            try:
                if part.personal:
                    return Viewer(self._match, state.get(Seat, seat), focus).build(part)
                return part.build(state)
            finally:
                for read in reads - into:
                    if len(read) == 3:
                        self._indexed.setdefault(read[0], set()).add(read[1])
                into.clear()
                into.update(reads)

    def invalidate(self, writes: list[Write]) -> None:
        changed: set[Read] = set()
        for before, after, *_ in writes:
            kind = type(before or after)
            changed.update([(kind,), (kind, (before or after).id)])
            for field in self._indexed.get(kind, ()):
                changed.update((kind, field, getattr(e, field)) for e in (before, after) if e)
        for watched in self._watched.values():
            if not changed.isdisjoint(watched.reads):
                watched.stale = True
                for wake in watched.watchers:
                    wake()
