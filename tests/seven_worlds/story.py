"""Short ways for tests to play Pulp Actions and apply effects."""

from tablewright.games.seven_worlds.model.effects import Aim
from tablewright.games.seven_worlds.model.projects import Research
from tablewright.games.seven_worlds.model.requests import Proposal
from tablewright.games.seven_worlds.rules.control.changes import Intervene
from tablewright.games.seven_worlds.rules.pulp.draws import DrawForAction
from tablewright.games.seven_worlds.rules.pulp.proposals import ProposeAction, pulp_cards
from tablewright.games.seven_worlds.rules.pulp.terms import AcceptAction
from tablewright.games.seven_worlds.views.desk.previews import PreviewRuling

COLOURS = {"W": "white", "K": "black", "B": "blue", "O": "orange"}
NO_AIM = Aim()


def drawn(letters):
    return [COLOURS[letter] for letter in letters]


def cards(game, who):
    return sum(card.uses for card in pulp_cards(game.state, who))


def propose(game, who, narration="A daring plan", **fields):
    game.do(who, ProposeAction(who, narration, **fields))
    return game.state.all(Proposal)[-1].id


def accept(game, id, letters, *dice, **ruling):
    """Accept a proposal and draw these tokens for it. No target answers."""
    script = [drawn(letters), *dice]
    trial = game.viewer("referee").ask(PreviewRuling(AcceptAction(id, **ruling)))
    game.do("referee", AcceptAction(id, **ruling), () if trial.target else script)
    if trial.target:
        game.do("referee", DrawForAction(id, target_passes=True), script)


def attempt(game, who, letters, *dice, target="", **ruling):
    accept(game, propose(game, who, target=target), letters, *dice, **ruling)


def intervene(game, who, *effects, aim=NO_AIM, dice=(), **fields):
    order = Intervene("The test needs it", effects, (who,) if who else (), aim, **fields)
    return game.do("referee", order, dice)


def research_of(game, who, project):
    return next(
        card for card in game.state.where(Research, "owner", who) if card.project == project
    )
