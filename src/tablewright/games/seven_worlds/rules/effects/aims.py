"""The choices that effects leave open, and what may be chosen. All of it is known to the actor."""

from collections.abc import Iterable, Iterator

from msgspec import Struct, convert

from tablewright.games.seven_worlds.model import effects as do
from tablewright.games.seven_worlds.model.bases import Base
from tablewright.games.seven_worlds.model.characters import Character, name_of
from tablewright.games.seven_worlds.model.effects import Aim, Effect, Effects
from tablewright.games.seven_worlds.model.projects import Project, Research
from tablewright.games.seven_worlds.model.units import Unit
from tablewright.games.seven_worlds.model.words import LOYALTIES, cubes_in_words
from tablewright.games.seven_worlds.model.worlds import Region, World, world_name
from tablewright.games.seven_worlds.rules.effects.apply import every
from tablewright.games.seven_worlds.rules.effects.people import powers_in_play
from tablewright.games.seven_worlds.rules.effects.secrets import OF_A_TARGET
from tablewright.games.seven_worlds.rules.effects.subjects import standing_worlds
from tablewright.kernel import State, derived


class Choice(Struct, frozen=True):
    id: str
    label: str


_ALWAYS_NEEDS: dict[type, str] = {
    do.SetTrap: "target",
    do.AddCubes: "own unit",
    **dict.fromkeys((do.Convert, do.DestroyUnit), "unit"),
    **dict.fromkeys((do.NewBase, do.Guards, do.Radium, do.DestroyRegion), "region"),
    do.FreeBuild: "build",
    do.Advance: "own research",
    do.Delay: "unfinished research",
    do.StealResearch: "research",
    **dict.fromkeys((do.Disable, do.Imitate), "power"),
}


def aims_needed(effects: Effects) -> dict[str, str]:
    """The fields of `Aim` that these effects use, each with the range that it is chosen from."""
    return {need.rpartition(" ")[2]: need for effect in every(effects) for need in _needs(effect)}


def _needs(effect: Effect) -> Iterator[str]:
    if getattr(effect, "who", "") == do.TARGET:
        yield "target"
    if getattr(effect, "world", "") == do.CHOSEN:
        yield "world"
    if getattr(effect, "colour", "") == do.CHOSEN or do.CHOSEN in getattr(effect, "cubes", ()):
        yield "colour"
    if need := _ALWAYS_NEEDS.get(type(effect)):
        yield need
    elif isinstance(effect, do.Learn) and effect.about in OF_A_TARGET:
        yield "target"
    elif isinstance(effect, do.Hits) and not effect.world:
        yield "unit"
    elif isinstance(effect, do.Damage) and not effect.world:
        yield "base" if effect.amount > 0 else "damaged base"


def aim_choices(state: State, actor: str, effects: Effects) -> dict[str, list[Choice]]:
    return {field: choices(state, actor, need) for field, need in aims_needed(effects).items()}


def first_aim(options: dict[str, list[Choice]]) -> Aim:
    return convert({field: some[0].id for field, some in options.items() if some}, Aim)


def choices(state: State, actor: str, need: str) -> list[Choice]:
    match need:
        case "target":
            return [choice for choice in _cast(state) if choice.id != actor]
        case "world":
            return _worlds(state)
        case "colour":
            return [Choice(colour, colour.title()) for colour in LOYALTIES]
        case "own unit":
            units = state.where(Unit, "owner", actor)
            return [Choice(unit.id, unit.name) for unit in units if not unit.battle]
        case "unit":
            units = sorted(state.all(Unit), key=lambda unit: unit.owner == actor)
            return [Choice(unit.id, _unit_label(state, unit)) for unit in units]
        case "base":
            bases = sorted(state.all(Base), key=lambda base: base.owner == actor)
            return [Choice(base.id, base.name) for base in bases]
        case "damaged base":
            bases = sorted(state.all(Base), key=lambda base: base.owner != actor)
            return [Choice(b.id, f"{b.name} ({b.damage} damage)") for b in bases if b.damage]
        case "region":
            return _regions(state, actor)
        case "build":
            return [*_builds(state, actor)]
        case "own research":
            return _cards(
                state, (r for r in state.where(Research, "owner", actor) if not r.complete)
            )
        case "power":
            return [
                Choice(power.id, f"{power.agency}: {power.name}" if power.agency else power.name)
                for power in powers_in_play(state)
            ]
    started = (card for card in state.where(Research, "started", True) if card.owner != actor)
    return _cards(state, (card for card in started if need == "research" or not card.complete))


@derived(Character)
def _cast(state: State) -> list[Choice]:
    living = (Choice(c.id, c.name) for c in state.all(Character) if not c.dead)
    return sorted(living, key=lambda choice: choice.label)


@derived(World)
def _worlds(state: State) -> list[Choice]:
    return [Choice(world.id, world.name) for world in standing_worlds(state)]


def _unit_label(state: State, unit: Unit) -> str:
    """With its cubes, as their loyalty may sway a ruling (SW15)."""
    return f"{unit.name} ({name_of(state, unit.owner)}): {cubes_in_words(unit.cubes)}"


def _regions(state: State, actor: str) -> list[Choice]:
    regions = (r for r in state.where(Region, "kind", "region") if not r.destroyed)
    return [
        Choice(region.id, f"{region.name}, {world_name(state, region.world)}")
        for region in sorted(regions, key=lambda region: region.holder != actor)
    ]


def _builds(state: State, actor: str) -> Iterator[Choice]:
    for base in sorted(state.all(Base), key=lambda base: base.owner != actor):
        for action in base.actions:
            yield Choice(f"{base.id}/{action.id}", f"{action.name} ({base.name})")


def _cards(state: State, cards: Iterable[Research]) -> list[Choice]:
    return [
        Choice(card.id, f"{state.get(Project, card.project).name} ({name_of(state, card.owner)})")
        for card in cards
    ]
