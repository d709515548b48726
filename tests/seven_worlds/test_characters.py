import pytest

from tablewright.games.seven_worlds.model.characters import Character
from tablewright.games.seven_worlds.model.modifiers import FuelChange, Modifier
from tablewright.games.seven_worlds.model.units import Unit
from tablewright.games.seven_worlds.model.worlds import World
from tablewright.games.seven_worlds.rules.challenges import Challenge, OrderDuel
from tablewright.games.seven_worlds.rules.characters import DeclareFaction, Release
from tablewright.games.seven_worlds.rules.duels import NameStake, RunDuel
from tablewright.games.seven_worlds.rules.economy.builds import Build
from tablewright.games.seven_worlds.rules.moves import MoveUnit, Travel
from tablewright.games.seven_worlds.rules.trade import Give, Goods
from tests.seven_worlds.hall import Hall


def beat(game, loser, stake):
    """The Hero wins a duel."""
    game.set(Character, "hero", location=game.get(Character, loser).location)
    game.do("referee", OrderDuel("hero", loser))
    duel = game.view("hero")["duels"][0].id
    game.do("hero", NameStake("hero", duel, stake))
    rounds = ["capture", "wound", "kill"].index(stake) + 1
    game.do("referee", RunDuel(duel), [(6, 6), (1, 1)] * rounds)


def test_sw2_every_world_has_regions_a_wilderness_and_a_space_zone(game):
    for world in game.view("screen")["worlds"]:
        *regions, wilderness, space = [region.kind for region in world.regions]
        assert ({*regions}, wilderness, space) == ({"region"}, "wilderness", "space")


def test_sw3_a_change_of_faction_is_public_and_takes_effect_next_turn(game):
    game.do("duke", DeclareFaction("duke", "rebels"))
    assert game.heard("screen")[-1] == "Duke declares for the Rebels, from next turn."
    game.go_to("propaganda")
    assert game.get(Character, "duke").colour == "blue"
    game.go_to("warlord")
    duke = game.get(Character, "duke")
    assert (duke.colour, duke.role) == ("white", "noble")


def test_sw3_a_declaration_can_be_withdrawn(game):
    game.refused("duke", DeclareFaction("duke", "nobles"), "SW3")
    game.do("duke", DeclareFaction("duke", "rebels"))
    game.do("duke", DeclareFaction("duke", "nobles"))
    game.go_to("warlord", turn=2)
    assert game.get(Character, "duke").faction == "nobles"


def test_sw4_a_move_costs_one_fuel_and_only_a_rocket_leaves_a_world(game):
    game.refused("duke", MoveUnit("duke", "duke-guard", "crater"), "SW4", saying="Only a Rocket")
    game.refused("duke", MoveUnit("duke", "duke-guard", "fangoria-space"), "SW4")
    game.refused("duke", MoveUnit("duke", "militia", "canopy"), "SW34")
    game.do("duke", MoveUnit("duke", "duke-guard", "swamp"))
    game.do("duke", MoveUnit("duke", "duke-rocket", "crater"))
    game.refused("duke", MoveUnit("duke", "duke-rocket", "canopy"), "SW4", saying="needs 1 Fuel")
    assert game.get(Character, "duke").location == "canopy"


def test_sw4_a_rocket_carries_one_unit_and_a_character_rides_free(game):
    game.do("duke", MoveUnit("duke", "duke-rocket", "glacier", ("duke-guard",), ride=True))
    there = [unit.id for unit in game.state.where(Unit, "location", "glacier")]
    assert (there, game.get(Character, "duke").location) == (
        ["duke-rocket", "duke-guard"],
        "glacier",
    )
    assert game.tokens("duke")["fuel"] == 1
    game.refused("duke", MoveUnit("duke", "duke-guard", "stacks", ("duke-rocket",)), "SW4")


def test_sw4_a_character_travels_free_in_any_phase_but_units_wait(game):
    game.go_to("council")
    game.do("mayor", Travel("mayor", "throne"))
    assert (game.get(Character, "mayor").location, game.tokens("mayor")["fuel"]) == ("throne", 2)
    game.refused("mayor", MoveUnit("mayor", "militia", "canopy"), "SW1", saying="Warlord Phase")
    game.set(World, "rime", destroyed=True)
    game.refused("mayor", Travel("mayor", "glacier"), "SW59")


def test_sw4_sw22_a_modifier_changes_the_fuel(game):
    game.grant(Modifier("m", "Atomic drive", FuelChange(-5), owner="duke"))
    game.do("duke", MoveUnit("duke", "duke-rocket", "crater"))
    assert game.tokens("duke")["fuel"] == 2


def test_sw5_a_wound_lasts_until_the_next_turn_ends(game):
    beat(game, "duke", "wound")
    game.go_to("propaganda", turn=2)
    hurt = {"charisma": 0, "dueling": -1, "science": 0, "tactics": -1}
    assert game.view("duke")["me"].character.attributes == hurt
    game.go_to("warlord")
    assert not game.get(Character, "duke").wounded


def test_sw5_a_captive_only_trades_and_commands_until_the_next_turn_ends(game):
    beat(game, "duke", "capture")
    game.do("duke", Give("duke", "hero", Goods({"rp": 1})))
    game.do("duke", MoveUnit("duke", "duke-guard", "swamp"))
    game.refused("duke", MoveUnit("duke", "duke-rocket", "swamp", ride=True), "SW5")
    game.refused("duke", Challenge("duke", "hero"), "SW5")
    game.go_to("world", turn=2)
    game.refused("duke", Build("duke", "palace", "zing"), "SW5")
    game.refused("duke", Travel("duke", "swamp"), "SW5")
    game.go_to("warlord")
    game.do("duke", Travel("duke", "swamp"))


def test_sw5_only_the_captor_releases(game):
    beat(game, "duke", "capture")
    game.refused("mayor", Release("mayor", "duke"), "SW5")
    game.do("hero", Release("hero", "duke"))
    assert not game.get(Character, "duke").captive


def test_sw5_the_dead_do_nothing(game):
    beat(game, "duke", "kill")
    game.refused("duke", Give("duke", "hero", Goods({"rp": 1})), "SW5", saying="dead")
    assert game.get(Character, "duke").killer == "hero"


@pytest.mark.parametrize(("limit", "units"), [(None, 3), (4, 4)])
def test_sw34_a_character_commands_three_units_unless_set(limit, units):
    game = Hall()
    game.set(Character, "duke", unit_limit=limit)
    game.set_tokens("duke", rp=99, fuel=9, widgets=1)
    game.go_to("world")
    for _ in range(units - 2):
        game.do("duke", Build("duke", "palace", "rocket"))
    game.refused("duke", Build("duke", "palace", "rocket"), "SW34")
    assert len(game.state.where(Unit, "owner", "duke")) == units
