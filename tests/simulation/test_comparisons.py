import pytest

from tablewright.kernel import Malformed
from tablewright.simulation.changes import changed, values_in
from tablewright.simulation.plan import plan
from tablewright.simulation.summary import as_json


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("1..3", "1 2 3"),
        ("-2 .. 7:4", "-2 2 6"),
        ("0.1..0.3:0.1", "0.1 0.2 0.3"),
        ("on, off,on", "on off"),
    ],
)
def test_the_values_of_a_sweep(text, values):
    assert values_in(text) == values.split()


@pytest.mark.parametrize("text", ["5..1", "1..5:0", "1..999999999", "7", ","])
def test_a_sweep_needs_a_few_values(text):
    with pytest.raises(Malformed):
        values_in(text)


def test_a_change_leaves_the_rest_alone(parlour):
    assert changed(parlour, "gamblers.2", "di").scenario.gamblers == ("ann", "di", "cy")
    assert changed(parlour, "Coins", "9").scenario.coins == 9
    assert parlour.scenario.coins == 5


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ({"sweep": "coin=1..3"}, "coin=1: there is no 'coin'. Did you mean 'coins'?"),
        ({"sweep": "coins=-1..3"}, "coins=-1: coins: expected at least 0"),
        ({"sweep": "coins=40,60"}, "nothing to simulate"),
        ({"sweep": "coins"}, "Expected PATH=VALUE"),
        ({"compare": ["coins.gold=1"]}, "nothing called 'gold' inside 5"),
        ({"changes": ["gamblers.4=di"]}, "Expected one of: 1, 2, 3"),
        ({"sweep": "bots=default,brave"}, "no bot called 'brave'"),
        ({"sweep": "coins=1,2", "compare": ["coins=3"]}, "not several"),
        ({"find": "goblin"}, "no opponents"),
    ],
)
def test_a_bad_path_or_value_fails_at_once(parlour, question, cause):
    with pytest.raises(Malformed) as caught:
        plan(parlour, 10, **question)
    assert cause in caught.value.message


def test_seeds_are_paired_so_no_change_makes_no_difference(parlour):
    found = as_json(plan(parlour, 40, 0, compare=["coins=5"]).run())
    change = found["variants"][1]["differences"]["throws"]
    assert (change["least"], change["most"]) == (0, 0)
    assert "no difference" in found["findings"][0]


def test_a_sweep_gives_each_difference_with_its_interval(parlour):
    found = as_json(plan(parlour, 60, 0, sweep="coins=0..40:20").run())
    first, second, third = found["variants"]
    assert [it["name"] for it in found["variants"]] == ["coins=0", "coins=20", "coins=40"]
    change = third["differences"]["throws"]
    means = [it["results"]["throws"]["mean"] for it in (first, third)]
    assert change["mean"] == pytest.approx(means[1] - means[0])
    assert change["high"] < second["differences"]["throws"]["high"] < 0
    assert found["findings"][1].startswith("With coins=40 instead of 0, “Throws” falls: −")
