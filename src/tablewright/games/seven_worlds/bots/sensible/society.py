"""A sensible player's plots, petitions, speeches and friendships."""

from typing import Final

from tablewright.games.seven_worlds.bots.sensible.mind import Mind
from tablewright.games.seven_worlds.model.bases import Base, Design
from tablewright.games.seven_worlds.model.characters import Character
from tablewright.games.seven_worlds.model.requests import Doom, Petition, Proposal
from tablewright.games.seven_worlds.model.society import Courtship, Speech
from tablewright.games.seven_worlds.model.units import Unit
from tablewright.games.seven_worlds.model.words import RP
from tablewright.games.seven_worlds.model.worlds import Region, World
from tablewright.games.seven_worlds.rules import council, permissions, romance
from tablewright.games.seven_worlds.rules.characters import DeclareFaction, Release
from tablewright.games.seven_worlds.rules.economy.upkeep import Condemn
from tablewright.games.seven_worlds.rules.propaganda import AskToSpeak
from tablewright.games.seven_worlds.rules.pulp import proposals
from tablewright.kernel import Command

# By faction: a ready effect, whether it has a target, and the story told to Control.
_PLOTS: Final = {
    "rebels": (
        ("bomb", True, "Dressed as a mechanic, I hide a bomb behind the cocktail cabinet."),
        ("sabotage", True, "I climb the great flywheel with a crowbar in my teeth."),
        ("steal_tokens", True, "We hold up the payroll monorail, and apologise to the guard."),
        ("secret_base", False, "Behind the waterfall there is a cave, and in the cave a kettle."),
    ),
    "emperor": (
        ("capture_trap", True, "I have the welcome mat moved over the trapdoor."),
        ("spy", True, "The potted palm in their office is my second-best agent."),
        ("guards", False, "I double the guard, and tell them to look up occasionally."),
    ),
    "nobles": (
        ("event", False, "I give a masked ball, at which everyone is somebody else."),
        ("hits", True, "I have the cook put something in their troops' soup."),
        ("guards", False, "I have the moat restocked."),
    ),
    "guilds": (
        ("free_build", False, "The night shift runs off a few more, and the clock is put back."),
        ("steal_research", True, "I come to read the meter, with a very small camera."),
        ("steal_tokens", True, "I send them an invoice so dull that it is paid unread."),
    ),
}
_POOR = 5


def plot(mind: Mind) -> Command | None:
    my = mind.my
    if not mind.dares() or my.pulp_actions() < 1 or not (one := mind.pick(_PLOTS[my.me.faction])):
        return None
    ready, has_target, story = one
    if not has_target:
        return proposals.ProposeAction(my.id, story, suggestion=ready)
    foes = mind.others(mind.is_foe) or mind.others(lambda other: not mind.is_friend(other))
    foe, friend = mind.pick(foes), mind.pick(mind.others(mind.is_friend))
    friends = (friend.id,) if friend and mind.chance(0.3) else ()
    return (
        proposals.ProposeAction(my.id, story, foe.location, foe.id, friends, ready) if foe else None
    )


def get_out_of_it(mind: Mind) -> Command | None:
    """A Saving Throw, against captivity or death."""
    my = mind.my
    if my.pulp_actions() < 1 or my.awaits_a_ruling():
        return None
    escape = proposals.ProposeAction(my.id, "With one bound, I am free.", suggestion="escape")
    return escape if my.allows(escape) else None


def answer_plot(mind: Mind, proposal: Proposal) -> Command:
    my = mind.my
    if not proposal.terms:
        joins = mind.is_friend(my.get(Character, proposal.character))
        return proposals.JoinAction(my.id, proposal.id, joins)
    if my.pulp_actions() > 0 and mind.chance(0.5):
        return proposals.AnswerAction(my.id, proposal.id, "I have been expecting this.")
    return proposals.LetPass(my.id, proposal.id)


def release(mind: Mind) -> Command | None:
    my = mind.my
    captives = mind.others(lambda other: other.captor == my.id and not mind.is_foe(other))
    return Release(my.id, captives[0].id) if captives else None


def petition(mind: Mind) -> Command | None:
    my, me = mind.my, mind.my.me
    if me.role == "emperor" or my.where(Petition, "character", my.id):
        return None
    if my.has(RP) < _POOR and (me.role == "minister" or mind.chance(0.2)):
        return council.PetitionEmperor(my.id, "A modest budget, O Terrible One.", 8)
    landless = not my.bases() and not my.get(Region, me.location).holder
    designs = [design for design in my.all(Design) if design.kind == me.role]
    if landless and mind.chance(0.3) and (design := mind.pick(designs)):
        return council.PetitionEmperor(my.id, "A little place of my own.", design=design.id)
    return None


def answer_petition(mind: Mind, asked: Petition) -> Command | None:
    """The Emperor spreads his treasury over the day, and gives nothing to Rebels."""
    my = mind.my
    if not (my.able and my.turn.is_open("council")):
        return None
    petitioner = my.get(Character, asked.character)
    budget = min(asked.rp, my.has(RP) // (2 * my.turns_left))
    favoured = petitioner.role == "minister" or (not mind.is_foe(petitioner) and mind.chance(0.5))
    grant = council.GrantPetition(my.id, asked.id, budget)
    if favoured and (budget or not asked.rp) and my.allows(grant):
        return grant
    return council.RefusePetition(my.id, asked.id)


def license_a_war(mind: Mind) -> Command | None:
    """A Minister sets someone with an army on a neighbour of another faction."""
    my = mind.my
    if my.me.role != "minister" or not mind.dares() or not (base := mind.pick(my.all(Base))):
        return None
    owner, world = my.get(Character, base.owner or my.id), my.world_at(base.region)
    armed = {
        unit.owner for unit in my.all(Unit) if unit.rocket or my.world_at(unit.location) == world
    }
    rivals = mind.others(lambda c: c.id in armed and c.faction not in ("rebels", owner.faction))
    rival = mind.pick(rivals) if owner.faction != my.me.faction else None
    return permissions.Permit(my.id, rival.id, base.id) if rival else None


def condemn(mind: Mind) -> Command | None:
    my = mind.my
    if my.me.role != "emperor" or my.all(Doom):
        return None
    for world in my.all(World):
        spared = world.capital or world.destroyed
        if not spared and world.pollution >= 3 * mind.temperament.smog:
            return Condemn(my.id, world.id)
    return None


def speak(mind: Mind) -> Command | None:
    my = mind.my
    keen = mind.chance(0.1 * my.me.charisma) and not my.where(Speech, "character", my.id)
    return AskToSpeak(my.id) if keen else None


def waver(mind: Mind) -> Command | None:
    """Now and then, someone on neither side takes one."""
    me = mind.my.me
    if me.faction in ("emperor", "rebels") or me.next_faction or not mind.chance(0.03):
        return None
    return DeclareFaction(me.id, "rebels" if mind.dares() else "emperor")


def court(mind: Mind) -> Command | None:
    my = mind.my
    if not (mind.chance(0.15) and my.takes_part_in_romance()):
        return None
    spoken_for = (*my.partners(), *my.courting())
    other = mind.pick(mind.others(lambda other: other.id not in spoken_for))
    return (
        romance.Court(my.id, other.id, "rivalry" if mind.is_foe(other) else "bond")
        if other
        else None
    )


def answer_courtship(mind: Mind, offer: Courtship) -> Command:
    accepts = mind.my.can_accept(offer) and mind.chance(0.5)
    return romance.AnswerCourtship(mind.my.id, offer.id, accepts)
