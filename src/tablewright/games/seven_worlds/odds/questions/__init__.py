"""The questions that the Seven Worlds odds answer with no game running."""

from tablewright.games.seven_worlds.model.settings import Switches
from tablewright.games.seven_worlds.odds.questions.battles import BattleQuestion
from tablewright.games.seven_worlds.odds.questions.duels import DuelQuestion
from tablewright.games.seven_worlds.odds.questions.meteors import MeteorQuestion
from tablewright.games.seven_worlds.odds.questions.pulp import OpposedPulpQuestion, PulpQuestion
from tablewright.games.seven_worlds.odds.questions.science import ScienceQuestion, ZingQuestion
from tablewright.odds import Questions

QUESTIONS = Questions(
    Switches,
    (
        BattleQuestion,
        DuelQuestion,
        MeteorQuestion,
        ScienceQuestion,
        ZingQuestion,
        PulpQuestion,
        OpposedPulpQuestion,
    ),
)
