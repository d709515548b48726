"""Where entities are kept. Every write of a simulation passes through here, so it is lean."""

from collections.abc import Hashable, Mapping
from typing import Any

from tablewright.kernel.agenda import Agenda
from tablewright.kernel.entities import Entity, Procedure, Timed

Rows = dict[str, Any]


class Shelf:
    """The entities of one kind in order of creation, with what has been worked out from them."""

    __slots__ = ("_agenda", "_awaited", "_timed", "indexes", "memos", "number", "rows")

    def __init__(self, kind: type[Entity], number: int, agenda: Agenda) -> None:
        self.number = number
        self.rows: Rows = {}
        self.indexes: dict[str, dict[Hashable, Rows]] = {}
        self.memos: list[dict[Any, Any]] = []
        self._agenda = agenda
        self._timed = issubclass(kind, Timed)
        self._awaited = issubclass(kind, Procedure)

    def insert(self, entity: Any) -> None:
        id = entity.id
        self.rows[id] = entity
        if self.indexes:
            for field, index in self.indexes.items():
                index.setdefault(getattr(entity, field), {})[id] = entity
        if self._timed:
            if entity.deadline is not None:
                self._agenda.reschedule(self.number, None, entity.deadline)
            if self._awaited:
                self._agenda.wait(self.number, entity)
        for memo in self.memos:
            memo.clear()

    def update(self, before: Any, after: Any) -> None:
        self.rows[after.id] = after
        if self.indexes:
            for field, index in self.indexes.items():
                if (value := getattr(after, field)) == getattr(before, field):
                    index[value][after.id] = after
                else:
                    self._refile(index, after.id, getattr(before, field), value)
        if self._timed:
            if before.deadline != after.deadline:
                self._agenda.reschedule(self.number, before.deadline, after.deadline)
            if self._awaited:
                self._agenda.stop_waiting(self.number, before)
                self._agenda.wait(self.number, after)
        for memo in self.memos:
            memo.clear()

    def delete(self, entity: Any) -> None:
        id = entity.id
        del self.rows[id]
        if self.indexes:
            for field, index in self.indexes.items():
                value = getattr(entity, field)
                del index[value][id]
                if not index[value]:
                    del index[value]
        if self._timed:
            if entity.deadline is not None:
                self._agenda.reschedule(self.number, entity.deadline, None)
            if self._awaited:
                self._agenda.stop_waiting(self.number, entity)
        for memo in self.memos:
            memo.clear()

    def put_back(self, entity: Entity, rows: Mapping[str, Any]) -> None:
        """Undo a deletion. `rows` is a copy from just before it, which has the order."""
        self.indexes.clear()
        self.insert(entity)
        self.rows.clear()
        self.rows.update(rows)

    def index(self, field: str) -> dict[Hashable, Rows]:
        index: dict[Hashable, Rows] = {}
        for id, entity in self.rows.items():
            index.setdefault(getattr(entity, field), {})[id] = entity
        self.indexes[field] = index
        return index

    def _refile(self, index: dict[Hashable, Rows], id: str, old: Hashable, new: Hashable) -> None:
        """It takes its place by age, so that no order depends on how a state was reached."""
        del index[old][id]
        if not index[old]:
            del index[old]
        ids, rows = {id, *index.get(new, ())}, self.rows
        index[new] = {id: rows[id] for id in filter(ids.__contains__, rows)}
