"""A quick share of `scripts/soak.py`. Each game's own tests see that every command is used."""

import pytest

from scripts.soak import soak


@pytest.mark.parametrize(
    ("game", "numbers"), [("grid-combat", range(14)), ("seven-worlds", [1, 2])]
)
def test_nothing_goes_wrong(game, numbers):
    commands, faults = soak(game, numbers)
    assert faults == []
    assert commands.total() > 5000
