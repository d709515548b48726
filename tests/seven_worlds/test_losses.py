import pytest

from tablewright.games.seven_worlds.model.battles import Aftermath
from tablewright.games.seven_worlds.model.characters import Character
from tablewright.games.seven_worlds.model.worlds import Region, SecretBase
from tablewright.games.seven_worlds.rules.battles.aftermath import (
    AcceptOutcome,
    AskForLift,
    PickLosses,
    PlaceSpoils,
    Retreat,
)
from tablewright.games.seven_worlds.rules.battles.sides import JoinBattle
from tests.seven_worlds.war import A, D, Field, cubes


@pytest.mark.parametrize(("casualties", "left"), [("both", [1]), ("losers", [7, 3])])
def test_sw47_attrition(casualties, left):
    field = Field({"casualties": casualties}, hero=["7W", "3W"], emperor=["5K", "2K"])
    field.fight("attrition", (2, 3), (6, 1))
    assert (field.scores(), field.holder) == ([15, 14], A)
    assert (field.strengths(A), field.strengths(D)) == (left, [2])


def test_sw47_sw49_chance_destroys_the_winners_only_unit():
    field = Field(hero=["10W"], emperor=["1K"])
    field.fight("chance", (2, 3), (4, 2))
    assert (field.holder, field.strengths(A), field.army(D)) == (D, [8], [])
    assert field.where("hero-1") == "targol-wilderness"


def test_sw47_tech_costs_only_yellow_cubes():
    field = Field(hero=["3Y 2W", "2W"], emperor=["1Y 4K"])
    field.set(Character, A, science=2)
    field.fight("tech", (3, 3), (2, 5))
    assert field.scores() == [11, 8]
    assert (field.army(A), field.army(D)) == ([cubes("1Y 2W"), cubes("2W")], [cubes("4K")])


def test_sw47_the_die_is_the_best_scoring_foes_and_among_equals_the_first_to_join():
    field = Field(hero=["9W"], emperor=["9K"], duke=["9B"], baron=["9B"])
    field.attack()
    for ally in ("duke", "baron"):
        field.do(ally, JoinBattle(ally, field.battle.id, "attacker"))
    field.draw("attrition")
    for who, faces in ((A, (6, 1)), ("baron", (5, 3)), ("duke", (4, 4)), (D, (1, 1))):
        field.roll(who, *faces)
    assert (field.strengths(D), field.holder) == ([5], "duke")


def test_sw47_the_largest_stack_goes_unless_the_owner_picks():
    field = Field(hero=["5W 2Y 1B"], emperor=["9K"])
    field.fight("chance", (6, 6), (3, 3))
    assert field.army(A) == [cubes("2W 2Y 1B")]
    pick = lambda text: PickLosses(A, field.aftermath(A), "hero-1", cubes(text))  # noqa: E731
    field.refused(A, pick("1B"), "SW47", saying="exactly 3")
    field.refused(A, pick("3B"), "SW47", saying="did not have")
    field.do(A, pick("2Y 1B"))
    assert field.army(A) == [cubes("5W")]
    late = pick("3W")
    field.wait(120)
    field.refused(A, late, "SW47", saying="has passed")


def test_sw48_sway():
    field = Field(hero=["2W 1Y"], emperor=["3K 2W 1Y"])
    field.set(Character, A, charisma=1)
    field.fight("sway", (3, 3), (3, 4))
    assert field.scores() == [11, 10]
    assert (field.army(A), field.army(D)) == ([cubes("4W 1Y")], [cubes("3K 1Y")])


def test_sw48_the_winner_picks_the_unit():
    field = Field(hero=["1W", "1Y"], emperor=["1K 2W", "1W"])
    field.fight("sway", (6, 6), (1, 1))
    field.do(A, PlaceSpoils(A, field.aftermath(A), "hero-2"))
    assert (field.army(A), field.army(D)) == ([cubes("1W"), cubes("3W 1Y")], [cubes("1K")])


@pytest.fixture
def rout():
    """The Duke and the Mayor have attacked and lost."""
    field = Field(duke=["R3B", "2B", "1B"], mayor=["2W"], emperor=["5K"])
    field.attack("duke")
    field.do("mayor", JoinBattle("mayor", field.battle.id, "attacker"))
    field.draw("tactics", who="duke")
    for who, face in (("duke", 1), ("mayor", 1), (D, 6)):
        field.roll(who, face, face)
    return field


def fly(field, to="canopy", *carrying, rocket="duke-1"):
    return Retreat("duke", field.aftermath("duke"), rocket, to, carrying)


def test_sw49_a_rocket_flies_home_with_one_unit_for_one_fuel(rout):
    rout.refused("duke", fly(rout, "canopy", "duke-2", "duke-3"), "SW49", saying="room for 1")
    rout.refused("duke", fly(rout, "swamp"), "SW49", saying="no Base")
    rout.refused("duke", fly(rout, rocket="duke-2"), "SW49", saying="Only a Rocket")
    rout.do("duke", fly(rout, "canopy", "duke-2"))
    assert [rout.where(f"duke-{n}") for n in (1, 2, 3)] == ["canopy", "canopy", "targol-wilderness"]
    assert rout.tokens("duke")["fuel"] == 1


def test_sw49_a_base_in_a_lost_region_is_no_haven(rout):
    rout.set(Region, "canopy", holder="mayor")
    rout.refused("duke", fly(rout), "SW49", saying="no Base")


def test_sw49_an_ally_who_asks_may_be_carried(rout):
    rout.refused("duke", fly(rout, "canopy", "mayor-1"), "SW49")
    rout.do("mayor", AskForLift("mayor", rout.aftermath("mayor")))
    rout.do("duke", fly(rout, "canopy", "mayor-1"))
    assert rout.where("mayor-1") == "canopy"


def test_sw9_sw49_a_secret_base_looks_like_wilderness(rout):
    rout.grant(SecretBase("s", "Ice Cave", "duke", "rime"))
    rout.do("duke", fly(rout, "rime-wilderness"))
    assert rout.where("duke-1") == "rime-wilderness"
    assert b"Ice Cave" not in rout.known_to(D)


def test_sw49_the_choices_close_on_a_word_or_in_silence(rout):
    rout.do("mayor", AcceptOutcome("mayor", rout.aftermath("mayor")))
    assert [left.character for left in rout.state.all(Aftermath)] == ["duke"]
    rout.wait(120)
    assert (rout.state.all(Aftermath), rout.where("duke-1")) == ([], "targol-wilderness")
