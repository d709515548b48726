"""Attacks and Tests: every die through the real commands gives the same fractions as the odds."""

import pytest

from tablewright import odds_of
from tablewright.games.grid_combat import RULESET
from tablewright.games.grid_combat.model.fight import Creature, Turn
from tablewright.games.grid_combat.odds.live import (
    attack_forecast,
    check_forecast,
    contest_forecast,
)
from tablewright.games.grid_combat.rules.attacks import MakeAttack
from tablewright.games.grid_combat.rules.grapples import StartGrapple
from tablewright.games.grid_combat.rules.maneuvers import KnockOver, MakeTest
from tablewright.games.grid_combat.rules.rolls import check_for
from tablewright.games.grid_combat.rules.weapons import profile_of
from tablewright.kernel.referee import Correct
from tablewright.odds import decimal, percent
from tests.grid_combat.skirmish import Skirmish
from tests.odds.every_way import branches, chance_of, every_way, mean_of, shown

SMASH = {"id": "smash", "name": "Smash", "damage": "d8 + 2d6", "characteristic": "might"}


def played(fight, command, result):
    return every_way(RULESET, fight.state, lambda send, state: send(command), result)


def smashing(critical="natural", **monster):
    fight = Skirmish(
        "A b . c",
        A={"might": -1, "attacks": ["smash"]},
        b={"health": 9, "defenses": {"armor": 6}} | monster,
        attacks=[SMASH],
        switches={"critical": critical},
    )
    fight.direct(Correct("creature", fight.b.id, {"prone": True}))  # which is worth a Boon
    return fight.start(fight.A)


def smash_forecast(fight, who):
    profile = profile_of(fight.state, fight.A, "smash")
    return attack_forecast(fight.state, fight.seat(who), fight.A, profile, fight.b)


@pytest.mark.parametrize("critical", ["natural", "total"])
def test_gc34_gc37_an_attack_with_a_boon(critical):
    fight = smashing(critical)

    def ending(state):
        return 9 - state.get(Creature, fight.b.id).health, bool(state.one(Turn).critical)

    ends = played(fight, MakeAttack(fight.A.id, (fight.b.id,), "smash"), ending)
    odds = odds_of(
        "attack", damage="d8+2d6-1", defense=6, boons=1, health=9, switches={"critical": critical}
    )
    assert odds["any_damage"] == chance_of(ends, lambda end: end[0])
    assert odds["critical"] == chance_of(ends, lambda end: end[1])
    assert odds["down"] == chance_of(ends, lambda end: end[0] == 9)
    for damage in range(9):
        assert odds["damage"][str(damage)] == chance_of(ends, lambda end, n=damage: end[0] == n)
    assert odds["mean"] > mean_of(
        ends, lambda end: end[0]
    )  # Health stops at 0, and Damage does not
    assert str(smash_forecast(fight, "director")) == (
        f"Damage {percent(odds['any_damage'])} · mean {decimal(odds['mean'], 1)}"
        f" · downs {percent(odds['down'])} · Critical Hit {percent(odds['critical'])}"
    )


def test_a_player_gets_the_odds_before_a_defense_that_they_do_not_know():
    weak, strong = smashing(), smashing(health=40, defenses={"armor": 1})
    assert smash_forecast(weak, weak.A.id) == smash_forecast(strong, strong.A.id)
    assert str(smash_forecast(weak, weak.A.id)) == "3–23 before Defense · mean 13 · Critical Hit 8%"
    revealed = smashing(revealed=True)
    assert smash_forecast(revealed, revealed.A.id) == smash_forecast(weak, "director")


def test_a_player_gets_no_odds_for_a_monster_whose_numbers_are_unknown():
    fight = smashing()
    state, seat, check = fight.state, fight.seat(fight.A.id), check_for(fight.b, "might")
    profile = profile_of(state, fight.b, "smash")
    assert attack_forecast(state, seat, fight.b, profile, fight.A) is None
    assert check_forecast(state, seat, fight.b, check, 9) is None
    assert contest_forecast(state, seat, fight.b, fight.A, "grapple") is None


def test_gc2_gc3_a_test_with_banes():
    fight = Skirmish("A . b", A={"might": 3, "skills": ["athletics"]})
    verdicts = []

    def test(send, state):
        done = send(MakeTest(fight.A.id, "might", "athletics", tn=8, cost="free", boons=-2))
        verdicts.append("a success" in done.facts[0][0].text())

    success = sum(chance for chance, _ in branches(RULESET, fight.state, test) if verdicts[-1])
    assert odds_of("test", bonus=4, tn=8, boons=1, banes=3)["success"] == success
    check = check_for(fight.A, "might", "athletics", -2)
    live = check_forecast(fight.state, fight.seat(fight.A.id), fight.A, check, 8)
    assert shown(live) == {"Success": float(success)}


def wrestling(**monster):
    fight = Skirmish(". . A b", A={"might": 3, "weight": 2}, b={"agility": 1, **monster})
    return fight.start(fight.A)


def test_gc24_knock_over_against_the_heavier():
    fight = wrestling(weight=3)

    def ending(state):
        ours, theirs = (state.get(Creature, one.id).prone for one in (fight.A, fight.b))
        return "lose" if ours else "win" if theirs else "tie"

    ends = played(fight, KnockOver(fight.A.id, fight.b.id), ending)
    odds = odds_of("opposed", bonus=3, against=1, against_boons=1)
    assert {end: odds[end] for end in ("win", "tie", "lose")} == ends
    live = contest_forecast(fight.state, fight.seat("director"), fight.A, fight.b, "knock_over")
    assert shown(live) == {end.title(): float(chance) for end, chance in ends.items()}


def test_gc21_a_grapple_against_a_standing_answer():
    fight = wrestling(weight=1, answers={"contests": "might"})
    grab = StartGrapple(fight.A.id, fight.b.id)
    held = played(fight, grab, lambda state: bool(state.get(Creature, fight.b.id).grappled_by))
    live = contest_forecast(fight.state, fight.seat("director"), fight.A, fight.b, "grapple")
    assert shown(live)["Win"] == float(held[True])
    assert held[True] == odds_of("opposed", bonus=3, against=0)["win"]


@pytest.mark.parametrize("stakes", ["grapple", "knock_over", "mount"])
def test_a_contest_gives_away_nothing_of_an_unknown_monster(stakes):
    fights = wrestling(weight=1), wrestling(weight=9, might=7, skills=["vigor", "athletics"])
    one, other = (contest_forecast(f.state, f.seat(f.A.id), f.A, f.b, stakes) for f in fights)
    assert one == other
    assert one.note.startswith("if it is at +0")
