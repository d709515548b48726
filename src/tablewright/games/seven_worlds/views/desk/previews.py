"""What Control's half-made ruling would mean: in words, in choices still to make, and in odds."""

from msgspec import Struct

from tablewright.games.seven_worlds.model.bases import Design
from tablewright.games.seven_worlds.model.characters import Character, TokenKind, rating
from tablewright.games.seven_worlds.model.effects import Effects
from tablewright.games.seven_worlds.model.projects import Project
from tablewright.games.seven_worlds.model.requests import Need, Proposal
from tablewright.games.seven_worlds.model.settings import Settings
from tablewright.games.seven_worlds.model.story import Power
from tablewright.games.seven_worlds.model.words import STANDARD_TOKENS, Attribute
from tablewright.games.seven_worlds.model.worlds import Bag, Track, world_at
from tablewright.games.seven_worlds.odds.live import opposed_forecast, pulp_forecast
from tablewright.games.seven_worlds.rules.effects.aims import Choice, aim_choices
from tablewright.games.seven_worlds.rules.effects.subjects import standing_worlds
from tablewright.games.seven_worlds.rules.effects.words import describe, names_in
from tablewright.games.seven_worlds.rules.pulp.draws import terms_in_words
from tablewright.games.seven_worlds.rules.pulp.terms import AcceptAction, terms_of
from tablewright.kernel import REFEREE, Query, Refused, State, Viewer, query, view
from tablewright.odds import Forecast


class PreviewEffects(Query, frozen=True, tag="preview_effects"):
    effects: Effects
    actor: str = ""


class PreviewRuling(Query, frozen=True, tag="preview_ruling"):
    ruling: AcceptAction


class PreviewAnswer(Query, frozen=True, tag="preview_answer"):
    request: str
    answer_need: Need = 0
    attribute: Attribute = "charisma"


class EffectsPreview(Struct, frozen=True):
    words: str
    aims: dict[str, list[Choice]]


class RulingPreview(Struct, frozen=True):
    terms: str = ""
    target: str = ""
    odds: Forecast | None = None
    problem: str = ""


@query()
def preview_effects(state: State, viewer: Viewer, asked: PreviewEffects) -> EffectsPreview:
    words = describe(asked.effects, names_in(state))
    return EffectsPreview(words, aim_choices(state, asked.actor, asked.effects))


@query()
def preview_ruling(state: State, viewer: Viewer, asked: PreviewRuling) -> RulingPreview:
    try:
        ruled = terms_of(state, state.get(Proposal, asked.ruling.request), asked.ruling)
    except Refused as why:
        return RulingPreview(problem=str(why))
    target = ruled.aim.target and state.get(Character, ruled.aim.target).name
    terms = terms_in_words(ruled.terms) if ruled.terms else ""
    return RulingPreview(terms, target, forecast_of(state, ruled))


@query()
def preview_answer(state: State, viewer: Viewer, asked: PreviewAnswer) -> RulingPreview:
    proposal = state.get(Proposal, asked.request)
    return RulingPreview(odds=forecast_of(state, proposal, asked.answer_need, asked.attribute))


def forecast_of(
    state: State, proposal: Proposal, answer_need: int = 0, attribute: Attribute = "charisma"
) -> Forecast | None:
    if not (terms := proposal.terms):
        return None
    bag = state.get(Bag, world_at(state, proposal.location).id).tokens
    if not (proposal.answer and terms.against):
        return pulp_forecast(bag, terms.mine, terms.need, terms.against, terms.ties_succeed)
    actor, target = (state.get(Character, id) for id in (proposal.character, proposal.aim.target))
    lead = rating(state, actor, attribute) - rating(state, target, attribute)
    return opposed_forecast(bag, terms.mine, terms.need, terms.against, answer_need, lead)


@view(REFEREE)
def vocabulary(state: State) -> dict[str, dict[str, str]]:
    """The names of all that an effect can mention, by kind and then by id."""
    return {
        "tokens": {**STANDARD_TOKENS, **{kind.id: kind.name for kind in state.all(TokenKind)}},
        "worlds": {world.id: world.name for world in standing_worlds(state)},
        "tracks": {track.id: track.name for track in state.all(Track)},
        "projects": {project.id: project.name for project in state.all(Project)},
        "powers": {power.id: power.name for power in state.all(Power)},
        "designs": {design.id: design.name for design in state.all(Design)},
        "cards": {card.id: card.name for card in state.one(Settings).deck if card.resolves},
    }
