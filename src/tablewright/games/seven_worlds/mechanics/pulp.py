"""What a draw from a loyalty bag means for a Pulp Action (SW10-SW13)."""

from collections.abc import Sequence
from typing import Final, Literal, NamedTuple

TOKENS_DRAWN: Final = 3
TIE_DICE: Final = 2
DIFFICULTIES: Final = ("Saving Throw", "Minor", "Major", "Irreversible")
"""By the number of tokens needed."""

Opposed = Literal["actor", "answerer", "neither", "dice"]


class Outcome(NamedTuple):
    success: bool
    outdrawn: bool


def draw_outcome(
    drawn: Sequence[str],
    mine: str,
    need: int,
    against: str | None = None,
    ties_succeed: bool = False,
) -> Outcome:
    """Success needs `need` of one's own colour (SW10), and more than of a target's (SW11)."""
    own = drawn.count(mine)
    if against is None or against == mine:  # a colour is never compared with itself (SW12)
        return Outcome(own >= need, False)
    theirs = drawn.count(against)
    outdrawn = theirs > own
    wins_ties = ties_succeed or need == 0  # a Saving Throw fails only when outdrawn
    return Outcome(own >= need and not outdrawn and (own > theirs or wins_ties), outdrawn)


def opposed_outcome(
    drawn: Sequence[str], mine: str, need: int, theirs: str, their_need: int
) -> Opposed:
    """One shared draw: a side qualifies by meeting its own number without being outdrawn (SW13)."""
    actor = draw_outcome(drawn, mine, need, theirs, ties_succeed=True).success
    answerer = draw_outcome(drawn, theirs, their_need, mine, ties_succeed=True).success
    if actor and answerer:
        return "dice"
    return "actor" if actor else "answerer" if answerer else "neither"
