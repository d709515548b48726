"""Changing one value of a scenario, named by a path such as `switches.falling`."""

import re
from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from tablewright.content import BadContent, Document, did_you_mean
from tablewright.content.conversion import convert
from tablewright.kernel import Malformed
from tablewright.kernel.entities import plain
from tablewright.simulation.setup import Setup

MOST_VALUES = 40
_NUMBER = r"\s*(-?[0-9]{1,9}(?:\.[0-9]{1,6})?)\s*"
_RANGE = re.compile(rf"{_NUMBER}\.\.{_NUMBER}(?::{_NUMBER})?")


def split(change: str) -> tuple[str, str]:
    path, equals, value = change.partition("=")
    if not (equals and path.strip() and value.strip()):
        raise Malformed(f"Expected PATH=VALUE, not {change!r}.")
    return path.strip(), value.strip()


def values_in(text: str) -> list[str]:
    """The values of `a,b,c`, of `1..5`, or of `0..20:5`, which steps by 5."""
    if found := _RANGE.fullmatch(text):
        first, last, step = (Decimal(number or 1) for number in found.groups())
        if step <= 0 or last < first:
            raise Malformed(f"{text!r} must run from low to high, in steps above 0.")
        count = int((last - first) / step) + 1
        values = [str(first + n * step) for n in range(min(count, MOST_VALUES + 1))]
    else:
        values = [*dict.fromkeys(value.strip() for value in text.split(",") if value.strip())]
    if not 2 <= len(values) <= MOST_VALUES:
        raise Malformed(
            f"A sweep takes 2 to {MOST_VALUES} values, as in 1..5, 0..20:5 or on,off; not {text!r}."
        )
    return values


def changed(setup: Setup, path: str, value: str) -> Setup:
    """Besides the scenario's own keys there are `bots`, `players` and `number.OPPONENT`."""
    try:
        return _changed(setup, path.split("."), value)
    except Malformed as error:
        raise BadContent(f"{path}={value}: {error.message}") from None


def _changed(setup: Setup, keys: list[str], value: str) -> Setup:
    rehearsal = setup.rehearsal
    ruleset = rehearsal.ruleset
    if keys == ["bots"]:
        return replace(setup, bots=value)
    if setup.position:
        raise Malformed("in a game under way, only the bots can be changed.")
    if keys == ["players"] and ruleset.players:
        return replace(setup, players=convert(Document(value), int))
    if keys[0] == "number" and keys[1:] and rehearsal.headcount:
        number = convert(Document(value), int)
        scenario = rehearsal.headcount.with_number(setup.scenario, ".".join(keys[1:]), number)
    else:
        scenario = convert(Document(_put(setup.scenario, keys, value)), ruleset.scenario)
    if problems := [*ruleset.check_scenario(scenario)]:
        raise BadContent(*map(Document(None).describe, problems))
    return replace(setup, scenario=scenario)


def _put(holder: Any, keys: Sequence[str], text: str) -> Any:
    """The holder as plain data, with the text at the end of the path."""
    if not keys:
        return text
    key, rest = keys[0], keys[1:]
    data = plain(holder)
    inside = _inside(holder, as_list=isinstance(data, list))
    if not inside:
        raise Malformed(f"there is nothing called {key!r} inside {data!r:.60}.")
    found = [it for it in inside if key == "*" or key.casefold() in map(str.casefold, it[0])]
    if not found:
        known = dict.fromkeys(names[0] for names, _, _ in inside)
        raise Malformed(f"there is no {key!r}. {did_you_mean(key, known)}")
    for _, place, value in found:
        data[place] = _put(value, rest, text)
    return data


def values_by_path(holder: Any, path: str = "") -> dict[str, str]:
    """The numbers and switches in a scenario as they stand, for a form to suggest."""
    if isinstance(holder, int | float) or (isinstance(holder, str) and "switches." in path):
        return {path[1:]: f"now {holder}"}
    found: dict[str, str] = {}
    for names, _, value in _inside(holder, as_list=False):
        if names[0] != "map" and "." not in names[0]:
            found |= values_by_path(value, f"{path}.{names[0]}")
    return found


def _inside(holder: Any, *, as_list: bool) -> list[tuple[list[str], Any, Any]]:
    """What a value holds: each thing's names, its place in the plain data, and the thing."""
    if isinstance(holder, Struct):
        fields = zip(holder.__struct_encode_fields__, holder.__struct_fields__, strict=True)
        return [
            ([name], n if as_list else name, getattr(holder, field))
            for n, (name, field) in enumerate(fields)
        ]
    if isinstance(holder, dict):
        return [([str(key)], str(key), value) for key, value in holder.items()]
    if isinstance(holder, list | tuple):
        return [([*_names(item), str(n + 1)], n, item) for n, item in enumerate(holder)]
    return []


def _names(item: object) -> list[str]:
    return [name for key in ("id", "name") if isinstance(name := getattr(item, key, None), str)]
