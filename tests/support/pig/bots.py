"""Pig's bots. A game is over when somebody has 50 coins."""

from tablewright.bots import Actor, Bot, Measure, Meter, Rehearsal, glance, pick, pick_evenly
from tablewright.kernel import PLAYER, Seat

from . import RULESET
from .rules import Bank, Give, Purse, Run, Throw, Thrown

GOAL = 50


@glance
def my_pot(state, seat):
    run = state.find(Run, seat.id)
    return run.pot if run else 0


@glance
def my_coins(state, seat):
    return state.get(Purse, seat.id).coins


@glance
def gamblers(state, seat):
    return [other.id for other in state.where(Seat, "kind", PLAYER)]


class Steady(Bot):
    enough = 20

    def act(self, sight):
        return (Bank if my_pot(sight) >= self.enough else Throw)(self.actor.id)


class Cautious(Steady):
    enough = 2


class Haphazard(Bot):
    def act(self, sight):
        return pick_evenly(self.rng, (self.throw, self.bank, self.give), sight)

    def throw(self, sight):
        return Throw(self.actor.id)

    def bank(self, sight):
        return Bank(self.actor.id) if my_pot(sight) else None

    def give(self, sight):
        gift = Give(self.actor.id, pick(self.rng, gamblers(sight)), 1)
        return gift if my_coins(sight) and not my_pot(sight) else None


class Tally(Meter):
    throws = ones = 0

    def watch(self, tx, command):
        for fact, _ in tx.facts:
            if type(fact) is Thrown:
                self.throws += 1
                self.ones += fact.roll.total == 1

    def figures(self):
        coins = {purse.id: purse.coins for purse in self.state.all(Purse)}
        first_won = next(iter(coins.values())) >= GOAL
        return {"won": first_won, "throws": self.throws, "ones": self.ones, "coins": coins}


REHEARSAL = Rehearsal(
    ruleset=RULESET,
    noun="game",
    bots={"default": Steady, "cautious": Cautious, "random": Haphazard},
    actors=lambda state: [
        Actor(s.id, s.name, s.id, s.id) for s in state.where(Seat, "kind", PLAYER)
    ],
    over=lambda state: any(purse.coins >= GOAL for purse in state.all(Purse)),
    meter=Tally,
    measures=[
        Measure("won", "The first gambler wins", share=True, headline=True),
        Measure("throws", "Throws", headline=True),
        Measure("ones", "Ones thrown"),
        Measure("coins", "Coins at the end", "coins"),
    ],
    findings=lambda results: [f"The first gambler wins {results.of('won').mean:.0%} of games."],
    assumptions=["Gamblers bank at 20."],
)
