"""For each game, the same position with everything changed that one seat may not know.

These follow the rulebooks' "Who knows what", and call none of the games' own tests of knowledge.
"""

from msgspec.structs import replace

from tablewright.games.grid_combat.maps import grid_of
from tablewright.kernel import State
from tablewright.kernel.entities import tag_of


def with_other_unknowns(ruleset, state, seat):
    change = _CHANGES[ruleset.name]
    entities = (change(state, tag_of(type(it)), it, {*seat.plays}) for it in state.entities())
    return State.of(ruleset.kinds.values(), filter(None, entities))


def _pig(state, tag, entity, mine):
    return replace(entity, coins=77) if tag == "purse" and entity.id not in mine else entity


def _seven_worlds(state, tag, entity, mine):
    def others(*fields):
        return mine.isdisjoint(getattr(entity, field) for field in fields)

    match tag:
        case "bag":
            return replace(entity, tokens={"black": 40, "blue": 1})
        case "swarm_due" | "pile_due" | "ruling":
            return None
        case "holdings" if others("id"):
            return replace(entity, tokens={} if len(entity.tokens) % 2 else {"rp": 99, "zing": 9})
        case "brief" if others("id"):
            return replace(entity, text="Another tale", goals=("Another goal",))
        case "player" if others("id"):
            return replace(entity, no_romance=not entity.no_romance)
        case "card" if others("owner"):
            return None
        case "research" if others("owner") and not entity.started:
            return None
        case "secret_base" if others("owner") and mine.isdisjoint(entity.found_by):
            return None
        case "trap" if entity.cause.actor not in mine:
            return None
        case "draft" if others("character"):
            return None
        case "experiment" if others("owner"):
            return None
        case "romance" if others("first", "second"):
            return None
        case "proposal" if others("character") and mine.isdisjoint(entity.awaits + entity.friends):
            return entity if entity.terms and entity.aim.target in mine else None
        case "swap" if others("proposer", "to"):
            return None
        case "courtship" if others("suitor", "courted"):
            return None
        case "note" if entity.audience is not None and mine.isdisjoint(entity.audience):
            return None
    return entity


def _grid_combat(state, tag, entity, mine):
    if tag == "fight":
        return replace(entity, threat=entity.threat + 7)
    if tag != "creature" or entity.side == "heroes":
        return entity
    if not entity.met and (entity.hidden or grid_of(state).fogged(entity.at)):
        return replace(entity, name="Another", health=1, sheet=replace(entity.sheet, speed=1))
    if entity.revealed:
        return entity
    sheet = replace(entity.sheet, health=entity.sheet.health * 3, agility=9, might=-4, stamina=50)
    sheet = replace(sheet, weight=40, speed=1, defenses={"armor": 9, "luck": 1}, skills=("vigor",))
    return replace(entity, health=entity.health * 3, stamina=50, sheet=sheet)


_CHANGES = {"pig": _pig, "seven-worlds": _seven_worlds, "grid-combat": _grid_combat}
