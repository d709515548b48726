"""Random questions, answered again by icepool from the rulebook alone."""

from fractions import Fraction

import icepool
from hypothesis import given, settings
from hypothesis import strategies as st
from icepool import Deck, Die, d

from benchmarks import icepool_models as model
from tablewright import odds_of
from tablewright.odds import Dice, Entrant, Pool, standings, totals

quick = settings(max_examples=30, deadline=None, derandomize=True, database=None)

bonuses = st.integers(-4, 8)
d4s = st.integers(0, 3)
pools = st.builds(Pool, st.integers(1, 4), st.integers(1, 12), st.sampled_from([1, 1, -1]))
STAKES = {"capture": 1, "wound": 2, "kill": 3}
COLOURS = {"emperor": "black", "rebels": "white", "nobles": "blue", "guilds": "orange"}


def chances(die):
    return {outcome: die.probability(outcome) for outcome, ways in die.items() if ways}


def by_key(die):
    return {str(outcome): chance for outcome, chance in chances(die).items()}


def die_of(dice):
    return sum((pool.sign * (pool.count @ d(pool.sides)) for pool in dice.pools), Die([dice.bonus]))


def net_d4s(boons, banes):
    return (boons - banes) @ d(4)


@quick
@given(st.lists(pools, max_size=4), bonuses)
def test_totals(pools, bonus):
    dice = Dice(tuple(pools), bonus)
    assert totals(dice).chances() == chances(die_of(dice))


def test_totals_on_both_sides_of_what_fits_in_a_word():
    for count, sides in ((24, 6), (25, 6), (63, 2), (64, 2), (65, 2), (11, 100)):
        assert totals(Dice((Pool(count, sides),))).chances() == chances(count @ d(sides))


@quick
@given(st.lists(pools, max_size=2), bonuses, st.integers(0, 15), d4s, d4s, st.integers(1, 20))
def test_attack(impact, bonus, defense, boons, banes, health):
    dice = Dice((Pool(2, 6), *impact), bonus)
    total = die_of(dice) + net_d4s(boons, banes)
    damage = (total - defense).clip(0)
    asked = {"damage": str(dice), "defense": defense, "boons": boons, "banes": banes}
    odds = odds_of("attack", **asked, health=health)
    assert odds["damage"] == by_key(damage)
    assert (odds["mean"], odds["any_damage"]) == (damage.mean(), damage.probability(">", 0))
    assert odds["down"] == damage.probability(">=", health)
    assert odds["critical"] == Fraction(1, 12)
    by_total = odds_of("attack", **asked, switches={"critical": "total"})
    assert by_total["critical"] == total.probability(">=", 11)


@quick
@given(bonuses, st.integers(0, 20), d4s, d4s, d4s, d4s)
def test_tests_plain_and_opposed(bonus, other, boons, banes, their_boons, their_banes):
    roll = 2 @ d(6) + bonus + net_d4s(boons, banes)
    mine = {"bonus": bonus, "boons": boons, "banes": banes}
    assert odds_of("test", **mine, tn=other)["success"] == roll.probability(">=", other)
    margin = roll - (2 @ d(6) + other + net_d4s(their_boons, their_banes))
    odds = odds_of(
        "opposed", **mine, against=other, against_boons=their_boons, against_banes=their_banes
    )
    assert odds["margin"] == by_key(margin)
    assert [odds[end] for end in ("win", "tie", "lose")] == [
        margin.probability(way, 0) for way in (">", "==", "<")
    ]


@quick
@given(st.integers(-12, 12), *[st.sampled_from([*STAKES])] * 2, d4s, d4s)
def test_duel(lead, a_stake, d_stake, a_cards, d_cards):
    ends = model.duel(lead, (STAKES[a_stake], STAKES[d_stake]), (a_cards, d_cards))
    odds = odds_of(
        "duel",
        attacker=lead + 1,
        defender=1,
        attacker_stake=a_stake,
        defender_stake=d_stake,
        attacker_inspiration=a_cards,
        defender_inspiration=d_cards,
    )
    reached = {"attacker": (True, False), "defender": (False, True), "both": (True, True)}
    assert all(odds[winner] == ends.probability(end) for winner, end in reached.items())
    assert odds["stakes"][f"{a_stake}_{d_stake}"] == {winner: odds[winner] for winner in reached}
    assert odds["best_stake"] == {"attacker": "capture", "defender": "capture"}


@quick
@given(st.integers(1, 9), st.integers(1, 24), bonuses, st.sampled_from(["both", "destroy"]))
def test_meteor(strength, rating, bonus, tie):
    destroyed, left = model.meteor(strength, rating - bonus, tie == "both").marginals
    odds = odds_of(
        "meteor", strength=strength, rating=rating, bonus=bonus, switches={"meteor_tie": tie}
    )
    assert odds["destroyed"] == destroyed.probability(True)
    assert odds["rocket_lost"] == left.probability(0)
    assert odds["losses"] == by_key(strength - left)


@quick
@given(st.integers(1, 14), st.sets(st.integers(1, 6), max_size=5), st.booleans())
def test_science(dice, filled, zing):
    complete = model.science(dice, 6 - len(filled), zing).probability(True)
    odds = odds_of("science", dice=dice, filled=filled, zing=zing)
    assert odds["complete"] == odds["by_turn"]["1"] == complete
    assert odds["filling"].get(str(6 - len(filled)), 0) == complete


@quick
@given(st.integers(1, 8), st.integers(1, 6))
def test_the_dice_and_turns_that_a_project_takes(dice, empty):
    odds = odds_of("science", dice=dice, filled=range(empty + 1, 7))
    assert odds["mean_dice"] == sum(Fraction(6, left) for left in range(1, empty + 1))
    assert odds["by_turn"].get("2", 1) in (1, model.science(2 * dice, empty).probability(True))
    turns = icepool.mean_time_to_absorb(
        lambda left: left - model.filled_die_by_die(dice, left) if left else left, empty
    )
    assert odds["mean_turns"] == turns
    even = odds["dice_needed"]["50"]
    below, at = (model.science(n, empty).probability(True) for n in (even - 1, even))
    assert below < 0.5 <= at


@quick
@given(st.tuples(st.integers(3, 9), d4s, st.integers(0, 9)), d4s, st.booleans())
def test_pulp(counts, need, ties):
    bag = dict(zip(("blue", "white", "black"), counts, strict=True))
    hands = Deck(bag).deal(3).expand()
    own, theirs = hands.map(lambda hand: (hand.count("white"), hand.count("black"))).marginals
    lead = hands.map(
        lambda h: h.count("white") - h.count("black") if h.count("white") >= need else -9
    )
    odds = odds_of("pulp", bag=bag, mine="white", need=need, against="black", ties_succeed=ties)
    assert odds["success"] == lead.probability(">=" if ties or not need else ">", 0)
    assert odds["tokens"] == by_key(own)
    assert odds_of("pulp", bag=bag, mine="black", need=need)["success"] == theirs.probability(
        ">=", need
    )


sides = st.lists(st.integers(-2, 30), min_size=1, max_size=3)


@quick
@given(st.integers(1, 4), sides, sides, st.sampled_from(["highest", "lowest"]))
def test_the_best_foe_and_their_telling_die(dice, ours, foes, telling):
    entrants = ([Entrant(bonus, bonus % 2) for bonus in side] for side in (foes, ours))
    found = standings(*entrants, Pool(dice, 6), telling).map(lambda s: (s[2], s[1]))
    pick = max if telling == "highest" else min
    assert found.chances() == chances(model.battle(dice, ours, foes, pick))


units = st.dictionaries(
    st.sampled_from(["yellow", *COLOURS.values()]), st.integers(1, 4), min_size=1
)
players = st.lists(
    st.fixed_dictionaries(
        {
            "faction": st.sampled_from([*COLOURS]),
            "present": st.booleans(),
            "units": st.lists(units, min_size=1, max_size=2),
            **dict.fromkeys(("charisma", "tactics", "science"), st.integers(-1, 3)),
        }
    ),
    min_size=1,
    max_size=3,
)


def added(card, player, everyone):
    own, there = player["units"], player["present"]
    loyal = sum(u.get(COLOURS[player["faction"]], 0) for one in everyone for u in one["units"])
    return {
        "attrition": sum(sum(unit.values()) for unit in own),
        "chance": 0,
        "sway": loyal + there * player["charisma"],
        "tactics": there * player["tactics"],
        "tech": sum(unit.get("yellow", 0) for unit in own) + there * player["science"],
    }[card]


@settings(quick, max_examples=12)
@given(players, players, st.integers(0, 2), st.integers(0, 1))
def test_battle_from_the_whole_deck(attackers, defenders, delays, more):
    def best(side, card, dice):
        scores = [dice @ d(6) + added(card, one, attackers + defenders) for one in side]
        return icepool.highest(*scores, Die([-99]))

    ahead = Die([2])  # locked
    for dice in range(2 + delays + more, 1 + delays, -1):
        cards = ("attrition", "chance", "sway", "tactics", "tech")
        settled = [(best(attackers, c, dice) - best(defenders, c, dice)).sign() for c in cards]
        ahead = Die([*settled, ahead, ahead])
    odds = odds_of(
        "battle", attackers=attackers, defenders=defenders, delays=delays, max_delays=more
    )
    for key, outcome in {"attacker": 1, "tie": 0, "defender": -1, "locked": 2}.items():
        assert odds[key] == ahead.probability(outcome)
    assert odds["attacker_wins"] + odds["defender_wins"] + odds["locked"] == 1
