"""What a player can give, and the swaps that they are party to (SW32)."""

from msgspec import Struct

from tablewright.games.seven_worlds.model.characters import Character, Holdings, TokenKind, name_of
from tablewright.games.seven_worlds.model.units import Unit
from tablewright.games.seven_worlds.model.words import INSPIRATION, RP, STANDARD_TOKENS, Cubes
from tablewright.games.seven_worlds.rules.trade import (
    AnswerSwap,
    Give,
    Goods,
    ProposeSwap,
    Swap,
    goods_in_words,
)
from tablewright.games.seven_worlds.views.offers import first_legal
from tablewright.games.seven_worlds.views.whose import character_in_view
from tablewright.kernel import PLAYER, REFEREE, Offer, State, Viewer, view


class Trading(Struct, frozen=True):
    character: str
    tokens: dict[str, str]
    """The name of each token that can be traded, by id."""
    cubes: dict[str, tuple[str, Cubes]]
    """The name and cubes of each unit that could give some up, by id."""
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
    has = (token for token in state.get(Holdings, id).tokens if token in tokens)
    one = Goods({next(has, RP): 1})
    # Any partner will do as the example. Neighbours come first, so few moves wake this part.
    near = [other.id for other in state.where(Character, "home", character.home) if other.id != id]
    partners = near or [other.id for other in state.all(Character) if other.id != id]
    units = state.where(Unit, "owner", id)
    return Trading(
        id,
        tokens,
        {unit.id: (unit.name, unit.cubes) for unit in units if not unit.battle},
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
