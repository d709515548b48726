"""Random moves in travel, Pulp Actions, Council, Propaganda and Romance."""

from tablewright.games.seven_worlds.bots.haphazard.player import Move, Whim
from tablewright.games.seven_worlds.model.bases import Base, Design
from tablewright.games.seven_worlds.model.requests import Petition, Proposal
from tablewright.games.seven_worlds.model.society import Courtship
from tablewright.games.seven_worlds.model.words import FACTIONS
from tablewright.games.seven_worlds.model.worlds import World
from tablewright.games.seven_worlds.rules import council, permissions, romance
from tablewright.games.seven_worlds.rules.characters import DeclareFaction, Release
from tablewright.games.seven_worlds.rules.control.queue import WithdrawRequest
from tablewright.games.seven_worlds.rules.economy.upkeep import Condemn
from tablewright.games.seven_worlds.rules.moves import Travel
from tablewright.games.seven_worlds.rules.propaganda import AskToSpeak, EndSpeech
from tablewright.games.seven_worlds.rules.pulp import proposals
from tablewright.games.seven_worlds.rules.pulp.ready import READY
from tablewright.kernel import Command

_WORDS = "Something unexpected happens."
_OTHER_FACTIONS = {one: [other for other in FACTIONS if other != one] for one in FACTIONS}


def travel(whim: Whim) -> Command | None:
    to = whim.somewhere()
    return Travel(whim.my.id, to.id) if to and whim.my.can_travel_to(to) else None


def declare_faction(whim: Whim) -> Command | None:
    me = whim.my.me
    return DeclareFaction(me.id, whim.pick(_OTHER_FACTIONS[me.next_faction or me.faction]))


def release(whim: Whim) -> Command | None:
    captives = whim.my.captives()
    return Release(whim.my.id, whim.pick(captives)) if captives else None


def propose_action(whim: Whim) -> Command | None:
    my = whim.my
    if not my.cards() or my.pulp_actions() < 1 or not (place := whim.somewhere()):
        return None
    target, friend = (whim.someone() if whim.toss() else None for _ in range(2))
    asked = target.id if target else "", (friend.id,) if friend else (), whim.pick(READY).id
    return proposals.ProposeAction(my.id, _WORDS, place.id, *asked)


def _proposal(whim: Whim, *, accepted: bool) -> Proposal | None:
    asking = whim.my.asked_of_me(Proposal)
    return next((proposal for proposal in asking if bool(proposal.terms) == accepted), None)


def join_action(whim: Whim) -> Command | None:
    proposal = _proposal(whim, accepted=False)
    return proposals.JoinAction(whim.my.id, proposal.id, whim.toss()) if proposal else None


def answer_action(whim: Whim) -> Command | None:
    proposal = _proposal(whim, accepted=True) if whim.my.pulp_actions() > 0 else None
    return proposals.AnswerAction(whim.my.id, proposal.id, _WORDS) if proposal else None


def let_pass(whim: Whim) -> Command | None:
    proposal = _proposal(whim, accepted=True)
    return proposals.LetPass(whim.my.id, proposal.id) if proposal else None


def withdraw_request(whim: Whim) -> Command | None:
    waiting = whim.my.requests()
    return WithdrawRequest(whim.my.id, whim.pick(waiting)) if waiting else None


def petition(whim: Whim) -> Command | None:
    my = whim.my
    if my.is_petitioning():
        return None
    if whim.toss() and (designs := my.all(Design)):
        return council.PetitionEmperor(my.id, _WORDS, design=whim.pick(designs).id)
    return council.PetitionEmperor(my.id, _WORDS, whim.up_to(10))


def grant_petition(whim: Whim) -> Command | None:
    asked = whim.my.all(Petition)
    grant = council.GrantPetition(whim.my.id, whim.pick(asked).id) if asked else None
    return whim.if_allowed(grant) if grant else None


def refuse_petition(whim: Whim) -> Command | None:
    asked = whim.my.all(Petition)
    return council.RefusePetition(whim.my.id, whim.pick(asked).id) if asked else None


def permit(whim: Whim) -> Command | None:
    bases, to = whim.my.all(Base), whim.someone()
    base = whim.pick(bases) if bases else None
    if not (to and base) or base.owner == to.id:
        return None
    return permissions.Permit(whim.my.id, to.id, base.id)


def condemn(whim: Whim) -> Command | None:
    worlds = [world.id for world in whim.my.all(World) if world.pollution and not world.destroyed]
    return whim.if_allowed(Condemn(whim.my.id, whim.pick(worlds))) if worlds else None


def ask_to_speak(whim: Whim) -> Command | None:
    return None if whim.my.is_to_speak() else AskToSpeak(whim.my.id)


def end_speech(whim: Whim) -> Command | None:
    return EndSpeech(whim.my.id) if whim.my.is_to_speak() else None


def court(whim: Whim) -> Command | None:
    my = whim.my
    other = whim.someone() if my.takes_part_in_romance() else None
    if not other or my.is_courting(other.id) or other.id in my.partners():
        return None
    return romance.Court(my.id, other.id, "bond" if whim.toss() else "rivalry")


def answer_courtship(whim: Whim) -> Command | None:
    offer = whim.pick(whim.my.asked_of_me(Courtship))
    return romance.AnswerCourtship(whim.my.id, offer.id, whim.my.can_accept(offer) and whim.toss())


def end_romance(whim: Whim) -> Command | None:
    partners = whim.my.partners()
    return romance.EndRomance(whim.my.id, whim.pick(partners)) if partners else None


def choose_romance(whim: Whim) -> Command | None:
    return romance.ChooseRomance(whim.my.id, not whim.my.takes_part_in_romance())


ANSWERS: dict[type, tuple[Move, ...]] = {
    Proposal: (join_action, answer_action, let_pass),
    Courtship: (answer_courtship,),
}
