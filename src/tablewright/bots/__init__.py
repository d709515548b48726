"""How a game offers bots, says who acts when, and measures itself. Games import these from here."""

from tablewright.bots.bot import Actor, Bot, pick, pick_evenly
from tablewright.bots.figures import Estimate, Figures, FloorPlan, Measure, Meter, Results
from tablewright.bots.rehearsal import Headcount, Rehearsal, rehearsal_of
from tablewright.bots.sight import Sight, glance

__all__ = [
    "Actor",
    "Bot",
    "Estimate",
    "Figures",
    "FloorPlan",
    "Headcount",
    "Measure",
    "Meter",
    "Rehearsal",
    "Results",
    "Sight",
    "glance",
    "pick",
    "pick_evenly",
    "rehearsal_of",
]
