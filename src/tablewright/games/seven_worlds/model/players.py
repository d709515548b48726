"""The people in the hall, as opposed to the characters that they play."""

from tablewright.kernel import Entity


class Player(Entity, frozen=True, tag="player"):
    """Whoever plays the character with this id. Only the name is public."""

    name: str = ""
    part_day: bool = False
    no_romance: bool = False
    """They have opted out for the day (SW58)."""
