"""What a player can give, and the swaps that they are party to (SW32)."""

from msgspec import Struct

from tablewright.games.seven_worlds.model.characters import TokenKind, held, name_of
from tablewright.games.seven_worlds.model.units import Unit
from tablewright.games.seven_worlds.model.words import (
    COLOURS,
    INSPIRATION,
    RP,
    STANDARD_TOKENS,
    Colour,
    cubes_in_words,
)
from tablewright.games.seven_worlds.model.worlds import world_at
from tablewright.games.seven_worlds.rules.trade import (
    AnswerSwap,
    Give,
    Goods,
    ProposeSwap,
    Swap,
    goods_in_words,
)
from tablewright.games.seven_worlds.views.offers import first_legal
from tablewright.games.seven_worlds.views.whose import character_in_view, neighbours
from tablewright.kernel import PLAYER, REFEREE, Offer, Query, State, Viewer, query, view


class Trading(Struct, frozen=True):
    character: str
    world: str
    tokens: dict[str, str]
    """The name of each token that can be traded, by id."""
    held: list[str]
    """Those of them that the character has."""
    colours: list[Colour]
    units: dict[str, str]
    """The name of each unit that could give up cubes, by id."""
    give: Offer | None
    swap: Offer | None


class SwapView(Struct, frozen=True):
    id: str
    partner: str
    gives: str
    gets: str
    is_mine_to_answer: bool
    deadline: int | None
    offers: list[Offer]


@view(PLAYER, REFEREE)
def trading(state: State, viewer: Viewer) -> Trading | None:
    if not (character := character_in_view(state, viewer)):
        return None
    id = character.id
    tokens = {**STANDARD_TOKENS, **{kind.id: kind.name for kind in state.all(TokenKind)}}
    del tokens[INSPIRATION]
    has = [token for token in tokens if held(state, id, token)]
    one = Goods({next(iter(has), RP): 1})
    partners = neighbours(state, character.id)
    units = [unit for unit in state.where(Unit, "owner", id) if not unit.battle]
    return Trading(
        id,
        world_at(state, character.location).id,
        tokens,
        has,
        [colour for colour in COLOURS if any(colour in unit.cubes for unit in units)],
        {unit.id: unit.name for unit in units},
        first_legal(viewer.offer("Give", Give(id, to, one)) for to in partners),
        first_legal(
            viewer.offer("Propose a swap", ProposeSwap(id, to, take=one)) for to in partners
        ),
    )


@view(PLAYER, REFEREE)
def swaps(state: State, viewer: Viewer) -> list[SwapView]:
    if not (character := character_in_view(state, viewer)):
        return []
    found = []
    for swap in [
        *state.where(Swap, "to", character.id),
        *state.where(Swap, "proposer", character.id),
    ]:
        asked = swap.to == character.id
        gives, gets = (swap.take, swap.give) if asked else (swap.give, swap.take)
        answers = {"Accept": True, "Decline": False} if asked else {"Withdraw": False}
        found.append(
            SwapView(
                swap.id,
                name_of(state, swap.proposer if asked else swap.to),
                goods_in_words(state, gives),
                goods_in_words(state, gets),
                asked,
                swap.deadline,
                [
                    viewer.offer(label, AnswerSwap(character.id, swap.id, accept))
                    for label, accept in answers.items()
                ],
            )
        )
    return found


class UnitsOf(Query, frozen=True, tag="units_of"):
    character: str


@query(PLAYER)
def units_of(state: State, viewer: Viewer, asked: UnitsOf) -> dict[str, str]:
    """A partner's units that could give or take cubes, by id. Sixty phones need not all be sent
    everyone's."""
    units = state.where(Unit, "owner", asked.character)
    return {u.id: f"{u.name} ({cubes_in_words(u.cubes)})" for u in units if not u.battle}
