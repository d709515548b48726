"""The manual's examples, run in order as a new organiser would."""

import re
import shlex
from itertools import product
from pathlib import Path

import pytest

from tablewright.catalogue import GAMES
from tablewright.content import load_scenario, scenario_from
from tablewright.content.exporting import as_workbook
from tablewright.games.seven_worlds.model.projects import Project, Research
from tablewright.games.seven_worlds.model.worlds import World
from tests.preparing import effect_tables
from tests.preparing.reading import pages_of
from tests.support.command_line import run, run_json
from tests.support.sign_ups import NAMES, sign_ups
from tests.support.spreadsheets import add_row, ods, separated, set_cell, sheets_of, xlsx

DOCS = Path(__file__).parents[2] / "docs"
BLOCK = re.compile(r'^```(\w+)(?: title="(.+?)")?\n(.*?)^```', re.M | re.S)


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def follow(page, by_hand=()):
    """Each comment in a shell block is a step that a person does, which `by_hand` stands for."""
    steps = iter(by_hand)
    for language, title, text in BLOCK.findall((DOCS / page).read_text(encoding="utf-8")):
        if title:
            Path(title).write_text(text, encoding="utf-8")
        for line in text.splitlines() if language == "sh" else ():
            if line.startswith("#"):
                next(steps)()
            elif not line.startswith("tablewright serve"):
                run(*shlex.split(line)[1:])
    assert next(steps, None) is None


def test_the_examples_of_scenarios_work():
    follow("scenarios.md")
    day = load_scenario(GAMES["seven-worlds"], "my-day")
    assert day.tracks[0].name == "Doomsday Dial"
    assert "moon-harpoon" in [project.id for project in day.projects]
    assert "The Cook" in [seat["name"] for seat in run_json("seats", "cellar.tablewright")]


def test_from_a_workbook_to_a_game_with_a_new_project(serve):
    def edit():
        sheets = sheets_of(Path("my-day.xlsx").read_bytes())
        set_cell(sheets["worlds"], "targol", "name", "Nuevo León")
        bonuses = "gain, tokens: {fuel: 2}"
        add_row(sheets["projects"], id="harpoon", name="Moon Harpoon", bonuses=bonuses)
        set_cell(sheets["roles"], "professor", "projects", "harpoon")
        Path("my-day.xlsx").write_bytes(xlsx(sheets))

    def sign_up():
        roles = [role["name"] for role in run_json("roles", "--players", 33)]
        Path("sign-ups.csv").write_bytes(separated(sign_ups(33, roles), ";", "utf-16"))

    follow("preparing.md", [edit, sign_up])

    assert "Moon Harpoon" in "".join(pages_of("papers/project-cards.pdf"))
    assert "Nuevo León" in pages_of("turn-1/state-of-play.pdf")[1]
    served = serve()
    served.inside(lambda: served.host.open(Path("day.tablewright")))
    assert served.state.get(World, "targol").name == "Nuevo León"
    assert served.state.get(Project, "harpoon").bonuses[0].tokens == {"fuel": 2}
    assert [held.project for held in served.state.where(Research, "owner", "professor")] == [
        "harpoon"
    ]
    assert "Moon Harpoon" in served.get("professor", "/api/view").text
    seats = [seat["name"] for seat in run_json("seats", "day.tablewright")]
    assert all(any(f"({name})" in seat for seat in seats) for name in NAMES[:33])


@pytest.mark.parametrize(
    ("game", "name"), [(game, name) for game in GAMES for name in GAMES[game].scenarios]
)
def test_each_built_in_scenario_comes_back_unchanged_from_every_format(game, name):
    run("scenario", game, "a.xlsx", "--from", name)
    sheets = sheets_of(Path("a.xlsx").read_bytes())
    Path("csv").mkdir()
    for sheet, rows in sheets.items():
        Path("csv", f"a - {sheet}.csv").write_bytes(separated(rows, ";"))
    Path("a.ods").write_bytes(ods(sheets))
    for source in ("a.xlsx", "csv", "a.ods"):
        assert load_scenario(GAMES[game], source) == load_scenario(GAMES[game], name), source
    assert run_json("check", "a.ods") | {"rows": {}} == {"game": game, "rows": {}, "notes": []}


PROSE = re.compile(
    r"name|title|blurb|brief|goals|about|agency|if full|otherwise|range|damage|boost|at"
)


@pytest.mark.parametrize("ruleset", GAMES.values(), ids=GAMES)
def test_ids_keys_and_choices_may_be_typed_in_capitals(ruleset):
    sheets = sheets_of(as_workbook(ruleset, load_scenario(ruleset)))
    del sheets["settings"]
    for headings, *rows in sheets.values():
        for row, (at, heading) in product(rows, enumerate(headings)):
            if not PROSE.fullmatch(heading) and not re.search("(name|text|amount): ", str(row[at])):
                row[at] = str(row[at]).upper()
    assert scenario_from(ruleset, {"a.xlsx": xlsx(sheets)}) == load_scenario(ruleset)


def test_check_knows_the_game_from_a_table_alone():
    Path("meteors.csv").write_text("turn,world,rating\n1,targol,9", encoding="utf-8")
    assert run_json("check", "meteors.csv")["game"] == "seven-worlds"
    Path("a.yaml").write_text("name: Mystery", encoding="utf-8")
    assert "not clear which game" in run("check", "a.yaml", status=2).errors


def test_a_failed_import_writes_nothing_and_nothing_is_overwritten():
    run("scenario", "seven-worlds", "day")
    Path("worlds.csv").write_text("id,name,pollution\ntargol,Targol,lots", encoding="utf-8")
    before = {path: path.read_bytes() for path in Path().rglob("*.*")}
    bad = run("scenario", "seven-worlds", "b", "--from", "day", "--from", "worlds.csv", status=2)
    assert "worlds.csv, line 2, column C: worlds > pollution" in bad.errors
    run("new", "seven-worlds", "b.tablewright", "--scenario", "worlds.csv", status=2)
    assert "already has files" in run("scenario", "grid-combat", "day", status=2).errors
    assert {path: path.read_bytes() for path in Path().rglob("*.*")} == before
    assert not Path("b").exists()


def test_the_tables_of_effects_are_current():
    written = effect_tables.PAGE.read_text(encoding="utf-8")
    assert written == effect_tables.page(), effect_tables.__doc__
