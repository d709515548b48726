"""Control accepts a Pulp Action, and sets its terms (SW7-SW9, SW12)."""

from typing import Literal

from msgspec.structs import replace

from tablewright.games.seven_worlds.mechanics.pulp import TOKENS_DRAWN
from tablewright.games.seven_worlds.model.bases import Base
from tablewright.games.seven_worlds.model.characters import Character, name_of
from tablewright.games.seven_worlds.model.effects import (
    Aim,
    Befall,
    DestroyRegion,
    Disable,
    Effects,
)
from tablewright.games.seven_worlds.model.projects import Research
from tablewright.games.seven_worlds.model.requests import Need, Proposal, Terms, Words
from tablewright.games.seven_worlds.model.settings import house
from tablewright.games.seven_worlds.model.units import Unit
from tablewright.games.seven_worlds.model.words import Loyalty
from tablewright.games.seven_worlds.model.worlds import Region
from tablewright.games.seven_worlds.rules.control.queue import Asked, take_up
from tablewright.games.seven_worlds.rules.effects.aims import aims_needed
from tablewright.games.seven_worlds.rules.effects.apply import every
from tablewright.games.seven_worlds.rules.effects.checks import insist_on_known
from tablewright.games.seven_worlds.rules.pulp.draws import resolve
from tablewright.games.seven_worlds.rules.pulp.proposals import standing_place
from tablewright.games.seven_worlds.rules.pulp.ready import Ready, ready_effect
from tablewright.kernel import SECOND, Command, Refused, State, Text, Transaction, command

_BESPOKE = Ready("", 1, "Pulp Action", ())


class AcceptAction(Command, frozen=True, tag="accept_action"):
    """Accept a proposal, with any edits. With no target it is drawn for at once.

    What is left out comes from the ready effect, which by default is the one suggested.
    """

    request: str
    ready: str | None = None
    effects: Effects = ()
    """In place of the ready effect's."""
    need: Need | None = None
    aim: Aim | None = None
    """With the target, if it is to have one."""
    narration: Words | None = None
    location: str = ""
    mine: Loyalty | None = None
    against: Loyalty | None = None
    ties_succeed: bool | None = None
    per_token: bool | None = None
    if_outdrawn: Literal["capture", "wound"] = "capture"
    secret: bool | None = None
    approve_killing: bool = False
    remark: Text = ""


def fitting_colours(
    actor: Character, target: Character | None, world: str
) -> tuple[Loyalty | None, Loyalty | None]:
    """The actor's colour and the target's, with None for one that Control must name (SW12)."""
    if target is None:
        return actor.colour, None
    if actor.role != target.role and actor.faction != target.faction:
        return actor.colour, target.colour
    if (actor.home == world) == (target.home == world):
        return None, None
    return (actor.colour, None) if actor.home == world else (None, target.colour)


def _owner_of_asset(state: State, aim: Aim, effects: Effects, needs: dict[str, str]) -> str:
    """Whose asset the effects are aimed at: an action against it is one against them (SW11)."""
    if "unit" in needs:
        return state.get(Unit, aim.unit).owner
    if "research" in needs:
        return state.get(Research, aim.research).owner
    if needs.get("base") == "base":
        return state.get(Base, aim.base).owner
    if "power" in needs and any(isinstance(effect, Disable) for effect in every(effects)):
        return next((c.id for c in state.all(Character) if aim.power in c.powers), "")
    if "region" in needs and any(isinstance(effect, DestroyRegion) for effect in every(effects)):
        return state.get(Region, aim.region).holder
    return ""


def _aimed(state: State, proposal: Proposal, aim: Aim, effects: Effects) -> Aim:
    """The aim made whole. A world or a region is by default where the action happens."""
    place = state.get(Region, proposal.location)
    region = place.id if place.kind == "region" else ""
    aim = replace(aim, world=aim.world or place.world, region=aim.region or region)
    needs = aims_needed(effects)
    for field in needs:
        if not getattr(aim, field):
            what = {"research": "project", "build": "build action"}.get(field, field)
            raise Refused(f"Choose the {what} that this effect is aimed at.", "SW9")
    target = aim.target or _owner_of_asset(state, aim, effects, needs)
    return replace(aim, target="" if target == proposal.character else target)


def _colours(
    state: State, proposal: Proposal, ruling: AcceptAction
) -> tuple[Loyalty, Loyalty | None]:
    actor = state.get(Character, proposal.character)
    target = state.get(Character, proposal.aim.target) if proposal.aim.target else None
    mine, against = fitting_colours(actor, target, state.get(Region, proposal.location).world)
    mine, against = ruling.mine or mine, ruling.against or against
    if mine is None or (target and against is None):
        whose = target.name if mine and target else actor.name
        raise Refused(f"The two are alike, so Control must name the colour for {whose}.", "SW12")
    if mine == against:
        raise Refused("A colour is never compared with itself.", "SW12")
    return mine, against


def _kills(effects: Effects) -> bool:
    return any(isinstance(effect, Befall) and effect.fate == "kill" for effect in every(effects))


def terms_of(state: State, proposal: Proposal, ruling: AcceptAction) -> Proposal:
    """The proposal as it would stand if it were accepted so. Nothing is written."""
    id = proposal.suggestion if ruling.ready is None else ruling.ready
    ready = ready_effect(id) if id else _BESPOKE
    narration = ruling.narration or proposal.narration
    place = state.get(Region, ruling.location or proposal.location)
    effects = ruling.effects or ready.effects_for(narration)
    need = ready.need if ruling.need is None else ruling.need
    insist_on_known(state, ruling.effects)
    if _kills(effects) and not ruling.approve_killing:
        raise Refused("A killing needs three tokens and Control's explicit approval.", "SW8")
    proposal = replace(proposal, narration=narration, location=place.id)
    proposal = replace(proposal, aim=_aimed(state, proposal, ruling.aim or proposal.aim, effects))
    mine, against = _colours(state, proposal, ruling)
    terms = Terms(
        name=ready.name,
        need=need,
        mine=mine,
        against=against,
        ties_succeed=_or(ruling.ties_succeed, ready.ties_succeed),
        effects=effects,
        per_token=_or(ruling.per_token, ready.per_token),
        if_outdrawn=ruling.if_outdrawn,
        secret=_or(ruling.secret, ready.secret),
        lethal=ruling.approve_killing,
        remark=ruling.remark,
    )
    return replace(proposal, terms=terms)


def _or(ruled: bool | None, usual: bool) -> bool:
    return usual if ruled is None else ruled


@command()
def accept_action(tx: Transaction, ruling: AcceptAction) -> None:
    proposal = take_up(tx, Proposal, ruling.request)
    if proposal.terms:
        raise Refused("It has been accepted already, and waits for its draw.", "SW10")
    ruled = terms_of(tx, proposal, ruling)
    if ruled.location != proposal.location:
        standing_place(tx, ruled.location)
    if ruled.terms and _kills(ruled.terms.effects) and ruled.terms.need < TOKENS_DRAWN:
        tx.disallow("A killing needs three tokens.", "SW8")
    target = ruled.aim.target
    proposal = tx.set(
        proposal,
        narration=ruled.narration,
        location=ruled.location,
        aim=ruled.aim,
        terms=ruled.terms,
        desk=tx.seat.id,
        awaits=(target,) if target else (),
        deadline=tx.now + house(tx).answer_seconds * SECOND if target else None,
    )
    if target:  # offered whether or not they hold a card, or it would show that they do (SW13)
        does = f"plays a Pulp Action against {name_of(tx, target)}, who may answer"
        played = Asked(name_of(tx, proposal.character), does, proposal.narration)
        tx.tell(played, proposal.character, target, *proposal.friends)
    else:
        resolve(tx, proposal)
