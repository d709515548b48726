"""Draws from a loyalty bag, for a Pulp Action alone or against another (SW10-SW13)."""

from collections.abc import Mapping
from typing import Final

from tablewright.games.seven_worlds.mechanics.pulp import (
    TIE_DICE,
    TOKENS_DRAWN,
    Opposed,
    Outcome,
    draw_outcome,
    opposed_outcome,
)
from tablewright.games.seven_worlds.model.words import Loyalty
from tablewright.odds import (
    Distribution,
    Pool,
    certain,
    compared,
    draws,
)

TIE_POOL: Final = Pool(TIE_DICE, 6)


def pulp_outcomes(
    bag: Mapping[Loyalty, int], mine: str, need: int, against: str | None, ties_succeed: bool
) -> Distribution[Outcome]:
    return draws(bag, TOKENS_DRAWN).map(
        lambda drawn: draw_outcome(drawn, mine, need, against, ties_succeed)
    )


def opposed_draw(
    bag: Mapping[Loyalty, int], mine: str, need: int, theirs: str, their_need: int
) -> Distribution[Opposed]:
    return draws(bag, TOKENS_DRAWN).map(
        lambda drawn: opposed_outcome(drawn, mine, need, theirs, their_need)
    )


def after_dice(drawn: Distribution[Opposed], lead: int) -> Distribution[Opposed]:
    """When both qualify, they roll until the totals differ. `lead` is the actor's (SW13)."""
    lower, _, higher = compared(TIE_POOL, lead)
    dice: Distribution[Opposed] = Distribution({"actor": higher, "answerer": lower})
    return drawn.then(lambda outcome: dice if outcome == "dice" else certain(outcome))
