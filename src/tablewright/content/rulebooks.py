"""A game's rules in words, from its `rules.yaml`."""

from collections.abc import Iterator
from functools import cache

from msgspec import Struct

from tablewright.content.scenarios import load
from tablewright.kernel import Ruleset


class Rule(Struct, frozen=True):
    number: str
    title: str
    designer: str = ""
    ruling: str = ""
    house: str = ""

    def passages(self) -> Iterator[tuple[str, str]]:
        """Each passage, after whose it is."""
        whose = {"Designer": self.designer, "Ruling": self.ruling, "House": self.house}
        return ((name, text.strip()) for name, text in whose.items() if text)


class Section(Struct, frozen=True):
    title: str
    rules: tuple[Rule, ...]


class Rulebook(Struct, frozen=True):
    intro: str
    sections: tuple[Section, ...]


@cache
def rulebook(game: Ruleset) -> Rulebook:
    return load(game.folder / "rules.yaml", Rulebook)
