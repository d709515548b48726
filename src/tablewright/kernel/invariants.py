"""Checks that a transaction leaves a state which the game can carry on from."""

import msgspec

from tablewright.kernel.entities import tag_of, typed
from tablewright.kernel.errors import Refused
from tablewright.kernel.transaction import Transaction


def out_of_limits(tx: Transaction) -> list[str]:
    """The written entities that break their fields' constraints, and so could not be read back."""
    found = []
    for kind, id in dict.fromkeys((type(after), after.id) for _, after, *_ in tx.writes if after):
        if entity := tx.find(kind, id):
            try:
                typed(entity, kind)
            except msgspec.ValidationError as error:
                name = getattr(entity, "name", None) or f"A {tag_of(kind).replace('_', ' ')}"
                found.append(f"{name} would have an impossible value ({error}).")
    return found


def faults(tx: Transaction) -> list[str]:
    try:
        return out_of_limits(tx) or tx.match.ruleset.broken(tx)
    except Refused as gone:  # an invariant followed an id that leads nowhere
        return [gone.message]


def insist_on_limits(tx: Transaction) -> None:
    _refuse(out_of_limits(tx))


def insist_on_invariants(tx: Transaction) -> None:
    """For a referee's free-hand changes, which no rule has checked."""
    _refuse(faults(tx))


def _refuse(found: list[str]) -> None:
    if found:
        raise Refused(f"That would break the game. {found[0]}")
