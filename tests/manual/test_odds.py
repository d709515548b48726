"""What docs/odds.md shows is what happens."""

import doctest
import re

import pytest

from tablewright.catalogue import GAMES
from tablewright.odds.asking import topics
from tests.manual.pages import DOCS, example, read
from tests.odds.command_line import odds_json, run_odds

PAGE = "odds.md"


def test_the_command_prints_what_is_shown():
    command, output = example(PAGE, "console").split("\n", 1)
    assert run_odds(*command.split()[3:]).output == output


def test_the_python_runs():
    failed, tried = doctest.testfile(str(DOCS / PAGE), module_relative=False, encoding="utf-8")
    assert (failed, tried) == (0, 3)


def test_the_battle_file_is_read(tmp_path):
    (tmp_path / "battle.yaml").write_text(example(PAGE, "yaml"), encoding="utf-8")
    assert odds_json("battle", tmp_path / "battle.yaml")["bonuses"]["attacker_1"]["tech"] == "5"


@pytest.mark.parametrize("topic", [*topics(GAMES.values())], ids=lambda topic: topic.kind.name)
def test_every_flag_and_key_is_listed(topic):
    (row,) = (
        line for line in read(PAGE).splitlines() if line.startswith(f"| `{topic.kind.name}` |")
    )
    flags = {field.flag for field in topic.fields if field.name not in topic.kind.in_file}
    keys = topic.question(topic.kind.example).answer(topic.switches({})).data()
    assert set(re.findall(r"--[a-z-]+", row)) == flags
    assert set(re.findall(r"`([a-z_]+)`", row)) - {topic.kind.name} == set(keys)
