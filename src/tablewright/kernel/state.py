"""A game's entities, and the ways to read them."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import wraps
from operator import itemgetter
from typing import Any, Concatenate, ParamSpec, TypeVar

from msgspec import Struct

from tablewright.kernel.agenda import Agenda
from tablewright.kernel.entities import Entity, missing
from tablewright.kernel.shelves import Shelf

E = TypeVar("E", bound=Entity)
T = TypeVar("T")
P = ParamSpec("P")

Read = tuple[Any, ...]
"""What was read: `(kind,)` for all, `(kind, id)` for one, `(kind, field, value)` for some.

`(function, arguments, kinds, None)` is the value of a `derived` function.
"""


class State(Struct, eq=False):
    """Read access to a game. A `Transaction` is a `State` that can also write."""

    _shelves: dict[type[Entity], Shelf]
    agenda: Agenda
    _memos: dict[object, dict[Any, Any]]
    _reads: set[Read] | None

    @staticmethod
    def of(kinds: Iterable[type[Entity]], entities: Iterable[Entity] = ()) -> "State":
        agenda = Agenda()
        shelves = {kind: Shelf(kind, number, agenda) for number, kind in enumerate(kinds)}
        for entity in entities:
            shelves[type(entity)].insert(entity)
        return State(shelves, agenda, {}, None)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {len(self.entities())} entities>"

    def get(self, kind: type[E], id: str) -> E:
        """The entity with this id, or a refusal."""
        if self._reads is not None:
            self._reads.add((kind, id))
        try:
            return self._shelves[kind].rows[id]  # type: ignore[no-any-return]
        except KeyError:
            raise missing(kind) from None

    def find(self, kind: type[E], id: str) -> E | None:
        if self._reads is not None:
            self._reads.add((kind, id))
        return self._shelves[kind].rows.get(id)

    def one(self, kind: type[E]) -> E:
        """The only entity of its kind, such as the clock or the switches."""
        if self._reads is not None:
            self._reads.add((kind, ""))
        return self._shelves[kind].rows[""]  # type: ignore[no-any-return]

    def all(self, kind: type[E]) -> list[E]:
        if self._reads is not None:
            self._reads.add((kind,))
        return [*self._shelves[kind].rows.values()]

    def where(self, kind: type[E], field: str, value: Hashable) -> list[E]:
        """Those whose `field` equals `value`. Indexed, and wakes fewer views than `all`."""
        if self._reads is not None:
            self._reads.add((kind, field, value))
        shelf = self._shelves[kind]
        try:
            ids = shelf.indexes[field].get(value)
        except KeyError:
            ids = shelf.index(field).get(value)
        if ids is None:
            return []
        return [shelf.rows[ids[0]]] if len(ids) == 1 else [*itemgetter(*ids)(shelf.rows)]

    def first(self, kind: type[E], field: str, value: Hashable) -> E | None:
        """The oldest of `where`."""
        if self._reads is not None:
            self._reads.add((kind, field, value))
        shelf = self._shelves[kind]
        ids = (shelf.indexes[field] if field in shelf.indexes else shelf.index(field)).get(value)
        return shelf.rows[ids[0]] if ids else None

    def by_id(self, kind: type[E]) -> Mapping[str, E]:
        """All of a kind. It follows later changes, so a bot can keep it and save the lookup."""
        if self._reads is not None:
            self._reads.add((kind,))
        return self._shelves[kind].rows

    def ids_by(self, kind: type[Entity], field: str) -> Mapping[Hashable, Sequence[str]]:
        """The ids for each value that `field` has. Like `by_id`, it follows later changes."""
        if self._reads is not None:
            self._reads.add((kind,))
        shelf = self._shelves[kind]
        return shelf.indexes[field] if field in shelf.indexes else shelf.index(field)

    def read(self, read: Read) -> object:
        """Read again what `watching` collected."""
        match read:
            case (function, arguments, _, None):
                return function(self, *arguments)
            case (kind, field, value):
                return self.where(kind, field, value)
            case (kind, id):
                return self.find(kind, id)
        return self.all(read[0])

    def entities(self) -> list[Entity]:
        return [entity for shelf in self._shelves.values() for entity in shelf.rows.values()]

    def fork(self) -> "State":
        """An independent state. It shares the entities, which are frozen."""
        return State.of(self._shelves, self.entities())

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
            if not memo:
                if memo is None:
                    memo = state._memos[function] = {}
                for kind in kinds:
                    state._shelves[kind].memos[function] = memo
            elif args in memo:
                return memo[args]
            value = memo[args] = function(state, *args)
            return value

        @wraps(function)
        def remembered_alone(state: State) -> T:
            """The same with no arguments, which makes for a much quicker call."""
            memo: dict[Any, T] | None = state._memos.get(function)
            if memo and state._reads is None:
                return memo[()]
            return remembered(state)

        return remembered_alone if function.__code__.co_argcount == 1 else remembered

    return decorate
