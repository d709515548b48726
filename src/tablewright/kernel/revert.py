"""Undo as compensation: a record's inverse is appended, and everyone else's play stands."""

from collections.abc import Callable, Iterator

from tablewright.kernel.clock import SECOND
from tablewright.kernel.dependence import Footprint, Key, standing, with_dependents
from tablewright.kernel.effects import Add, Create, Effect, Remove, Set
from tablewright.kernel.entities import field_type, plain, typed
from tablewright.kernel.errors import Forbidden, Refused
from tablewright.kernel.facts import Fact
from tablewright.kernel.invariants import faults
from tablewright.kernel.recorded import RecordedMatch
from tablewright.kernel.records import Record
from tablewright.kernel.rules import Command, command
from tablewright.kernel.seats import PLAYER
from tablewright.kernel.transaction import Transaction

SECOND_THOUGHTS = 20 * SECOND
_BY_HAND = "Correct it by hand instead."


class Revert(Command, frozen=True, tag="revert"):
    """Undo a record of the log, with the rest of any procedure that it is part of.

    If other records must go too, the refusal lists that `chain`. Send its ids to go ahead.
    """

    record: str
    chain: tuple[str, ...] | None = None


class NeedsConfirming(Refused):
    code = "confirm_revert"


class Reverted(Fact, frozen=True, tag="reverted"):
    was: str

    def text(self) -> str:
        return f"Undone: {self.was}"


class Past:
    """The standing records, oldest first, read only as far back as is needed."""

    def __init__(self, backwards: Iterator[Record]) -> None:
        self._unread = standing(backwards)
        self._read: list[Record] = []

    @property
    def records(self) -> list[Record]:
        return self._read[::-1]

    def reach(self, wanted: Callable[[Record], bool]) -> Record | None:
        for record in self._read:
            if wanted(record):
                return record
        for record in self._unread:
            self._read.append(record)
            if wanted(record):
                return record
        return None

    def of_procedure(self, key: Key) -> set[str]:
        """The ids of the records since the procedure began, that changed it."""
        self.reach(lambda record: key in Footprint([record]).created)
        ids = set()
        for record in self._read:
            if not record.reverts and key in (footprint := Footprint([record])).touched:
                ids.add(record.id)
                if key in footprint.created:
                    break
        return ids


@command(PLAYER)
def revert(tx: Transaction, asked: Revert) -> None:
    if not isinstance(tx.match, RecordedMatch):
        raise Refused("This game keeps no log to revert from.")
    past = Past(tx.match.history.backwards())
    target = past.reach(lambda record: record.id == asked.record)
    if not tx.by_referee and not (target and target.take_back and target.seat == tx.seat.id):
        raise Forbidden(f"Only {tx.match.ruleset.referee} can revert that.")
    if target is None:
        raise Refused("That record is not in the log, or is already reverted.")

    whole = _whole_procedures(tx, past, {target.id})
    undone = _undo_with_chain(tx, past, whole)
    chain = [record for record in undone if record.id not in whole]
    since = past.records[past.records.index(target) :]
    overtaken = [record for record in since if record.id not in whole and not record.reverts]
    if not tx.by_referee and (len(undone) > 1 or _has_moved_on(tx, target, overtaken)):
        raise Forbidden(f"Play has moved on. Ask {tx.match.ruleset.referee} to revert it.")
    warn = chain or (overtaken and tx.match.ruleset.newest_first)
    if warn and (asked.chain is None or {record.id for record in chain} - {*asked.chain}):
        raise NeedsConfirming(
            "Later play rests on this, and would be undone with it."
            if chain
            else "This is not the newest move. Later moves stand, though they followed from it.",
            chain=[{"id": record.id, "text": _summary(record)} for record in chain],
        )

    tx.reverts = tuple(record.id for record in undone)
    for record in undone:
        firsts = {line.audience: line.text for line in reversed(record.lines)}
        for audience, text in reversed(firsts.items()):
            tx.facts.append((Reverted(text), audience))


def _has_moved_on(tx: Transaction, slip: Record, later: list[Record]) -> bool:
    """Where everyone acts at once, there is always a later record. For a few seconds, only one
    counts that used the same things, or changed something of which there is one, as the turn."""
    ruleset = tx.match.ruleset
    if ruleset.newest_first or not ruleset.timed or tx.now - slip.at > SECOND_THOUGHTS:
        return bool(later)
    ours = Footprint([slip]).touched
    return any(
        not ours.isdisjoint(record.used) or any(e.key in ours or not e.id for e in record.effects)
        for record in later
    )


def _whole_procedures(tx: Transaction, past: Past, ids: set[str]) -> set[str]:
    """These records, and the other records of every procedure that they changed."""
    records = [record for record in past.records if record.id in ids and not record.reverts]
    keys = [key for key in Footprint(records).touched if tx.match.ruleset.is_procedure(key[0])]
    return ids.union(*map(past.of_procedure, keys))


def _closure(tx: Transaction, past: Past, ids: set[str]) -> list[Record]:
    while (more := with_dependents(_whole_procedures(tx, past, ids), past.records)) != ids:
        ids = more
    return [record for record in past.records if record.id in ids]


def _undo_with_chain(tx: Transaction, past: Past, whole: set[str]) -> list[Record]:
    """Undo the records with their dependents, and with any that would be left impossible."""

    def attempt(extra: list[str]) -> tuple[list[Record], list[str]]:
        tx.unwrite()
        records = _closure(tx, past, whole.union(extra))
        for record in reversed(records):
            if record.command["type"] == "set_up":
                raise Refused(f"The start of the game cannot be reverted. {_BY_HAND}")
            for effect in reversed(record.effects):
                _apply(tx, effect.inverse())
        return records, faults(tx)

    records, broken = attempt([])
    if not broken:
        return records
    extra: list[str] = []
    for suspect in _suspects(past, records):
        extra.append(suspect.id)
        if not attempt(extra)[1]:
            for id in extra[:-1]:  # let off those that were not to blame
                if not attempt(fewer := [other for other in extra if other != id])[1]:
                    extra = fewer
            return attempt(extra)[0]
    raise Refused(f"Reverting that would break the game. {broken[0]} {_BY_HAND}")


def _suspects(past: Past, undone: list[Record], most: int = 40) -> list[Record]:
    """Later records that may be why an invariant broke: the likeliest and newest first."""
    ours = Footprint(undone)
    kinds = {kind for kind, _ in ours.touched}
    records = past.records
    later = [r for r in records[records.index(undone[0]) :] if r not in undone and not r.reverts]
    same_sum = [r for r in later if not ours.added.isdisjoint(Footprint([r]).added)]
    same_kind = [r for r in later if r not in same_sum and any(e.kind in kinds for e in r.effects)]
    return [*reversed(same_sum), *reversed(same_kind)][:most]


def _apply(tx: Transaction, effect: Effect) -> None:
    kind = tx.match.ruleset.kinds[effect.kind]
    entity = tx.find(kind, effect.id)
    match effect:
        case Create() if entity is None:
            tx.create(typed(effect.value, kind))
        case Remove() if entity is not None:
            tx.remove(entity)
        case Add() if entity is not None:
            tx.add(entity, **{effect.field: effect.amount})
        case Set() if entity is not None and plain(getattr(entity, effect.field)) == effect.old:
            value = typed(effect.new, field_type(kind, effect.field))
            tx.set(entity, **{effect.field: value})
        case _:
            raise Refused(f"What that record changed has changed again since. {_BY_HAND}")


def _summary(record: Record) -> str:
    return record.lines[0].text if record.lines else record.command["type"].replace("_", " ")
