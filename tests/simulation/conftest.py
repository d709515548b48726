import pytest

from tablewright.content import load_scenario
from tablewright.simulation.setup import Setup
from tests.support import pig


@pytest.fixture
def parlour():
    return Setup.of(pig.RULESET, scenario=load_scenario(pig.RULESET))
