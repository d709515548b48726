"""A monster comes into view."""

from tablewright.games.grid_combat.model.fight import Creature
from tablewright.games.grid_combat.rules.deeds import Deed, narrate
from tablewright.games.grid_combat.rules.knowledge import is_seen
from tablewright.kernel import Transaction


class Appeared(Deed, frozen=True, tag="appeared"):
    reveals = True
    sentence = "{name} appears."


def unhide(tx: Transaction, creature: Creature) -> Creature:
    """It gives itself away, or someone runs into it. Fog still covers it."""
    creature = tx.get(Creature, creature.id)
    if creature.hidden:
        creature = tx.set(creature, hidden=False)
        if is_seen(tx, creature):
            creature = meet(tx, creature)
            narrate(tx, Appeared, creature)
    return creature


def meet(tx: Transaction, creature: Creature) -> Creature:
    """Number it after those of its name that the players have already met."""
    if creature.met:
        return creature
    names = {other.name for other in tx.all(Creature) if other.met}
    name, number = creature.name, 1
    while name in names:
        number += 1
        name = f"{creature.name[:110]} {number}"
    return tx.set(creature, name=name, met=True)
