"""A bot at Control's desk. It keeps the day moving, and rules by the book."""

from collections.abc import Iterator
from random import Random
from typing import Any

from tablewright.bots import Bot, Sight, glance, pick
from tablewright.games.seven_worlds.model.characters import Character
from tablewright.games.seven_worlds.model.effects import Aim, Modify
from tablewright.games.seven_worlds.model.modifiers import RollBonus
from tablewright.games.seven_worlds.model.requests import Doom, Draft, Proposal, Request
from tablewright.games.seven_worlds.model.society import Speech
from tablewright.games.seven_worlds.model.turns import Turn
from tablewright.games.seven_worlds.model.words import LOYALTIES
from tablewright.games.seven_worlds.model.worlds import Region
from tablewright.games.seven_worlds.rules import propaganda
from tablewright.games.seven_worlds.rules.control.ending import DestroyWorld
from tablewright.games.seven_worlds.rules.control.newcomers import ReturnToLife
from tablewright.games.seven_worlds.rules.control.queue import RefuseRequest, requests
from tablewright.games.seven_worlds.rules.effects.aims import aims_needed, candidates
from tablewright.games.seven_worlds.rules.effects.subjects import standing_worlds
from tablewright.games.seven_worlds.rules.pulp.draws import DrawForAction
from tablewright.games.seven_worlds.rules.pulp.ready import READY, ready_effect
from tablewright.games.seven_worlds.rules.pulp.terms import AcceptAction, fitting_colours
from tablewright.games.seven_worlds.rules.science.open_projects import ApproveProject
from tablewright.games.seven_worlds.rules.turns import NextPhase
from tablewright.kernel import MINUTE, SECOND, Command, Seat, State

_FEWEST_WORLDS = 4  # it spares the rest, so that there is still a game
_SURE = (NextPhase, DrawForAction, RefuseRequest, propaganda.TallySpotlight)
_MODEST_INVENTION = (Modify(RollBonus("meteor", 1)),)
_LEFT_TO_CONTROL = {
    ready.id: [
        (field, need)
        for field, need in aims_needed(ready.effects).items()
        if field not in ("target", "region", "world")
    ]
    for ready in READY
}


class Control(Bot):
    pause = 20 * SECOND

    def act(self, sight: Sight) -> Command | None:
        for option in _options(sight, sight.now, self.rng):
            if type(option) in _SURE or sight.allows(option):
                return option
        return None


@glance
def _options(state: State, desk: Seat, now: int, rng: Random) -> Iterator[Command]:
    """What to do, best first. Control may know everything."""
    turn = state.one(Turn)
    if turn.status == "time_called" or (turn.status == "break" and turn.deadline is None):
        yield from _before_going_on(state, turn)
        yield NextPhase(turn.step)
    for request in requests(state, (Proposal, Draft, Doom)):  # petitions are the Emperor's
        if request.desk in ("", desk.id):
            yield from _rulings(state, request, now, rng)
    if turn.is_open("propaganda"):
        tallied = propaganda.spotlight_now(state).mentions
        for speech in state.all(Speech):
            if speech.deadline and speech.character not in tallied:
                yield propaganda.TallySpotlight(speech.character, rng.randint(1, 6))


def _before_going_on(state: State, turn: Turn) -> Iterator[Command]:
    if turn.phase == "propaganda":
        yield propaganda.AwardSpotlight()
        for character in state.all(Character):
            if character.dead:
                yield ReturnToLife(character.id)


def _rulings(state: State, request: Request, now: int, rng: Random) -> Iterator[Command]:
    match request:
        case Proposal(awaits=(_, *_)) if request.terms or now < request.since + MINUTE:
            return
        case Proposal(terms=None):
            yield _accept(state, request, rng)
        case Proposal():
            yield DrawForAction(request.id)
        case Draft():
            yield ApproveProject(request.id, _MODEST_INVENTION)
        case Doom():
            others = [world for world in standing_worlds(state) if world.id != request.world]
            if len(others) >= _FEWEST_WORLDS:
                reason = f"{request.by} is carried out."
                yield DestroyWorld(reason, request.world, pick(rng, others).id)
    yield RefuseRequest(request.id, "That cannot be done as things stand.")


def _accept(state: State, proposal: Proposal, rng: Random) -> AcceptAction:
    ready = ready_effect(proposal.suggestion or "event")
    aim: dict[str, Any] = {}
    for field, need in _LEFT_TO_CONTROL[ready.id]:
        if options := candidates(state, proposal.character, need):
            aim[field] = pick(rng, options).id
    actor, target = state.get(Character, proposal.character), proposal.aim.target
    world = state.get(Region, proposal.location).world
    mine, against = fitting_colours(actor, state.find(Character, target), world)
    mine = mine or pick(rng, [colour for colour in LOYALTIES if colour != against])
    if target:
        against = against or pick(rng, [colour for colour in LOYALTIES if colour != mine])
    return AcceptAction(proposal.id, ready.id, aim=Aim(target, **aim), mine=mine, against=against)
