"""Exact odds, knowing nothing of any game."""

from tablewright.odds.dice import Dice, Pool, parse_dice

__all__ = ["Dice", "Pool", "parse_dice"]
