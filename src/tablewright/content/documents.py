"""Text as someone wrote it, before it has types, and where each piece of it came from."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any

from tablewright.kernel import Malformed, Problem

KeyPath = tuple[str | int, ...]


class BadContent(Malformed):
    """Every problem found in some files, one a line."""

    code = "bad_content"

    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems), problems=problems)
        self.problems = problems


@dataclass
class Document:
    """Dicts and lists whose leaves are text or None. The expected type decides what text means."""

    value: Any
    places: dict[KeyPath, str] = field(default_factory=dict)

    def describe(self, problem: Problem) -> str:
        path = problem.path
        known = (path[:length] for length in range(len(path), -1, -1))
        place = next((self.places[prefix] for prefix in known if prefix in self.places), "")
        keys = " > ".join(key for key in path if isinstance(key, str))
        return ": ".join(piece for piece in (place, keys, problem.message) if piece)

    def merge(self, other: "Document") -> None:
        """Take in another file's keys. Lists of one name join up; anything else may not repeat."""
        for key, value in other.value.items():
            mine = self.value.get(key)
            if key in self.value and not (isinstance(mine, list) and isinstance(value, list)):
                raise BadContent(
                    f"{other.places[key,]}: {key} is already given in {self.places[key,]}."
                )
            shift = len(mine or ())
            self.value[key] = mine + value if mine else value
            for path, place in other.places.items():
                if path[:1] == (key,):
                    moved = (key, path[1] + shift, *path[2:]) if shift and path[1:] else path  # type: ignore[operator]
                    self.places.setdefault(moved, place)


def did_you_mean(word: object, known: Iterable[object]) -> str:
    """A sentence to follow "there is no such thing": the nearest match, or else the choices."""
    choices = [str(choice) for choice in known]
    if near := get_close_matches(str(word).lower(), choices, n=1):
        return f"Did you mean {near[0]!r}?"
    shown = ", ".join(choices[:12]) + (", ..." if len(choices) > 12 else "")
    return f"Expected one of: {shown}." if choices else "There are none to choose from."
