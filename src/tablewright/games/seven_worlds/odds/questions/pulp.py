"""Questions about a Pulp Action alone or against another (SW10-SW13)."""

from collections.abc import Iterator
from typing import Annotated, Final

from msgspec import Meta

from tablewright.games.seven_worlds.mechanics.pulp import (
    DIFFICULTIES,
    TOKENS_DRAWN,
    draw_outcome,
    opposed_outcome,
)
from tablewright.games.seven_worlds.model.settings import Switches
from tablewright.games.seven_worlds.model.words import Loyalty, listed
from tablewright.games.seven_worlds.odds.pulp import (
    TIE_POOL,
    after_dice,
    opposed_draw,
    pulp_outcomes,
)
from tablewright.kernel import Problem, Term, counted
from tablewright.kernel.chance import Chance
from tablewright.odds import (
    Answer,
    Column,
    Number,
    Question,
    Row,
    Step,
    Table,
    asked_as,
    by_number,
    chance,
    draws,
    itemised,
    roll_pool,
)

MOST_TOKENS: Final = 10_000
_SUCCESS: Final = (Column("success", "Success"),)

Need = Annotated[int, Meta(ge=0, le=TOKENS_DRAWN)]


class _BagQuestion(Question, frozen=True, kw_only=True):
    bag: Annotated[
        dict[Loyalty, Annotated[int, Meta(ge=0, le=MOST_TOKENS)]],
        asked_as("Bag", "Tokens of each colour, such as white=5,black=4"),
    ]
    mine: Annotated[Loyalty, asked_as("Actor's colour")]
    need: Annotated[Need, asked_as("Tokens needed", "0 is a Saving Throw, 1 Minor, 2 Major")]

    def _problems(self, against: Loyalty | None) -> Iterator[Problem]:
        if (tokens := sum(self.bag.values())) < TOKENS_DRAWN:
            few = f"{TOKENS_DRAWN} tokens are drawn, and the bag has {counted(tokens, 'token')}."
            yield Problem(("bag",), few)
        if against == self.mine:
            same = f"both are {against}, and a colour is never compared with itself (SW12)."
            yield Problem(("against",), same)

    def _from_bag(self) -> str:
        return "from " + listed(
            [f"{count} {colour}" for colour, count in self.bag.items() if count]
        )

    def _draw(self, chance: Chance) -> tuple[str, ...]:
        return chance.draw({str(c): n for c, n in self.bag.items()}, TOKENS_DRAWN, "tokens", "")


class PulpQuestion(_BagQuestion, frozen=True, kw_only=True):
    """A Pulp Action's draw from a world's loyalty bag."""

    name = "pulp"
    title = "Pulp Action"
    rules = ("SW9", "SW10", "SW11")
    example = {
        "bag": {"white": 5, "black": 4, "blue": 3},
        "mine": "white",
        "need": 1,
        "against": "black",
    }

    against: Annotated[Loyalty | None, asked_as("Target's colour")] = None
    ties_succeed: Annotated[bool, asked_as("Ties succeed")] = False

    def problems(self) -> Iterator[Problem]:
        return self._problems(self.against)

    def answer(self, switches: Switches) -> Answer:
        tiers = [
            pulp_outcomes(self.bag, self.mine, need, self.against, self.ties_succeed)
            for need in range(len(DIFFICULTIES))
        ]
        success = [tier.chance(lambda outcome: outcome.success) for tier in tiers]
        rows = [Row(str(n), f"{n}, {name}", (success[n],)) for n, name in enumerate(DIFFICULTIES)]
        own = draws(self.bag, TOKENS_DRAWN).map(lambda drawn: drawn.count(self.mine))
        target = f" against {self.against}" if self.against else ""
        return Answer(
            f"{DIFFICULTIES[self.need]}: {self.need} {self.mine}{target}, {self._from_bag()}",
            (
                chance("success", "Success", success[self.need]),
                chance("outdrawn", "Outdrawn", tiers[self.need].chance(lambda o: o.outdrawn)),
            ),
            (
                Table("by_need", "Each size of effect", "Needs", _SUCCESS, tuple(rows)),
                by_number("tokens", f"{self.mine.title()} tokens drawn", "Tokens", own.chances()),
            ),
        )

    def roll(self, chance: Chance, switches: Switches) -> Iterator[Step]:
        drawn = self._draw(chance)
        yield f"Drawn: {listed([*drawn])}."
        outcome = draw_outcome(drawn, self.mine, self.need, self.against, self.ties_succeed)
        failure = "It fails, and the actor is outdrawn." if outcome.outdrawn else "It fails."
        yield "It succeeds." if outcome.success else failure


class OpposedPulpQuestion(_BagQuestion, frozen=True, kw_only=True):
    """A Pulp Action that its target answers with another."""

    name = "opposed-pulp"
    title = "Opposed Pulp Actions"
    rules = ("SW13",)
    example = PulpQuestion.example | {"against_need": 0, "attribute": 2}

    attribute: Annotated[Number, asked_as("Actor's attribute", "Added if it goes to dice")] = 0
    against: Annotated[Loyalty, asked_as("Answerer's colour")]
    against_need: Annotated[Need, asked_as("Tokens that the answer needs")]
    against_attribute: Annotated[Number, asked_as("Answerer's attribute")] = 0

    def problems(self) -> Iterator[Problem]:
        return self._problems(self.against)

    def answer(self, switches: Switches) -> Answer:
        drawn = opposed_draw(self.bag, self.mine, self.need, self.against, self.against_need)
        ends = after_dice(drawn, self.attribute - self.against_attribute)
        return Answer(
            f"{self.need} {self.mine} against {self.against_need} {self.against},"
            f" {self._from_bag()}",
            (
                chance("actor", "The actor succeeds", ends.of("actor")),
                chance("answerer", "The answer succeeds", ends.of("answerer")),
                chance("neither", "Both fail", ends.of("neither")),
                chance("dice", "It takes dice to decide", drawn.of("dice")),
            ),
        )

    def roll(self, chance: Chance, switches: Switches) -> Iterator[Step]:
        drawn = self._draw(chance)
        yield f"Drawn: {listed([*drawn])}."
        outcome = opposed_outcome(drawn, self.mine, self.need, self.against, self.against_need)
        while outcome == "dice":
            totals = []
            for name, bonus in (("Actor", self.attribute), ("Answerer", self.against_attribute)):
                rolled = itemised(name, roll_pool(chance, TIE_POOL, name), Term("Attribute", bonus))
                yield rolled
                totals.append(rolled.total)
            if totals[0] != totals[1]:
                outcome = "actor" if totals[0] > totals[1] else "answerer"
        yield "Both fail." if outcome == "neither" else f"The {outcome} succeeds."
