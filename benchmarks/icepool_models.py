"""The same rolls in icepool, written from the rulebook alone: the peer, and the tests' oracle.

Where there is more than one natural way to write a roll, each is here. The quickest is the peer.
"""

import icepool
from icepool import Die, d


def duel(lead, needs, inspiration):
    """Whether each side reaches its stake."""

    def next_round(a_wins, d_wins, a_cards, d_cards, ahead):
        if a_wins >= needs[0] or d_wins >= needs[1]:
            return a_wins, d_wins, a_cards, d_cards
        if ahead:
            return a_wins + (ahead > 0), d_wins + (ahead < 0), a_cards, d_cards
        a, b = a_cards > 0, d_cards > 0
        return a_wins + a, d_wins + b, a_cards - a, d_cards - b

    roll = 2 @ d(6)
    ends = Die([(0, 0, *inspiration)]).map(
        lambda score, ahead: next_round(*score, ahead),
        (roll + lead - roll).sign(),
        repeat="inf",
        star=False,
    )
    return ends.map(lambda a_wins, d_wins, *_: (a_wins >= needs[0], d_wins >= needs[1]), star=True)


def duel_by_recursion(lead, needs, inspiration):
    roll = 2 @ d(6)
    ahead, known = (roll + lead - roll).sign(), {}

    def onward(*score):
        a_wins, d_wins, a_cards, d_cards = score
        if a_wins >= needs[0] or d_wins >= needs[1]:
            return a_wins >= needs[0], d_wins >= needs[1]
        if score not in known:
            a, b = a_cards > 0, d_cards > 0
            tie = icepool.Reroll
            if a or b:
                tie = onward(a_wins + a, d_wins + b, a_cards - a, d_cards - b)
            won = onward(a_wins + 1, d_wins, a_cards, d_cards)
            lost = onward(a_wins, d_wins + 1, a_cards, d_cards)
            known[score] = Die([lost, tie, won], times=[ahead.quantity(n) for n in (-1, 0, 1)])
        return known[score]

    return onward(0, 0, *inspiration)


def meteor(strength, rating, tie_hits=True):
    """Whether the swarm is destroyed, and the cubes left."""

    def shoot(state, roll):
        destroyed, cubes = state
        if destroyed or not cubes:
            return state
        total = roll + cubes
        return total >= rating, cubes - (total < rating or (tie_hits and total == rating))

    return Die([(False, strength)]).map(shoot, 2 @ d(6), repeat=strength, star=False)


def meteor_by_recursion(strength, rating):
    roll, ends = 2 @ d(6), (False, 0)
    for cubes in range(1, strength + 1):
        results = {-1: ends, 0: (True, cubes - 1), 1: (True, cubes)}
        ends = roll.map(
            lambda total, at=rating - cubes, then=results: then[(total > at) - (total < at)]
        )
    return ends


class SumAndDie(icepool.MultisetEvaluator):
    def __init__(self, pick):
        self.pick = pick

    def next_state(self, state, order, outcome, count):
        if not count:
            return state
        if state is None:
            return outcome * count, outcome
        return state[0] + outcome * count, self.pick(state[1], outcome)


def battle(dice, ours, foes, pick=max):
    """Whether the best foe is ahead (1), level or behind (-1), and that foe's telling die."""
    return _best_foe(SumAndDie(pick).evaluate(d(6).pool(dice)), ours, foes)


def battle_by_smaller_dice(dice, ours, foes):
    """Rolls whose highest die is k are those of a die with k sides, less those with k - 1."""
    weights, lower = {}, {}
    for face in range(1, 7):
        no_higher = dice @ d(face)
        weights |= {(total, face): ways - lower.get(total, 0) for total, ways in no_higher.items()}
        lower = dict(no_higher.items())
    return _best_foe(Die({key: ways for key, ways in weights.items() if ways}), ours, foes)


def _best_foe(roll, ours, foes):
    totals = roll.marginals[0]
    our_best = (
        icepool.highest(*(totals + bonus for bonus in ours)) if ours[1:] else totals + ours[0]
    )
    scores = [
        roll.map(lambda total, die, n=n, bonus=bonus: (total + bonus, -n, die), star=True)
        for n, bonus in enumerate(foes)
    ]
    foe_best = icepool.highest(*scores) if foes[1:] else scores[0]
    weights = {}
    for (score, _, die), ways in foe_best.items():
        for ahead, comparison in ((1, "<"), (0, "=="), (-1, ">")):
            more = ways * our_best.quantity(comparison, score)
            weights[ahead, die] = weights.get((ahead, die), 0) + more
    return Die(weights)


def filled_by_pool(dice, empty):
    useful = d(6).pool(dice)
    return (useful.keep_outcomes(range(1, empty + 1)) if empty < 6 else useful).unique().size()


def filled_die_by_die(dice, empty):
    return Die([0]).map(lambda filled, face: filled + (filled < face <= empty), d(6), repeat=dice)


def science(dice, empty, zing=False, filled_by=filled_by_pool):
    """Whether the project is completed."""
    filled = filled_by(dice, empty)
    if not zing:
        return filled == empty

    def finish(squares):
        left, spare = empty - squares, dice - squares
        if left <= 1:
            return spare >= left
        return filled_by(min(spare, 3), left) == left if left <= min(spare, 3) else False

    return filled.map(finish)
