"""Rounds and stakes (SW52-SW54). Pairs have the attacker first."""

from collections.abc import Mapping
from typing import Final

from tablewright.games.seven_worlds.model.words import Stake

WINS_NEEDED: Final[Mapping[Stake, int]] = {"capture": 1, "wound": 2, "kill": 3}


def round_scorers(totals: tuple[int, int], inspired: tuple[bool, bool]) -> tuple[bool, bool]:
    """Who scores a round of 2d6 + Dueling. A tie goes to whoever plays Inspiration (SW53)."""
    attacker, defender = totals
    return inspired if attacker == defender else (attacker > defender, defender > attacker)


def reaches(stake: Stake, wins: int) -> bool:
    return wins >= WINS_NEEDED[stake]
