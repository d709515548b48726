"""A game's entities, and the ways to read them."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from tablewright.kernel.agenda import Agenda
from tablewright.kernel.entities import Entity, Timed, missing

E = TypeVar("E", bound=Entity)
T = TypeVar("T")
P = ParamSpec("P")

Read = tuple[Any, ...]
"""What was read: `(kind,)` for all, `(kind, id)` for one, `(kind, field, value)` for some.

`(function, arguments, kinds, None)` is the value of a `derived` function.
"""


class Shelf:
    """The entities of one kind in order of creation, with what has been worked out from them."""

    __slots__ = ("indexes", "memos", "rows")

    def __init__(self) -> None:
        self.rows: dict[str, Any] = {}
        self.indexes: dict[str, dict[Hashable, dict[str, Any]]] = {}
        self.memos: list[dict[Any, Any]] = []

    def put(self, entity: Entity) -> None:
        if self.indexes:
            before = self.rows.get(entity.id)
            for field, index in tuple(self.indexes.items()):
                value = getattr(entity, field)
                if before is None or getattr(before, field) == value:
                    index.setdefault(value, {})[entity.id] = entity
                else:
                    # Moving it would make the order depend on history, so rebuild on demand.
                    del self.indexes[field]
        self.rows[entity.id] = entity
        for memo in self.memos:
            memo.clear()

    def drop(self, id: str) -> None:
        self.rows = self.rows.copy()  # the old dict is how a rollback restores the order
        entity = self.rows.pop(id)
        for field, index in self.indexes.items():
            value = getattr(entity, field)
            del index[value][id]
            if not index[value]:
                del index[value]
        for memo in self.memos:
            memo.clear()

    def restore(self, rows: dict[str, Any]) -> None:
        self.rows = rows
        self.indexes.clear()
        for memo in self.memos:
            memo.clear()

    def index(self, field: str) -> dict[Hashable, dict[str, Any]]:
        index = self.indexes[field] = {}
        for id, entity in self.rows.items():
            index.setdefault(getattr(entity, field), {})[id] = entity
        return index


class TimedShelf(Shelf):
    """It tells the agenda of every change."""

    __slots__ = ("agenda",)

    def __init__(self, agenda: Agenda) -> None:
        super().__init__()
        self.agenda = agenda

    def put(self, entity: Any) -> None:
        self.agenda.change(self.rows.get(entity.id), entity)
        Shelf.put(self, entity)

    def drop(self, id: str) -> None:
        self.agenda.change(self.rows[id], None)
        Shelf.drop(self, id)

    def restore(self, rows: dict[str, Any]) -> None:
        for id in self.rows | rows:
            if (before := self.rows.get(id)) is not (after := rows.get(id)):
                self.agenda.change(before, after)
        Shelf.restore(self, rows)


class State:
    """Read access to a game. A `Transaction` is a `State` that can also write."""

    __slots__ = ("_memos", "_reads", "_shelves", "agenda")

    def __init__(self, kinds: Iterable[type[Entity]], entities: Iterable[Entity] = ()) -> None:
        self.agenda = Agenda()
        self._shelves = {
            kind: TimedShelf(self.agenda) if issubclass(kind, Timed) else Shelf() for kind in kinds
        }
        self._memos: dict[object, dict[Any, Any]] = {}
        self._reads: set[Read] | None = None
        for entity in entities:
            self._shelves[type(entity)].put(entity)

    def get(self, kind: type[E], id: str) -> E:
        """The entity with this id, or a refusal."""
        if self._reads is not None:
            self._reads.add((kind, id))
        try:
            entity: E = self._shelves[kind].rows[id]
        except KeyError:
            raise missing(kind) from None
        return entity

    def find(self, kind: type[E], id: str) -> E | None:
        if self._reads is not None:
            self._reads.add((kind, id))
        return self._shelves[kind].rows.get(id)

    def one(self, kind: type[E]) -> E:
        """The only entity of its kind, such as the clock or the switches."""
        if self._reads is not None:
            self._reads.add((kind, ""))
        entity: E = self._shelves[kind].rows[""]
        return entity

    def all(self, kind: type[E]) -> list[E]:
        if self._reads is not None:
            self._reads.add((kind,))
        return [*self._shelves[kind].rows.values()]

    def where(self, kind: type[E], field: str, value: Hashable) -> list[E]:
        """Those whose `field` equals `value`. Indexed, and wakes fewer views than `all`."""
        if self._reads is not None:
            self._reads.add((kind, field, value))
        shelf = self._shelves[kind]
        index = shelf.indexes.get(field)
        found = (shelf.index(field) if index is None else index).get(value)
        return [*found.values()] if found else []

    def entities(self) -> list[Entity]:
        return [entity for shelf in self._shelves.values() for entity in shelf.rows.values()]

    def fork(self) -> "State":
        """An independent state. It shares the entities, which are frozen."""
        fork = State(self._shelves)
        for kind, shelf in self._shelves.items():
            fork._shelves[kind].restore(shelf.rows.copy())
        return fork

    def _is_changing(self, kinds: tuple[type[Entity], ...]) -> bool:
        return False

    @contextmanager
    def watching(self) -> Iterator[set[Read]]:
        """Collect what is read, to learn which changes could alter the result."""
        outer = self._reads
        self._reads = reads = set[Read]()
        try:
            yield reads
        finally:
            self._reads = outer


def derived(
    *kinds: type[Entity],
) -> Callable[[Callable[Concatenate[State, P], T]], Callable[Concatenate[State, P], T]]:
    """Remember a function of the state, by its positional arguments, until `kinds` change.

    A view that calls it is rebuilt only if its value changes. So one that picks out a little,
    such as a name, spares the views of a whole hall from every other change to those kinds.
    """

    def decorate(function: Callable[..., T]) -> Callable[..., T]:
        def watched(state: State, reads: set[Read], args: tuple[Hashable, ...]) -> T:
            if state._is_changing(kinds):  # its value here is not its value once that is undone
                reads.update((kind,) for kind in kinds)
            else:
                reads.add((remembered, args, kinds, None))
            state._reads = None
            try:
                return remembered(state, *args)
            finally:
                state._reads = reads

        @wraps(function)
        def remembered(state: State, *args: Hashable) -> T:
            if state._reads is not None:
                return watched(state, state._reads, args)
            memo: dict[Any, T] | None = state._memos.get(function)
            if memo is None:
                memo = state._memos[function] = {}
                for kind in kinds:
                    state._shelves[kind].memos.append(memo)
            elif args in memo:
                return memo[args]
            value = memo[args] = function(state, *args)
            return value

        return remembered

    return decorate
