"""One shot at a swarm (SW37)."""

from typing import NamedTuple

from tablewright.games.seven_worlds.model.settings import Switches


class ShotOutcome(NamedTuple):
    destroys: bool
    hits_rocket: bool


def shot_outcome(total: int, rating: int, switches: Switches) -> ShotOutcome:
    """`total` is 2d6, the Rocket's strength and any modifiers."""
    tie_hits = total == rating and switches.meteor_tie == "both"
    return ShotOutcome(destroys=total >= rating, hits_rocket=total < rating or tie_hits)
