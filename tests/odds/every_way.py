"""Exact odds the slow way: play the real commands with every possible roll and draw."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import permutations, product

from tablewright.kernel.chance import RollNeeded, Typed
from tablewright.kernel.match import Match
from tablewright.kernel.seats import ENGINE


class _Script(Typed):
    """When it runs out, it notes everything that could come next."""

    def roll(self, count, sides, name, owner):
        self.possible = _rolls(count, sides)
        return super().roll(count, sides, name, owner)

    def draw(self, bag, count, name, owner):
        self.possible = _handfuls(tuple(Counter(bag).elements()), count)
        return super().draw(bag, count, name, owner)


def _chances(results):
    counts = Counter(tuple(sorted(result)) for result in results)
    return {result: Fraction(ways, counts.total()) for result, ways in counts.items()}


@cache
def _rolls(count, sides):
    return _chances(product(range(1, sides + 1), repeat=count))


@cache
def _handfuls(tokens, count):
    return _chances(permutations(tokens, count))


def branches(ruleset, state, play, answers=()):
    """Each state that `play(send, state)` can leave, with its chance."""
    script = _Script(answers)
    match = Match(ruleset, script, state.fork())
    try:
        play(lambda command: match.apply(ENGINE, command), match.state)
    except RollNeeded:
        for answer, chance in script.possible.items():
            for rest, end in branches(ruleset, state, play, (*answers, answer)):
                yield chance * rest, end
    else:
        yield Fraction(1), match.state


def every_way(ruleset, state, play, result, position=None):
    """The chance of each `result(state)`. While that is None, `play` goes on.

    States with the same `position` have the same future, and one that repeats is played again.
    """
    known = {}

    def onward(state):
        chances, again = Counter(), 0
        for chance, after in branches(ruleset, state, play):
            if (outcome := result(after)) is not None:
                chances[outcome] += chance
            elif (key := position(after)) == position(state):
                again += chance
            else:
                known[key] = known.get(key) or onward(after)
                chances.update({end: chance * rest for end, rest in known[key].items()})
        return Counter({outcome: chance / (1 - again) for outcome, chance in chances.items()})

    return onward(state)


def chance_of(chances, happens):
    return sum(chance for outcome, chance in chances.items() if happens(outcome))


def mean_of(chances, value):
    return sum(chance * value(outcome) for outcome, chance in chances.items())


def shown(forecast):
    return {prospect.label: prospect.chance for prospect in forecast.prospects}
