"""Whom and where an effect means, given its cause."""

from tablewright.games.seven_worlds.model.characters import Character
from tablewright.games.seven_worlds.model.effects import Cause
from tablewright.games.seven_worlds.model.words import LOYALTIES, Loyalty
from tablewright.games.seven_worlds.model.worlds import Region, World
from tablewright.kernel import Refused, State, Transaction

GROUPS = {"faction": "faction", "role": "role", "world": "home"}
"""How a group is written, as in `role:noble`, and the field that its members share."""


def chosen(id: str | None, what: str) -> str:
    if not id:
        raise Refused(f"Choose {what} first.", "SW9")
    return id


def crowd(state: State, who: str) -> list[Character]:
    """Everyone, a group or one character. A role that is not in this cast is nobody."""
    group, _, name = who.partition(":")
    if who == "everyone":
        return state.all(Character)
    if group in GROUPS and name:
        return state.where(Character, GROUPS[group], name)
    character = state.find(Character, who)
    return [character] if character else []


def subjects(state: State, who: str, cause: Cause) -> list[Character]:
    match who:
        case "actor":
            return [actor_of(state, cause)]
        case "target":
            return [state.get(Character, chosen(cause.aim.target, "a character"))]
        case "party":
            return [state.get(Character, id) for id in (cause.actor, *cause.friends)]
        case "allies":
            return state.where(Character, "faction", actor_of(state, cause).faction)
        case "locals":
            return state.where(Character, "home", scene(state, cause).world)
    return crowd(state, who)


def actor_of(state: State, cause: Cause) -> Character:
    return state.get(Character, chosen(cause.actor, "who does it"))


def scene(state: State, cause: Cause) -> Region:
    return state.get(Region, cause.region or actor_of(state, cause).location)


def standing_worlds(state: State) -> list[World]:
    return state.where(World, "destroyed", False)


def worlds(tx: Transaction, where: str, cause: Cause) -> list[World]:
    match where:
        case "here":
            id = scene(tx, cause).world
        case "home":
            id = actor_of(tx, cause).home
        case "chosen":
            id = chosen(cause.aim.world, "a world")
        case "all":
            return standing_worlds(tx)
        case "random":
            by_name = {world.name: world for world in standing_worlds(tx)}
            return [by_name[tx.draw(dict.fromkeys(by_name, 1), 1, "A random world")[0]]]
        case _:
            id = where
    world = tx.get(World, id)
    if world.destroyed:
        tx.disallow(f"{world.name} has been destroyed.", "SW59")
    return [world]


def chosen_region(tx: Transaction, cause: Cause) -> Region:
    region = tx.get(Region, chosen(cause.aim.region, "a region"))
    if region.kind != "region" or region.destroyed:
        tx.disallow(f"That cannot be done in {region.name}.", "SW2")
    return region


def tint(state: State, colour: str, cause: Cause) -> Loyalty:
    if colour == "own":
        return actor_of(state, cause).colour
    named = chosen(cause.aim.colour, "a colour") if colour == "chosen" else colour
    return next(loyalty for loyalty in LOYALTIES if loyalty == named)
