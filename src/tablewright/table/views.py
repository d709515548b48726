"""The parts of views that someone is watching. Each is rebuilt only if what it read changes."""

from collections import defaultdict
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

MOST_DERIVED = 2000
"""Values kept for comparison, for one set of kinds. Past that, most are of use to nobody."""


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

    def json(self) -> Raw:
        value = self.value
        if self._json is None:
            self._json = Raw(encode(value))
        return self._json


class Views:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._watched: WeakValueDictionary[Hashable, Watched] = WeakValueDictionary()
        self._indexed: dict[type[Entity], set[str]] = defaultdict(set)
        self._derived: dict[tuple[type[Entity], ...], dict[Read, object]] = defaultdict(dict)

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
        try:
            with state.watching() as reads:
                if part.personal:
                    return Viewer(self._match, state.get(Seat, seat), focus).build(part)
                return part.build(state)
        finally:
            for read in reads:
                if len(read) == 3:
                    self._indexed[read[0]].add(read[1])
                elif len(read) == 4 and read not in self._derived[read[2]]:
                    self._derived[read[2]][read] = self._value_of(read)
            into.clear()
            into.update(reads)

    def invalidate(self, writes: list[Write]) -> None:
        changed: set[Read] = set()
        for before, after, *_ in writes:
            if before != after:
                kind = type(before or after)
                changed.update([(kind,), (kind, (before or after).id)])
                for field in self._indexed[kind]:
                    changed.update((kind, field, getattr(e, field)) for e in (before, after) if e)
        for kinds, values in self._derived.items():
            if any((kind,) in changed for kind in kinds):
                crowded = len(values) > MOST_DERIVED
                for read in [r for r, old in values.items() if crowded or self._value_of(r) != old]:
                    changed.add(read)
                    del values[read]
        for watched in self._watched.values():
            if not changed.isdisjoint(watched.reads):
                watched.stale = True
                for wake in watched.watchers:
                    wake()

    def _value_of(self, read: Read) -> object:
        function, arguments, *_ = read
        try:
            return function(self._match.state, *arguments)
        except Exception:  # the parts that call it will meet the error for themselves
            return object()
