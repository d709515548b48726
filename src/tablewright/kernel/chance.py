"""Every source of chance: seeded, or typed in from real dice, bags and decks."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from hashlib import blake2b
from typing import Protocol

from msgspec import Struct

from tablewright.kernel.errors import Malformed, TablewrightError

Answer = Sequence[int | str]
"""What the table read off one roll or draw: its faces, or the names of what was drawn."""

_DICE_PER_HASH = 32  # a hash has 512 bits, so even 32 d1000 leave no measurable bias


class Roll(Struct, frozen=True, gc=False):
    faces: tuple[int, ...]
    sides: int

    @property
    def total(self) -> int:
        return sum(self.faces)


class RollNeeded(TablewrightError):
    """The typed answers ran out. `details["roll"]` has the next one's name, owner and shape."""

    code = "roll_needed"


class Chance(Protocol):
    position: int
    """How much has been used. Setting it back takes back the rolls since."""

    def roll(self, count: int, sides: int, name: str, owner: str) -> tuple[int, ...]: ...

    def draw(self, bag: Mapping[str, int], count: int, name: str, owner: str) -> tuple[str, ...]:
        """Draw without replacement from so many of each name."""


class Seeded:
    """A keyed hash of a counter: repeatable from the seed, and unpredictable without it."""

    def __init__(self, seed: int | str, position: int = 0) -> None:
        self._key = blake2b(str(seed).encode())
        self.position = position

    def _next(self) -> int:
        digest = self._key.copy()
        digest.update(self.position.to_bytes(8))
        self.position += 1
        return int.from_bytes(digest.digest())

    def roll(self, count: int, sides: int, name: str, owner: str) -> tuple[int, ...]:
        faces, bits = [], 0
        for die in range(count):
            if not die % _DICE_PER_HASH:
                bits = self._next()
            bits, face = divmod(bits, sides)
            faces.append(face + 1)
        return tuple(faces)

    def draw(self, bag: Mapping[str, int], count: int, name: str, owner: str) -> tuple[str, ...]:
        left = [item for item in sorted(bag) for _ in range(bag[item])]
        return tuple(left.pop(self._next() % len(left)) for _ in range(count))


class Typed:
    """Answers given in advance, one for each roll or draw: real dice, or a test's script."""

    def __init__(self, answers: Iterable[Answer] = (), then: Chance | None = None) -> None:
        self._answers = list(answers)
        self._then = then
        self.position = 0

    @property
    def unused(self) -> list[Answer]:
        return self._answers[self.position :]

    def _next(self, name: str, owner: str, count: int, **shape: object) -> Answer:
        if not self.unused:
            roll = {"name": name, "owner": owner, "count": count, **shape}
            raise RollNeeded(f"Type in the result of: {name}.", roll=roll)
        answer = self._answers[self.position]
        if len(answer) != count:
            raise Malformed(f"{name} needs {count} results, not {len(answer)}.")
        self.position += 1
        return answer

    def roll(self, count: int, sides: int, name: str, owner: str) -> tuple[int, ...]:
        if self._then and not self.unused:
            return self._then.roll(count, sides, name, owner)
        answer = self._next(name, owner, count, sides=sides)
        for face in answer:
            if not isinstance(face, int) or not 1 <= face <= sides:
                raise Malformed(f"{name}: a d{sides} cannot show {face!r}.")
        return tuple(map(int, answer))

    def draw(self, bag: Mapping[str, int], count: int, name: str, owner: str) -> tuple[str, ...]:
        if self._then and not self.unused:
            return self._then.draw(bag, count, name, owner)
        drawn = tuple(map(str, self._next(name, owner, count, options=sorted(bag))))
        for item, times in Counter(drawn).items():
            if times > bag.get(item, 0):
                raise Malformed(f"{name}: there are not {times} of {item!r} to draw.")
        return drawn
