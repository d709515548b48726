"""The draw that settles a Pulp Action, and what follows from it (SW10, SW11, SW13, SW14)."""

from tablewright.games.seven_worlds.mechanics.pulp import (
    DIFFICULTIES,
    TIE_DICE,
    TOKENS_DRAWN,
    draw_outcome,
    opposed_outcome,
)
from tablewright.games.seven_worlds.model import moments
from tablewright.games.seven_worlds.model.characters import Character, name_of, rating
from tablewright.games.seven_worlds.model.effects import Aim, Cause, Effects
from tablewright.games.seven_worlds.model.requests import Need, Proposal, Terms
from tablewright.games.seven_worlds.model.words import Attribute, listed
from tablewright.games.seven_worlds.model.worlds import Bag, world_at
from tablewright.games.seven_worlds.rules.characters import capture, wound
from tablewright.games.seven_worlds.rules.control.queue import settle, take_up
from tablewright.games.seven_worlds.rules.effects.apply import apply_effects
from tablewright.games.seven_worlds.rules.effects.checks import insist_on_known
from tablewright.games.seven_worlds.rules.effects.words import describe, names_in
from tablewright.games.seven_worlds.rules.powers import use_up
from tablewright.games.seven_worlds.rules.pulp.proposals import pulp_cards
from tablewright.kernel import Command, Fact, Refused, State, Sum, Term, Transaction, command


class DrawForAction(Command, frozen=True, tag="draw_for_action"):
    """Draw for an accepted Pulp Action. The last three fields are for one that was answered."""

    request: str
    target_passes: bool = False
    """The target has told Control that they will not answer."""
    answer_need: Need = 0
    answer_effects: Effects = ()
    attribute: Attribute = "charisma"
    """Added to the dice, if both sides qualify."""


class PulpResolved(Fact, frozen=True, tag="pulp_resolved"):
    rule = "SW10"
    reveals = True
    character: str
    name: str
    action: str
    narration: str
    world: str
    drawn: tuple[str, ...]
    success: bool
    answer: str = ""

    def text(self) -> str:
        answer = f" The answer: “{self.answer}”" if self.answer else ""
        outcome = "It succeeds!" if self.success else "It fails."
        draw = f"The bag of {self.world} gives {listed([*self.drawn])}."
        return f"{self.name}: “{self.narration}”{answer} {draw} {outcome}"


class TieRolled(Fact, frozen=True, tag="pulp_tie_rolled"):
    rule = "SW13"
    scores: tuple[Sum, Sum]

    def text(self) -> str:
        return (
            "Both qualify: " + " against ".join(f"{s.label} {s.total}" for s in self.scores) + "."
        )

    def sums(self) -> tuple[Sum, Sum]:
        return self.scores


def terms_in_words(terms: Terms) -> str:
    against = f" against {terms.against}" if terms.against else ""
    extras = (terms.ties_succeed and "ties succeed", terms.per_token and "for each token")
    draw = f"{DIFFICULTIES[terms.need]}: {terms.need} {terms.mine}{against}"
    return ", ".join((draw, *(extra for extra in extras if extra)))


@command()
def draw_for_action(tx: Transaction, draw: DrawForAction) -> None:
    proposal = take_up(tx, Proposal, draw.request)
    if proposal.terms and proposal.awaits and not draw.target_passes:
        tx.disallow(f"{name_of(tx, proposal.aim.target)} may still answer.", "SW13")
    insist_on_known(tx, draw.answer_effects)
    resolve(tx, proposal, draw)


def resolve(tx: Transaction, proposal: Proposal, draw: DrawForAction | None = None) -> None:
    terms, draw = proposal.terms, draw or DrawForAction(proposal.id)
    if terms is None:
        raise Refused("Control must accept it first.", "SW7")
    actor, target = tx.get(Character, proposal.character), proposal.aim.target
    world = world_at(tx, proposal.location)
    bag = {str(colour): count for colour, count in tx.get(Bag, world.id).tokens.items()}
    drawn = tx.draw(bag, TOKENS_DRAWN, f"The bag of {world.name}", actor.name)
    success, outdrawn = draw_outcome(
        drawn, terms.mine, terms.need, terms.against, terms.ties_succeed
    )
    ties: list[TieRolled] = []
    winner = "actor" if success else "neither"
    if proposal.answer and terms.against:
        winner = opposed_outcome(drawn, terms.mine, terms.need, terms.against, draw.answer_need)
        if winner == "dice":
            winner = _roll_off(tx, actor, tx.get(Character, target), draw.attribute, ties)

    players = (actor.id, target) if proposal.answer else (actor.id,)
    for player in players:  # the card is spent either way (SW10)
        for card in pulp_cards(tx, player)[:1]:
            use_up(tx, card)
    told = terms.name, proposal.narration, world.name, drawn, winner == "actor", proposal.answer
    audience = (*players, *proposal.friends) if terms.secret and not outdrawn else None
    tx.facts += [(fact, audience) for fact in (PulpResolved(actor.id, actor.name, *told), *ties)]
    does = describe(terms.effects, names_in(tx))
    result = f"Drew {listed([*drawn])}: {'success' if winner == 'actor' else 'failure'}."
    ruled = f"{terms.name}. {terms_in_words(terms)}.", does, result, terms.remark
    settle(tx, proposal, " ".join(filter(None, ruled)))

    if winner == "actor":
        times = max(drawn.count(terms.mine), 1) if terms.per_token else 1
        where = proposal.location, proposal.aim, proposal.friends
        cause = Cause(actor.id, terms.name, *where, times, lethal=terms.lethal)
        apply_effects(tx, terms.effects, cause, lenient=True)
    elif winner == "answerer":
        cause = Cause(target, "The answer", proposal.location, Aim(actor.id))
        apply_effects(tx, draw.answer_effects, cause, lenient=True)
    if outdrawn and not actor.dead:
        _pay_the_price(tx, proposal, terms)


def _roll_off(
    tx: Transaction, actor: Character, target: Character, attribute: Attribute, log: list[TieRolled]
) -> str:
    """2d6 and the attribute that Control picks, until the totals differ (SW13)."""

    def score(character: Character) -> Sum:
        roll = tx.roll(TIE_DICE, 6, "Tied Pulp Actions", character.name)
        bonus = Term(attribute.title(), rating(tx, character, attribute))
        return Sum(character.name, (Term.of(roll), bonus))

    while True:
        ours, theirs = score(actor), score(target)
        log.append(TieRolled((ours, theirs)))
        if ours.total != theirs.total:
            return "actor" if ours.total > theirs.total else "answerer"


def _pay_the_price(tx: Transaction, proposal: Proposal, terms: Terms) -> None:
    """An outdrawn actor is captured where it happened, or wounded if Control prefers (SW11)."""
    actor = tx.get(Character, proposal.character)
    if terms.if_outdrawn == "wound":
        wound(tx, actor, proposal.aim.target)
    else:
        capture(tx, tx.set(actor, location=proposal.location), proposal.aim.target)


@moments.unfinished
def actions_to_draw_for(state: State) -> list[str]:
    names = (name_of(state, proposal.character) for proposal in state.all(Proposal))
    return [f"{name}'s Pulp Action is in the queue, and will stay there." for name in names]
