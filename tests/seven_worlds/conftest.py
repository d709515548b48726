import pytest

from tests.seven_worlds.hall import Hall


@pytest.fixture
def game():
    """The small scenario, as turn 1's Warlord Phase begins."""
    return Hall()
