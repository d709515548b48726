"""Where science dice go, and what a Zing can do to them (SW19, SW20)."""

from collections.abc import Iterable, Sequence
from typing import Final

ZING_REROLLS: Final = 3


def fill(filled: Iterable[int], faces: Iterable[int]) -> tuple[int, ...]:
    """A die fills the empty square of its number, and the rest are wasted (SW19)."""
    return tuple(sorted({*filled, *faces}))


def with_faces(faces: Sequence[int], dice: Sequence[int], new: Sequence[int]) -> tuple[int, ...]:
    """The roll after a Zing gives the dice in these positions new faces (SW20)."""
    changed = dict(zip(dice, new, strict=True))
    return tuple(changed.get(die, face) for die, face in enumerate(faces))


def wasted(filled: Iterable[int], faces: Sequence[int]) -> list[int]:
    """The positions of the dice that would fill nothing."""
    taken = set(filled)
    return [die for die, face in enumerate(faces) if face in taken or face in faces[:die]]
