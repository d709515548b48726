"""A player's units, with their moves, attacks and shots at meteors."""

from collections.abc import Iterator
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from tablewright.games.seven_worlds.model.characters import Character, name_of
from tablewright.games.seven_worlds.model.settings import house
from tablewright.games.seven_worlds.model.turns import Turn
from tablewright.games.seven_worlds.model.units import Unit
from tablewright.games.seven_worlds.model.words import listed
from tablewright.games.seven_worlds.model.worlds import Region, Swarm, World, world_at
from tablewright.games.seven_worlds.odds.live import shot_forecast
from tablewright.games.seven_worlds.odds.live_battles import attack_forecast
from tablewright.games.seven_worlds.rules.battles.sides import Attack, idle_units_at
from tablewright.games.seven_worlds.rules.meteors import ShootMeteor, intercept_cost
from tablewright.games.seven_worlds.rules.moves import MoveUnit, can_reach, fuel_cost
from tablewright.games.seven_worlds.rules.units import unit_limit
from tablewright.games.seven_worlds.views.me import ground
from tablewright.games.seven_worlds.views.offers import in_fuel
from tablewright.games.seven_worlds.views.whose import character_in_view
from tablewright.games.seven_worlds.views.worlds import UnitView, place_name, unit_view
from tablewright.kernel import PLAYER, REFEREE, Offer, State, Viewer, view
from tablewright.odds import with_odds


class OwnUnit(Struct, frozen=True):
    unit: UnitView
    location: str
    place: str
    world: str
    duty: str
    with_owner: bool
    cargo: dict[str, str]
    """The units that it could carry, by id."""
    move: Offer | None


class Target(Struct, frozen=True):
    place: str
    defender: str
    defenders: list[UnitView]
    attack: Offer
    run: Offer | None
    """For Control: attack, draw and roll in one."""


class Forces(Struct, frozen=True):
    character: str
    limit: int
    units: list[OwnUnit]
    targets: list[Target]
    marches: list[Target]
    """For Control: regions a move away, each to enter and fight for in one command."""


class Shot(Struct, frozen=True):
    rocket: UnitView
    offer: Offer


class Threat(Struct, frozen=True):
    id: str
    world: str
    rating: int
    at_home: bool
    shots: list[Shot]


@view(PLAYER, REFEREE)
def forces(state: State, viewer: Viewer) -> Forces | None:
    if not (character := character_in_view(state, viewer)):
        return None
    units = state.where(Unit, "owner", character.id)
    fronts = dict.fromkeys(unit.location for unit in units if not unit.battle)
    if not state.one(Turn).is_open("warlord") and not viewer.is_referee:
        fronts = {}
    return Forces(
        character.id,
        unit_limit(state, character),
        [_own_unit(state, viewer, character, unit, units) for unit in units],
        [target for at in fronts for target in _targets(state, viewer, character, at)],
        [*_marches(state, viewer, character, units)] if viewer.is_referee else [],
    )


def _own_unit(
    state: State, viewer: Viewer, character: Character, unit: Unit, units: list[Unit]
) -> OwnUnit:
    to = [r.id for r in ground(state) if r.id != unit.location and can_reach(state, unit, r)]
    cargo = {
        other.id: other.name
        for other in units
        if unit.rocket and other is not unit and other.location == unit.location
        if not other.battle
    }
    cost = in_fuel(fuel_cost(state, character, house(state).move_fuel, unit.location))
    duties = {unit.mined_turn: "mining", unit.intercepted_turn: "on meteor guard"}
    return OwnUnit(
        unit_view(state, unit),
        unit.location,
        place_name(state, unit.location),
        state.get(Region, unit.location).world,
        "in battle" if unit.battle else duties.get(state.one(Turn).number, ""),
        character.location == unit.location and not character.captive,
        cargo,
        viewer.offer("Move", MoveUnit(character.id, unit.id, to[0]), cost, to=to) if to else None,
    )


def _targets(state: State, viewer: Viewer, character: Character, location: str) -> list[Target]:
    region, there = state.get(Region, location), state.where(Unit, "location", location)
    foes = dict.fromkeys([region.holder, *(unit.owner for unit in there)])
    foes.pop(character.id, None)
    if len(foes) > 1 or region.kind != "region":
        foes.pop("", None)
    targets = []
    for foe in foes:
        name = foe and name_of(state, foe)
        defenders = [unit_view(state, unit) for unit in there if unit.owner == foe]
        label = f"Attack {name}" if defenders else f"Seize {region.name}"
        attack = Attack(character.id, location, foe)
        odds = partial(attack_forecast, state, character, location, foe)
        offer = with_odds(viewer.offer(label, attack), odds)
        run = None
        if viewer.is_referee and defenders:
            run = viewer.offer("Attack, draw and roll", replace(attack, run=True))
        targets.append(Target(place_name(state, location), name, defenders, offer, run))
    return targets


def _marches(
    state: State, viewer: Viewer, character: Character, units: list[Unit]
) -> Iterator[Target]:
    """With all of the player's free units on that world."""
    idle = [unit for unit in units if not unit.battle]
    for region in ground(state):
        near = [unit for unit in idle if world_at(state, unit.location).id == region.world]
        if not near or region.holder in ("", character.id):
            continue
        if not (bring := [unit for unit in near if unit.location != region.id]):
            continue
        ride = not character.captive and any(u.location == character.location for u in bring)
        attack = Attack(character.id, region.id, bring=tuple(u.id for u in bring), ride=ride)
        usual = house(state).move_fuel
        cost = in_fuel(sum(fuel_cost(state, character, usual, unit.location) for unit in bring))
        odds = partial(attack_forecast, state, character, region.id, region.holder, bring, ride)
        defenders = [unit_view(state, u) for u in idle_units_at(state, region.holder, region.id)]
        label = f"March in {listed([unit.name for unit in bring])}"
        run = viewer.offer("March, draw and roll", replace(attack, run=True), cost)
        yield Target(
            place_name(state, region.id),
            name_of(state, region.holder),
            defenders,
            with_odds(viewer.offer(label, attack, cost), odds),
            run if defenders else None,
        )


@view(PLAYER, REFEREE)
def meteor_guard(state: State, viewer: Viewer) -> list[Threat]:
    """Every swarm, those at home first, with a shot for each of the player's Rockets."""
    if not (character := character_in_view(state, viewer)):
        return []
    rockets = [unit for unit in state.where(Unit, "owner", character.id) if unit.rocket]
    swarms = state.all(Swarm) if rockets else state.where(Swarm, "world", character.home)
    return [
        Threat(
            swarm.id,
            state.get(World, swarm.world).name,
            swarm.rating,
            swarm.world == character.home,
            [_shot(state, viewer, character, rocket, swarm) for rocket in rockets],
        )
        for swarm in sorted(swarms, key=lambda swarm: swarm.world != character.home)
    ]


def _shot(state: State, viewer: Viewer, character: Character, rocket: Unit, swarm: Swarm) -> Shot:
    cost = in_fuel(intercept_cost(state, character, rocket, swarm.world))
    offer = viewer.offer(
        f"Fire {rocket.name}", ShootMeteor(character.id, rocket.id, swarm.id), cost
    )
    odds = partial(shot_forecast, state, character, rocket, swarm)
    return Shot(unit_view(state, rocket), with_odds(offer, odds))
