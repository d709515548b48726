"""Mistakes that other virtual tables are known for. The browser tests have the lost prompt."""

import pytest

from tablewright.games.grid_combat import RULESET
from tablewright.games.grid_combat.model.fight import Creature
from tablewright.games.grid_combat.rules.actions import Charge, Defend
from tablewright.games.grid_combat.rules.arrivals import Dismiss, Reinforce
from tablewright.games.grid_combat.rules.attacks import MakeAttack
from tablewright.games.grid_combat.rules.director import Adjust, SetCondition
from tablewright.games.grid_combat.rules.grapples import StartGrapple
from tablewright.games.grid_combat.rules.maneuvers import Assist, Hinder, Push
from tablewright.games.grid_combat.rules.moving import Jump, Move
from tablewright.games.grid_combat.rules.prompts import Answer
from tablewright.games.grid_combat.rules.turns import StartTurn
from tablewright.kernel.revert import Revert
from tests.grid_combat.skirmish import PARRY, Skirmish, conditions, field, square


def cursed(until):
    """A curses x in the last turn of round 1."""
    curse = {"id": "curse", "name": "Curse", "effect": [{"do": "condition", "condition": "cursed"}]}
    fight = Skirmish(
        "B A x y",
        A={"basic_attack": "curse"},
        attacks=[curse],
        conditions=[{"id": "cursed", "name": "Cursed", "until": until}],
        first_side="monsters",
    )
    fight.idle(fight.x, fight.B, fight.y)
    fight.start(fight.A).act(MakeAttack("a", (fight.x.id,)), [1, 1])
    fight.end()
    return fight


@pytest.mark.parametrize(
    ("until", "ends_at"),
    [
        ("turn_starts", "x starts"),
        ("turn_ends", "x ends"),
        ("source_turn_starts", "A starts"),
        ("source_turn_ends", "A ends"),
    ],
)
def test_gc31_an_effect_ends_on_the_right_turn_and_not_at_the_top_of_the_round(until, ends_at):
    fight, gone = cursed(until), []
    for name in "yBxA":
        fight.start(getattr(fight, name))
        gone += [] if conditions(fight.x) else [f"{name} starts"]
        fight.end()
        gone += [] if conditions(fight.x) else [f"{name} ends"]
    assert gone[0] == ends_at


@pytest.mark.parametrize("loss", [Adjust("a", health=0), Dismiss("a")])
def test_gc31_an_effect_whose_source_is_gone_still_ends(loss):
    fight = cursed("source_turn_starts")
    fight.direct(loss)
    fight.idle(fight.y, fight.B)
    assert conditions(fight.start(fight.x).x) == ["cursed"]
    fight.end()
    assert conditions(fight.x) == []


def test_gc19_an_unused_assist_lasts_into_the_next_round_until_the_allys_turn_ends():
    fight = Skirmish("B A x")
    fight.idle(fight.A, fight.x)
    fight.start(fight.B).act(Assist("b", "a"))
    fight.idle(fight.B, fight.x)
    assert conditions(fight.start(fight.A).A) == ["assisted"]
    fight.end()
    assert conditions(fight.A) == []


@pytest.mark.parametrize("order", ["alternate", "fixed"])
def test_gc4_reinforcements_make_nothing_expire(order):
    fight = Skirmish("A x . . . .", switches={"turn_order": order})
    fight.start(fight.A).act(Defend("a"))
    fight.act(Hinder("a", fight.x.id))
    fight.direct(Reinforce("monster-x", 3, 0))
    assert (fight.turn.creature, conditions(fight.x)) == ("a", ["hindered"])
    fight.idle(fight.x)
    fight.start(fight.state.all(Creature)[-1]).direct(Reinforce("monster-x", 5, 0))
    fight.end()
    assert (fight.fight.round, conditions(fight.A)) == (1, ["defending"])


@pytest.mark.parametrize("corner", [(0, 0), (4, 0), (0, 4), (4, 4), (4, 2)])
def test_gc5_a_big_creature_is_measured_from_its_nearest_square(corner):
    fight = Skirmish(field(6, 6, A=corner, B=(5, 5), x=(1, 1)), x={"size": 3})
    fight.start(fight.A).act(MakeAttack("a", (fight.x.id,)), [1, 1])
    fight.start(fight.x).cannot(MakeAttack(fight.x.id, ("b",)), "GC32", saying="2 squares away")
    fight.act(MakeAttack(fight.x.id, ("a",)), [1, 1])
    assert (fight.A.health, fight.x.health) == (28, 28)


@pytest.mark.parametrize(
    ("damage", "dice"),
    [("2d6+1d8", [[5, 5], [8]]), ("1d8+2d6", [[5, 5], [8]]), ("3d6", [[5, 5], [6]])],
)
def test_gc37_no_bonus_die_decides_a_critical_hit(damage, dice):
    smash = {"id": "smash", "name": "Smash", "damage": damage}
    fight = Skirmish("A x", A={"basic_attack": "smash"}, attacks=[smash])
    fight.direct(SetCondition("a", "assisted"))
    fight.start(fight.A).act(MakeAttack("a", (fight.x.id,)), *dice, [4])
    assert fight.turn.critical == ""


def test_gc37_no_bane_undoes_one():
    fight = Skirmish("A x")
    fight.direct(SetCondition("a", "hindered"))
    fight.start(fight.A).act(MakeAttack("a", (fight.x.id,)), [5, 6], [4])
    assert fight.turn.critical == "ready"


def test_gc12_gc18_forced_movement_sets_off_no_trigger_and_spends_no_speed():
    switches = {"opportunity_attacks": "on", "speed_cap": "turn"}
    fight = Skirmish(field(14, 2, A=(0, 0), B=(0, 1), x=(1, 0)), A={"might": 3}, switches=switches)
    fight.start(fight.A).act(Push("a", fight.x.id))
    assert (fight.prompt, square(fight.x)) == (None, (4, 0))
    fight.start(fight.x).act(Move(fight.x.id, 12, 0))
    assert square(fight.x) == (12, 0)


def test_gc18_gc22_nor_does_being_dragged():
    fight = Skirmish("B x A . . .", switches={"opportunity_attacks": "on"})
    fight.start(fight.A).act(StartGrapple("a", fight.x.id), [6, 6], [1, 1])
    fight.act(Move("a", 5, 0))
    assert (fight.prompt, square(fight.x)) == (None, (4, 0))


def test_gc5_nothing_crosses_a_wall_that_lies_off_the_grid():
    slant = [2.2, 0, 2.9, 2]
    fight = Skirmish("A x . . y\n. . . . .", A={"might": 4}, walls=[slant])
    fight.start(fight.A)
    fight.cannot(Move("a", 3, 1), "GC5")
    fight.cannot(Jump("a", 3, 1), "GC5")
    fight.cannot(Charge("a", fight.y.id), "GC38")
    fight.act(Push("a", fight.x.id))
    assert square(fight.x) == (1, 0)


def restarted(serve, served):
    path = served.table.save.path
    served.stop()
    again = serve()
    again.inside(lambda: again.host.open(path))
    return again


def test_an_undo_survives_a_restart(serve):
    served = serve().start(RULESET, Skirmish("A . . x").scenario)
    served.do("a", StartTurn("a"))
    moved = served.do("a", Move("a", 2, 0))
    served.do("a", Revert(moved["record"]))
    served = restarted(serve, served)
    assert square(served.state.get(Creature, "a")) == (0, 0)
    assert served.get("a", "/api/view").json()["own_turn"]["budget"]["maneuvers"] == 1
    assert served.post("a", Revert(moved["record"]), id="again").status_code == 403


def test_gc10_a_prompt_survives_a_restart(serve):
    fight = Skirmish("T A x", T={"triggers": ["parry"]}, triggers=[PARRY], first_side="monsters")
    served = serve().start(RULESET, fight.scenario)
    monster = served.state.all(Creature)[-1].id
    served.do("director", StartTurn(monster))
    served.do("director", MakeAttack(monster, ("a",)))
    served = restarted(serve, served)
    use, _ = served.get("t", "/api/view").json()["question"]["offers"]
    served.load_dice([4, 4])
    served.do("t", Answer(use["command"]["prompt"], "use"))
    assert served.state.get(Creature, "a").health == 25
