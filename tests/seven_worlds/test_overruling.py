"""Control may overrule anything that the game can carry on from."""

from tablewright.games.seven_worlds.model.characters import Character
from tablewright.games.seven_worlds.model.effects import Aim
from tablewright.games.seven_worlds.rules.battles.sides import JoinBattle
from tablewright.games.seven_worlds.rules.moves import MoveUnit
from tablewright.games.seven_worlds.rules.pulp.draws import DrawForAction
from tablewright.games.seven_worlds.rules.pulp.terms import AcceptAction
from tablewright.games.seven_worlds.rules.trade import Give, Goods
from tests.seven_worlds.story import drawn, propose
from tests.seven_worlds.war import A, D, Field


def overrule(game, command, rule):
    assert game.refused("referee", command, rule).details["can_overrule"]
    game.do("referee", command, overrule=True, reason="The story is better for it")


def test_sw39_a_unit_is_marched_out_of_its_battle():
    game = Field(hero=["5W"], emperor=["5K"])
    game.attack()
    overrule(game, MoveUnit(D, "emperor-1", "gulch"), "SW39")
    assert (game.where("emperor-1"), game.holder) == ("gulch", A)


def test_sw39_a_latecomer_joins_after_the_card_and_is_waited_for():
    game = Field(hero=["5W"], emperor=["5K"], duke=["3B"])
    game.attack()
    game.draw("tactics")
    game.roll(A, 1, 1)
    late = JoinBattle("duke", game.battle.id, "attacker")
    assert late in [offer.command for offer in game.offers("referee")]
    overrule(game, late, "SW39")
    game.roll(D, 3, 3)
    game.roll("duke", 6, 6)
    assert game.holder == "duke"


def test_sw32_cubes_are_traded_out_of_a_battle():
    game = Field(hero=["5W"], emperor=["5K"], duke=["3B"])
    game.attack()
    overrule(game, Give(A, "duke", Goods(cubes={"white": 2}, unit="hero-1")), "SW32")
    assert game.strengths(A) + game.strengths("duke") == [3, 5]


def test_sw32_a_gift_is_made_of_tokens_that_only_the_real_table_has(game):
    overrule(game, Give("duke", "hero", Goods({"rp": 12})), "SW32")
    assert (game.tokens("duke").get("rp", 0), game.tokens("hero")["rp"]) == (0, 22)


def test_sw8_a_killing_is_allowed_on_two_tokens(game):
    id = propose(game, "hero")
    ruling = AcceptAction(id, "kill", need=2, aim=Aim("emperor"), approve_killing=True)
    overrule(game, ruling, "SW8")
    game.do("referee", DrawForAction(id, target_passes=True), [drawn("WWK")])
    assert game.get(Character, "emperor").dead
