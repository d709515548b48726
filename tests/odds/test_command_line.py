import json
import subprocess
import sys
from fractions import Fraction

import pytest

from tablewright import Malformed, odds_of
from tablewright.odds import percent
from tests.odds.command_line import odds_json, run_odds

REBEL = {"faction": "rebels", "charisma": 1, "units": [{"yellow": 3, "white": 2}]}
GUARD = {"faction": "emperor", "tactics": 2, "present": False, "units": [{"black": 4}]}


@pytest.fixture
def battle(tmp_path):
    def write(attackers=(REBEL,), defenders=(GUARD,)):
        path = tmp_path / "battle.json"
        path.write_text(json.dumps({"attackers": attackers, "defenders": defenders}, indent=1))
        return path

    return write


def test_a_table_has_percentages_fractions_and_bars():
    status, out, _ = run_odds("test", "--bonus", "-1", "--tn", "6")
    assert status == 0
    assert out.splitlines()[:3] == [
        "2d6-1 against TN 6",
        "",
        "  Success  58.3%  7/12  " + "█" * 17 + "▌",
    ]


def test_a_value_may_start_with_a_minus():
    assert odds_json("attack", "--damage", "-1+2D6", "--defense", "−1")["mean"] == "7"


def test_json_is_what_python_gives_with_fractions_as_text():
    asked = odds_json("pulp", "--bag", "White = 2, black=1", "--mine", "WHITE", "--need", "2")
    assert (asked["success"], asked["by_need"]["3"]) == ("1", "0")
    answer = odds_of("pulp", bag={"white": 2, "black": 1}, mine="white", need=2)
    assert json.loads(json.dumps(answer, default=str)) == asked
    assert isinstance(answer["success"], Fraction)


def test_a_battle_file_may_be_yaml_and_have_modifiers(tmp_path):
    path = tmp_path / "battle.yaml"
    path.write_text(
        """
attackers:
  - name: Flash
    faction: Rebels
    units: [{white: 2}]
    modifiers:
      - {change: roll_bonus, roll: battle, amount: 11, card: ambush}
      - {change: new_card, card: {id: ambush, name: Ambush}}
defenders:
  - {faction: emperor, present: no, tactics: 5, units: [{black: 2}]}
"""
    )
    assert odds_json("battle", path, "--card", "Ambush")["attacker"] == "1"
    whole = odds_json("battle", path, "--max-delays", "0")
    assert (whole["locked"], whole["bonuses"]["defender_1"]["tactics"]) == ("1/4", "0")
    assert "Flash: +11 to Ambush battle rolls." in run_odds("battle", path)[1]


def test_sw47_the_casualties_switch_spares_the_winner(battle):
    file = battle([REBEL | {"bonus": 20}])
    both, losers = (
        odds_json("battle", file, "--card", "chance", "--switch", f"casualties={casualties}")
        for casualties in ("both", "losers")
    )
    assert (both["attacker_losses"], losers["attacker_losses"]) == ("5/2", "0")
    assert both["defender_losses"] == losers["defender_losses"] == "43/18"


DUEL = "duel --attacker 1 --defender 0 --attacker-stake kill --defender-stake"
PULP = "pulp --mine white --need 1 --bag"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("dual", "Did you mean 'duel'?"),
        ("test --bonus 1", "--tn"),
        ("test --bonus one --tn 9", "--bonus: expected a whole number, not 'one'"),
        ("test --bonus 1 --tn 9 --boons -1", "--boons: expected at least 0"),
        ("test --bonus 1 --tn 9 --boons 101", "--boons: expected at most 100"),
        (f"{DUEL} maim", "--defender-stake: 'maim' is not known"),
        (f"{PULP} white=1,black=1", "--bag: 3 tokens are drawn, and the bag has 2 tokens"),
        (f"{PULP} white=4,red=2", "'red' is not known"),
        (f"{PULP} white=4,white=2", "white is given twice"),
        (f"{PULP} white", "expected counts such as"),
        (f"{PULP} white=5,black=-1", "expected at least 0"),
        (f"{PULP} white=5 --against white", "never compared with itself"),
        ("science --dice 101", "--dice: expected at most 100"),
        ("science --dice 4 --filled 2,7", "--filled: expected at most 6, not 7"),
        ("meteor --strength 0 --rating 9", "--strength: expected at least 1"),
        ("meteor --strength 2 --rating 9 --switch meteor_tie", "expected NAME=VALUE"),
        ("meteor --strength 2 --rating 9 --switch meteor_tie=never", "both, destroy"),
        ("meteor --strength 2 --rating 9 --switch critical=total", "critical: there is no such"),
        ("attack --defense 1 --damage 101d6", "--damage: The limit is 100 dice"),
        ("attack --defense 1 --damage 99d6 --banes 2", "limit is 100 dice, and this has 101"),
        ("attack --defense 1 --damage 2d6x", "'2d6x' is neither dice nor a number"),
        ("battle nowhere.json", "nowhere.json"),
        ("battle FILE --card atrition", "Did you mean 'attrition'?"),
        ("battle FILE --card romance", "Romance settles nothing"),
        ("battle FILE --card tech --delays 99", "--delays: expected at most 98"),
        ("battle FILE --delays 97", "limit is 100 dice for each player, and this has 102"),
    ],
)
def test_bad_input_names_its_cause(words, cause, battle):
    status, out, err = run_odds(*(battle() if w == "FILE" else w for w in words.split()), "--json")
    assert (status, out) == (2, "")
    assert cause in err


@pytest.mark.parametrize(
    ("attackers", "cause"),
    [
        ([], "line 2: attackers: this may not be empty"),
        ([REBEL | {"faction": "rebel"}], "line 4: attackers > faction: 'rebel' is not known"),
        ([REBEL | {"units": [{"white": 0}]}], "a unit needs at least one cube"),
        ([REBEL | {"units": [{"green": 1, "blue": 1}]}], "'green' is not known"),
        ([REBEL] * 31, "at most 30 entries"),
    ],
)
def test_a_bad_battle_file_names_its_one_fault(attackers, cause, battle):
    status, _, err = run_odds("battle", battle(attackers))
    assert status == 2
    assert cause in err
    assert len(err.splitlines()) == 1


def test_too_big_a_battle_is_refused_with_the_limit(battle):
    status, _, err = run_odds("battle", battle([REBEL] * 30, [GUARD] * 30), "--max-delays", "12")
    assert status == 2
    assert "The limit is 16,000 dice" in err


def test_python_errors_name_the_keyword():
    with pytest.raises(Malformed, match=r"bonnus: there is no such key\. Did you mean 'bonus'"):
        odds_of("test", bonnus=1, tn=9)


def test_help_lists_every_question():
    status, out, _ = run_odds()
    assert status == 0
    assert {"battle", "opposed-pulp", "zing", "attack"} <= set(out.split())


def test_a_question_loads_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "tablewright", "odds", "test"]
    done = subprocess.run([*command, "--bonus=1", "--tn=9"], capture_output=True, check=True)
    loaded = {line.split("|")[-1].strip() for line in done.stderr.decode().splitlines()}
    assert "tablewright.odds.sums" in loaded
    assert not loaded & {"starlette", "jinja2", "scipy", "matplotlib", "PIL", "typst"}


@pytest.mark.parametrize(
    ("chance", "shown"),
    [(0, "0%"), (1, "100%"), ("1/1000", "<1%"), ("999/1000", ">99%"), ("7/12", "58%")],
)
def test_only_the_impossible_is_0_and_only_the_certain_100(chance, shown):
    assert percent(Fraction(chance)) == shown
