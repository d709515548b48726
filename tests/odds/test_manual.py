"""What docs/odds.md shows is what happens."""

import doctest
import re
from pathlib import Path

import pytest

from tablewright.catalogue import GAMES
from tablewright.odds.asking import topics
from tests.odds.command_line import odds_json, run_odds

PAGE = Path(__file__).parents[2] / "docs" / "odds.md"
TEXT = PAGE.read_text(encoding="utf-8")


def block(language):
    return re.search(f"```{language}\n(.*?)```", TEXT, re.DOTALL)[1]


def test_the_command_prints_what_is_shown():
    command, output = block("console").split("\n", 1)
    assert run_odds(*command.split()[3:]).output == output


def test_the_python_runs():
    failed, tried = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert (failed, tried) == (0, 3)


def test_the_battle_file_is_read(tmp_path):
    (tmp_path / "battle.yaml").write_text(block("yaml"), encoding="utf-8")
    assert odds_json("battle", tmp_path / "battle.yaml")["bonuses"]["attacker_1"]["tech"] == "5"


@pytest.mark.parametrize("topic", [*topics(GAMES.values())], ids=lambda topic: topic.kind.name)
def test_every_flag_and_key_is_listed(topic):
    (row,) = (line for line in TEXT.splitlines() if line.startswith(f"| `{topic.kind.name}` |"))
    flags = {field.flag for field in topic.fields if field.name not in topic.kind.in_file}
    keys = topic.question(topic.kind.example).answer(topic.switches({})).data()
    assert set(re.findall(r"--[a-z-]+", row)) == flags
    assert set(re.findall(r"`([a-z_]+)`", row)) - {topic.kind.name} == set(keys)
