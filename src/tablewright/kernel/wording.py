"""Words that every game's log, screens and papers need."""


def counted(count: int, one: str, many: str = "") -> str:
    """As in "1 cube", "2 cubes" and, given `many`, "2 dice"."""
    return f"{count:,} {one if count == 1 else many or one + 's'}"
