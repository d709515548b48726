"""How big a question may be. Each limit is far above real play, and keeps every answer quick."""

from tablewright.kernel import Malformed

MOST_DICE = 100
MOST_SIDES = 100
MOST_NUMBER = 1000
"""The largest bonus, rating, Defense or target number, either side of zero."""


def within(count: int, limit: int, what: str) -> int:
    """The count, or a refusal that names the limit."""
    if count > limit:
        raise Malformed(f"The limit is {limit:,} {what}, and this has {count:,}.")
    return count
