"""Exact odds, knowing nothing of any game. Games import what they need from here."""

from tablewright.odds.answers import (
    Answer,
    Column,
    Figure,
    Row,
    Table,
    amount,
    by_number,
    chance,
    decimal,
    percent,
)
from tablewright.odds.contests import Entrant, Telling, standings
from tablewright.odds.dice import Dice, Pool, parse_dice
from tablewright.odds.distribution import Distribution, certain, tally
from tablewright.odds.draws import best_of, draws
from tablewright.odds.forecasts import Forecast, forecast, with_odds
from tablewright.odds.questions import Number, Question, Questions, asked_as
from tablewright.odds.rolling import Step, itemised, roll_pool
from tablewright.odds.sums import compared, margins, totals

__all__ = [
    "Answer",
    "Column",
    "Dice",
    "Distribution",
    "Entrant",
    "Figure",
    "Forecast",
    "Number",
    "Pool",
    "Question",
    "Questions",
    "Row",
    "Step",
    "Table",
    "Telling",
    "amount",
    "asked_as",
    "best_of",
    "by_number",
    "certain",
    "chance",
    "compared",
    "decimal",
    "draws",
    "forecast",
    "itemised",
    "margins",
    "parse_dice",
    "percent",
    "roll_pool",
    "standings",
    "tally",
    "totals",
    "with_odds",
]
