"""A character's Bases and mining, and the pollution that the Emperor is shown (SW26-SW31)."""

from msgspec import Struct

from tablewright.games.seven_worlds.model.bases import Action, Base, BaseKind, Cost
from tablewright.games.seven_worlds.model.characters import Character, name_of
from tablewright.games.seven_worlds.model.settings import house
from tablewright.games.seven_worlds.model.units import Unit
from tablewright.games.seven_worlds.model.words import FUEL
from tablewright.games.seven_worlds.model.worlds import Region, World, world_at
from tablewright.games.seven_worlds.rules.economy.builds import (
    Build,
    pollution_damage,
    price,
    times_used,
    yields,
)
from tablewright.games.seven_worlds.rules.economy.mining import (
    Mine,
    radium,
    rockets_in,
    sole_miner,
)
from tablewright.games.seven_worlds.rules.economy.upkeep import CleanUp, Condemn, Repair
from tablewright.games.seven_worlds.rules.effects.aims import Choice, aim_choices, first_aim
from tablewright.games.seven_worlds.rules.effects.words import describe, names_in
from tablewright.games.seven_worlds.rules.moves import fuel_cost
from tablewright.games.seven_worlds.rules.tokens import tokens_in_words
from tablewright.games.seven_worlds.views.whose import character_in_view
from tablewright.kernel import PLAYER, REFEREE, Offer, State, Viewer, view


class ActionView(Struct, frozen=True):
    id: str
    name: str
    does: str
    first: Cost
    second: Cost
    used: int
    offer: Offer
    aims: dict[str, list[Choice]]
    """What may be chosen for each field of the command's `aim`. The offer has the first of each."""


class BaseView(Struct, frozen=True):
    id: str
    name: str
    kind: BaseKind
    place: str
    damage: int
    pollution_damage: int
    actions: list[ActionView]
    upkeep: list[Offer]
    """Repairing it and cleaning its world, when they need it."""


class PileView(Struct, frozen=True):
    region: str
    place: str
    rp: int
    rockets_of: list[str]
    """The names of those who have a Rocket there."""
    mine: bool
    """This character would be paid, if the phase ended now."""
    offers: list[Offer]


class Prospects(Struct, frozen=True):
    piles: int
    richest: int
    yours: dict[str, int]
    """What this character would be paid if the phase ended now, by place."""


class PollutionView(Struct, frozen=True):
    world: str
    name: str
    pollution: int
    offer: Offer


@view(PLAYER, REFEREE)
def builds(state: State, viewer: Viewer) -> list[BaseView]:
    if not (me := character_in_view(state, viewer)):
        return []
    return [_base(state, viewer, me, base) for base in state.where(Base, "owner", me.id)]


def _base(state: State, viewer: Viewer, me: Character, base: Base) -> BaseView:
    world, cost = world_at(state, base.region), f"{house(state).repair_cost} RP"
    upkeep = []
    if base.damage:
        upkeep.append(viewer.offer("Repair 1 damage", Repair(me.id, base.id), cost))
    if world.pollution:
        upkeep.append(viewer.offer("Clean up 1 pollution", CleanUp(me.id, world.id), cost))
    return BaseView(
        base.id,
        base.name,
        base.kind,
        f"{state.get(Region, base.region).name}, {world.name}",
        base.damage,
        pollution_damage(state, base),
        [_action(state, viewer, me, base, action) for action in base.actions],
        upkeep,
    )


def _action(state: State, viewer: Viewer, me: Character, base: Base, action: Action) -> ActionView:
    used, aims = times_used(state, base, action), aim_choices(state, me.id, action.effects)
    cost = tokens_in_words(state, price(state, me, base, action, used)) or "Free"
    offer = viewer.offer(action.name, Build(me.id, base.id, action.id, first_aim(aims)), cost)
    does = describe(yields(state, me, base, action), names_in(state))
    return ActionView(action.id, action.name, does, action.first, action.second, used, offer, aims)


@view(PLAYER, REFEREE)
def mining(state: State, viewer: Viewer) -> list[PileView]:
    """The piles, richest first, for someone who has a Rocket to send."""
    me = character_in_view(state, viewer)
    rockets = [unit for unit in state.where(Unit, "owner", me.id) if unit.rocket] if me else []
    if not (me and rockets):
        return []
    return [
        PileView(
            region,
            state.get(Region, region).name,
            rp,
            [*dict.fromkeys(name_of(state, there.owner) for there in rockets_in(state, region))],
            sole_miner(state, region) == me.id,
            [_claim(state, viewer, me, rocket, region) for rocket in rockets],
        )
        for region, rp in sorted(radium(state).items(), key=lambda pile: -pile[1])
    ]


@view(PLAYER, REFEREE)
def prospects(state: State, viewer: Viewer) -> Prospects | None:
    """`mining` in brief, which other miners' moves seldom change."""
    me, piles = character_in_view(state, viewer), radium(state)
    rockets = [unit for unit in state.where(Unit, "owner", me.id) if unit.rocket] if me else []
    if not (me and rockets and piles):
        return None
    places = [it.location for it in rockets if it.location in piles]
    yours = [place for place in places if sole_miner(state, place) == me.id]
    paid = {state.get(Region, place).name: piles[place] for place in yours}
    return Prospects(len(piles), max(piles.values()), paid)


def _claim(state: State, viewer: Viewer, me: Character, rocket: Unit, region: str) -> Offer:
    flight = fuel_cost(state, me, house(state).move_fuel, rocket.location)
    cost = tokens_in_words(state, {FUEL: 0 if rocket.location == region else flight}) or "Free"
    return viewer.offer(f"Mine with {rocket.name}", Mine(me.id, rocket.id, region), cost)


@view(PLAYER, REFEREE)
def pollution(state: State, viewer: Viewer) -> list[PollutionView]:
    """For the Emperor alone: the polluted worlds, worst first (SW31)."""
    me = character_in_view(state, viewer)
    if not me or me.role != "emperor":
        return []
    polluted = (world for world in state.all(World) if world.pollution and not world.destroyed)
    return [
        PollutionView(
            world.id,
            world.name,
            world.pollution,
            viewer.offer(f"Condemn {world.name}", Condemn(me.id, world.id)),
        )
        for world in sorted(polluted, key=lambda world: -world.pollution)
    ]
