"""Lasting changes to the rules, as data: from projects, Pulp Actions and Control (SW22, SW50)."""

from typing import Annotated, Literal, TypeVar

from msgspec import Meta, Struct

from tablewright.games.seven_worlds.model.cards import BattleCard, Losses
from tablewright.games.seven_worlds.model.characters import Character
from tablewright.games.seven_worlds.model.words import Bonus, Faction, Ref, Side
from tablewright.games.seven_worlds.model.worlds import Region
from tablewright.kernel import Count, Entity, Name, State, derived


class Change(Struct, frozen=True, tag_field="change", forbid_unknown_fields=True):
    """What a modifier does."""

    def text(self) -> str:
        raise NotImplementedError


class RollBonus(Change, frozen=True, tag="roll_bonus"):
    """Adds to every roll of one kind."""

    roll: Literal["battle", "duel", "meteor"]
    amount: Bonus
    card: Ref = ""
    """Only under this battle card."""
    side: Side | None = None
    """Only on this side of a battle."""

    def text(self) -> str:
        when = f" as {self.side}" if self.side else ""
        return f"{self.amount:+} to {_card(self.card)}{self.roll} rolls{when}"


class NewCard(Change, frozen=True, tag="new_card"):
    """It joins the deck in its owner's battles. With the id of a card there, it replaces it."""

    card: BattleCard

    def text(self) -> str:
        return f"adds {self.card.name} to the battle deck"


class DrawAndChoose(Change, frozen=True, tag="draw_and_choose"):
    """Its owner draws several battle cards, and chooses one."""

    cards: Annotated[int, Meta(ge=2, le=7)] = 2

    def text(self) -> str:
        return f"draw {self.cards} battle cards and choose one"


class OtherLosses(Change, frozen=True, tag="other_losses"):
    """Changes what each unit loses in a battle: its owner's (`taken`), or their foes' (`dealt`)."""

    taken: Bonus = 0
    dealt: Bonus = 0
    instead: Losses | None = None
    """The way its owner's units lose cubes, in place of the card's."""
    card: Ref = ""

    def text(self) -> str:
        parts = (
            self.instead and f"own losses are {self.instead.replace('_', ' ')}",
            self.taken and f"{self.taken:+} cubes lost by each own unit",
            self.dealt and f"{self.dealt:+} cubes lost by each enemy unit",
        )
        return f"{', '.join(part for part in parts if part)} in {_card(self.card)}battles"


class CostChange(Change, frozen=True, tag="cost_change"):
    """RP on the cost of one build action, or of all."""

    amount: Bonus
    action: Ref = ""

    def text(self) -> str:
        return f"{self.amount:+} RP on the cost of {_words(self.action) or 'builds'}"


class YieldChange(Change, frozen=True, tag="yield_change"):
    """More or fewer of a token, from each build that yields it."""

    token: Ref
    amount: Bonus

    def text(self) -> str:
        return f"{self.amount:+} {_words(self.token)} from each build that yields it"


class FuelChange(Change, frozen=True, tag="fuel_change"):
    """Fuel on the cost of a move, an interception or a retreat."""

    amount: Bonus

    def text(self) -> str:
        return f"{self.amount:+} Fuel to move, intercept or retreat"


class ScienceDice(Change, frozen=True, tag="science_dice"):
    """Dice that arrive each World Phase (SW18)."""

    amount: Bonus

    def text(self) -> str:
        return f"{self.amount:+} science dice each World Phase"


class MeteorShield(Change, frozen=True, tag="meteor_shield"):
    """So many of the swarms that strike in a turn do no harm to what it covers (SW38)."""

    swarms: Annotated[int, Meta(ge=1, le=99)] = 1

    def text(self) -> str:
        return f"shields against {self.swarms} meteor swarm{'s' * (self.swarms > 1)} a turn"


AnyChange = (
    RollBonus
    | NewCard
    | DrawAndChoose
    | OtherLosses
    | CostChange
    | YieldChange
    | FuelChange
    | ScienceDice
    | MeteorShield
)
C = TypeVar("C", bound=Change)


class Modifier(Entity, frozen=True, tag="modifier"):
    """A change in force, in public. It applies wherever each of the limits that it has is met."""

    name: Name
    change: AnyChange
    owner: str = ""
    faction: Faction | None = None
    place: str = ""
    """A region or a world."""
    until_turn: Count = 0
    """It is removed when this turn ends. With 0 it lasts."""
    source: str = ""
    """The id of whatever made it."""


def modifiers(
    state: State, kind: type[C], character: Character, location: str = ""
) -> list[tuple[str, C]]:
    """The changes of one kind that apply to a character in a region, each with its name."""
    return [
        (modifier.name, modifier.change)
        for modifier in _of_kind(state, kind)
        if isinstance(modifier.change, kind)
        and modifier.owner in ("", character.id)
        and modifier.faction in (None, character.faction)
        and _covers(state, modifier.place, location or character.location)
    ]


@derived(Modifier)
def _of_kind(state: State, kind: type[Change]) -> list[Modifier]:
    return [modifier for modifier in state.all(Modifier) if isinstance(modifier.change, kind)]


def _covers(state: State, place: str, location: str) -> bool:
    return place in ("", location) or place == state.get(Region, location).world


def _words(id: str) -> str:
    return id.replace("_", " ").replace("-", " ")


def _card(id: str) -> str:
    return f"{_words(id).title()} " if id else ""
