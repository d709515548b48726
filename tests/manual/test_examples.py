"""The examples that stand alone."""

from pathlib import Path

from tablewright.catalogue import GAMES
from tablewright.content import load_scenario
from tablewright.games.grid_combat.grid import Grid
from tests.manual.pages import example
from tests.support.command_line import run


def names_after(page):
    names = {}
    exec(example(page, "python"), names)
    return names


def test_the_python_api_plays_a_game_and_keeps_it():
    names_after("api.md")
    assert "Hail Taran!" in run("log", "day.tablewright").output


def test_a_simulation_runs_from_python():
    assert names_after("simulation.md")["summary"]["games"] == 20


def test_the_drawn_map_is_read():
    Path("map.yaml").write_text("name: Drawn\n" + example("maps.md", "yaml"), encoding="utf-8")
    grid = Grid.of(load_scenario(GAMES["grid-combat"], "map.yaml").map)
    assert (grid.width, grid.height) == (6, 3)
    assert grid.floor(2, 2, 1) == 4
