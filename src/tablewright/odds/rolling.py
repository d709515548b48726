"""Rolling a mechanic once, with no game: by the computer, or from the table's own dice."""

import re
import secrets
from collections import Counter
from collections.abc import Iterable, Mapping

from tablewright.kernel import Malformed, Roll, Sum, Term
from tablewright.kernel.chance import Chance, RollNeeded, Seeded, Typed
from tablewright.odds.dice import Pool

Step = str | Sum
"""A sentence, or a roll with its modifiers."""


class Results:
    """Faces, tokens and cards typed in a row, dealt out to each roll or draw in turn."""

    def __init__(self, text: str) -> None:
        self._words = re.findall(r"[^\s,;]+", text.lower())
        self.position = 0

    @property
    def unused(self) -> list[str]:
        return self._words[self.position :]

    def _take(self, count: int, wanted: str) -> list[str]:
        if len(self.unused) < count:
            raise RollNeeded(f"Next, {wanted}.")
        self.position += count
        return self._words[self.position - count : self.position]

    def roll(self, count: int, sides: int, name: str, owner: str) -> tuple[int, ...]:
        words = self._take(count, f"roll {count}d{sides}: {name}")
        faces = [int(word) if re.fullmatch("[0-9]{1,3}", word) else word for word in words]
        return Typed([faces]).roll(count, sides, name, owner)

    def draw(self, bag: Mapping[str, int], count: int, name: str, owner: str) -> tuple[str, ...]:
        items = {item.lower(): item for item in +Counter(bag)}
        words = self._take(count, f"draw {count} ({', '.join(items)}): {name}")
        return Typed([[items.get(word, word) for word in words]]).draw(bag, count, name, owner)


def roll_pool(chance: Chance, pool: Pool, name: str, label: str = "") -> Term:
    faces = chance.roll(pool.count, pool.sides, name, "")
    return Term.of(Roll(faces, pool.sides), label, pool.sign)


def itemised(label: str, *terms: Term) -> Sum:
    """A sum without the modifiers that add nothing."""
    return Sum(label, tuple(term for term in terms if term.value or term.faces))


def source_of(typed: str) -> Chance:
    return Results(typed) if typed.strip() else Seeded(secrets.token_hex())


def narrate(steps: Iterable[Step], chance: Chance) -> list[Step]:
    """The steps, ending with what to roll next if the typed results run out."""
    told: list[Step] = []
    try:
        for step in steps:
            told.append(step)
    except RollNeeded as needed:
        return [*told, needed.message]
    if isinstance(chance, Results) and chance.unused:
        raise Malformed(f"More results are typed than it needs: {' '.join(chance.unused)}.")
    return told
