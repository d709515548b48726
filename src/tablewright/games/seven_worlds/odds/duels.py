"""Duels, round by round until someone reaches their stake (SW52-SW54)."""

from functools import lru_cache
from typing import Final, Literal, NamedTuple

from tablewright.games.seven_worlds.mechanics.duels import reaches, round_scorers
from tablewright.games.seven_worlds.model.words import Stake
from tablewright.odds import (
    Dice,
    Distribution,
    Pool,
    margins,
    play_out,
)

ROUND_DICE: Final = Pool(2, 6)

Winner = Literal["attacker", "defender", "both"]

_WINNER: Final[dict[tuple[bool, bool], Winner]] = {
    (True, False): "attacker",
    (False, True): "defender",
    (True, True): "both",
}


class Duellist(NamedTuple):
    dueling: int
    stake: Stake = "capture"
    inspiration: int = 0
    """Cards that they will play, one on every tie."""
    wins: int = 0


_Score = tuple[int, int, int, int]
"""Each side's rounds won, then each side's Inspiration left."""


@lru_cache(maxsize=1024)
def duel(attacker: Duellist, defender: Duellist) -> Distribution[Winner]:
    """Who reaches their stake."""
    lead = attacker.dueling - defender.dueling

    def winner(score: _Score) -> Winner | None:
        return _WINNER.get((reaches(attacker.stake, score[0]), reaches(defender.stake, score[1])))

    def next_round(score: _Score | Winner) -> list[tuple[_Score | Winner, int]] | None:
        if isinstance(score, str):
            return None
        a_wins, d_wins, a_cards, d_cards = score
        followers: list[tuple[_Score | Winner, int]] = []
        for (a, d, a_plays, d_plays), ways in _round(lead, a_cards > 0, d_cards > 0):
            after = a_wins + a, d_wins + d, a_cards - a_plays, d_cards - d_plays
            followers.append((winner(after) or after, ways))
        return followers

    start = attacker.wins, defender.wins, attacker.inspiration, defender.inspiration
    ends = play_out(winner(start) or start, next_round)
    return Distribution({end: ways for end, ways in ends.weights.items() if isinstance(end, str)})


@lru_cache(maxsize=256)
def _round(lead: int, a_inspired: bool, d_inspired: bool) -> list[tuple[tuple[bool, ...], int]]:
    """Who scores, then who spends Inspiration."""
    inspired, neither = (a_inspired, d_inspired), (False, False)
    return [
        (round_scorers((ahead, 0), inspired) + (neither if ahead else inspired), ways)
        for ahead, ways in _ahead(lead).weights.items()
    ]


@lru_cache(maxsize=64)
def _ahead(lead: int) -> Distribution[int]:
    """A round asks only which total is higher, so every margin counts as 1, 0 or -1."""
    rolls = margins(Dice((ROUND_DICE,), lead), Dice((ROUND_DICE,)))
    return rolls.map(lambda margin: (margin > 0) - (margin < 0))
