import pytest

from tablewright.content import load_scenario
from tests.support import pig
from tests.support.play import Play


@pytest.fixture
def play():
    return Play(pig.RULESET, load_scenario(pig.RULESET))
