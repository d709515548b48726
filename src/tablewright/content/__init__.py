"""Reading what people write: scenarios and the like, with errors that name file, line and cause."""

from tablewright.content.documents import BadContent, Document, did_you_mean
from tablewright.content.scenarios import load, load_scenario, read_scenario, scenario_from

__all__ = [
    "BadContent",
    "Document",
    "did_you_mean",
    "load",
    "load_scenario",
    "read_scenario",
    "scenario_from",
]
