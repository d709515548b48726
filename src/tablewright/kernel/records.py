"""What is kept of each command, and how much of it each seat may read."""

from collections.abc import Iterator
from typing import Annotated, Any, Generic, Protocol, TypeVar

from msgspec import Meta, Struct

from tablewright.kernel.effects import Add, Create, Effect, Remove, Set
from tablewright.kernel.entities import Text, plain, tag_of
from tablewright.kernel.facts import Line
from tablewright.kernel.seats import REFEREE, Seat
from tablewright.kernel.transaction import Write

C = TypeVar("C")


class Request(Struct, Generic[C], frozen=True, forbid_unknown_fields=True):
    id: Annotated[str, Meta(min_length=1, max_length=200)]
    """Made by the client. The same id again is a retry, and counts once."""
    command: C
    dice: Annotated[list[list[int | str]], Meta(max_length=500)] | None = None
    """Real dice, one list for each roll or draw. Send `[]` to be asked for the first."""
    roll_rest: bool = False
    """Let the computer make the rolls that `dice` does not cover."""
    reason: Text = ""
    overrule: bool = False


class Thrown(Struct, frozen=True):
    """A roll, or with no sides a draw."""

    name: str
    owner: str
    sides: int
    results: tuple[int | str, ...]
    typed: bool


class Record(Struct, frozen=True, omit_defaults=True, kw_only=True):
    id: str
    """Opaque, because a serial number would show a seat how much it is not being told."""
    at: int
    seat: str = ""
    by: str = ""
    command: dict[str, Any]
    reason: str = ""
    overruled: tuple[str, ...] = ()
    throws: tuple[Thrown, ...] = ()
    lines: tuple[Line, ...] = ()
    effects: tuple[Effect, ...] = ()
    used: tuple[tuple[str, str], ...] = ()
    """The entities that it looked up by id."""
    reverts: tuple[str, ...] = ()
    take_back: bool = False
    """Its player may revert it."""
    opens: str = ""
    """The chapter, such as a phase or a round, that began with it."""


class History(Protocol):
    def append(self, record: Record) -> None:
        """Keep the record, or raise."""

    def backwards(self) -> Iterator[Record]: ...

    def __contains__(self, id: str) -> bool: ...


class Memory:
    """A history that is kept nowhere else."""

    def __init__(self) -> None:
        self.records: dict[str, Record] = {}

    def append(self, record: Record) -> None:
        self.records[record.id] = record

    def backwards(self) -> Iterator[Record]:
        return reversed(self.records.values())

    def __contains__(self, id: str) -> bool:
        return id in self.records


class Entry(Struct, frozen=True, omit_defaults=True):
    """A record as one seat may read it."""

    id: str
    at: int
    lines: tuple[Line, ...]
    typed: bool = False
    reverted: bool = False
    take_back: bool = False
    # The rest is for referees.
    by: str = ""
    command: dict[str, Any] | None = None
    reason: str = ""
    overruled: tuple[str, ...] = ()
    throws: tuple[Thrown, ...] = ()


def entry_for(seat: Seat, record: Record, reverted: bool = False) -> Entry | None:
    typed = any(throw.typed for throw in record.throws)
    if seat.kind == REFEREE:
        return Entry(
            record.id,
            record.at,
            record.lines,
            typed,
            reverted,
            by=record.by,
            command=record.command,
            reason=record.reason,
            overruled=record.overruled,
            throws=record.throws,
        )
    # Without its audience: who else was told is not theirs to know.
    lines = tuple(
        Line(line.text, line.fact, line.rule, line.sums)
        for line in record.lines
        if seat.hears(line.audience)
    )
    own = record.take_back and record.seat == seat.id
    return Entry(record.id, record.at, lines, typed, reverted, own) if lines else None


def effects_of(writes: list[Write]) -> Iterator[Effect]:
    for before, after, fields, is_addition in writes:
        entity = before or after
        kind, id = tag_of(type(entity)), entity.id
        if before is None:
            yield Create(kind, id, plain(after))
        elif after is None:
            yield Remove(kind, id, plain(before))
        else:
            for field in fields:
                old, new = getattr(before, field), getattr(after, field)
                if old != new and is_addition:
                    yield Add(kind, id, field, plain(fields[field]))
                elif old != new:
                    yield Set(kind, id, field, plain(old), plain(new))
