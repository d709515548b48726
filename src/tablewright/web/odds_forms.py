"""The odds page for one question. Its whole state is its address, so any answer can be shared."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from msgspec import Struct

from tablewright.kernel import Malformed
from tablewright.odds.asking import Topic, as_text
from tablewright.odds.rolling import narrate, source_of
from tablewright.web.rendering import environment

_DEEPEST = 5
_PLACE = re.compile("[0-9]{1,3}")


class Menu(Struct, frozen=True):
    """A game's questions, each by name and title."""

    game: str
    title: str
    questions: dict[str, str]


def odds_page(
    topic: Topic, menus: Sequence[Menu], query: Sequence[tuple[str, str]]
) -> tuple[str, int]:
    """The page and its status. `query` has the form's fields, and whichever button was pressed."""
    fields = _nested(query)
    pressed = {name: fields.pop(name, "") for name in ("add", "remove", "roll", "results")}
    switches = fields.pop("switch", {})
    if not isinstance(switches, dict) or not all(isinstance(p, str) for p in pressed.values()):
        raise Malformed("That address is not one that the odds page makes.")
    values = _with_lists(fields) if fields else as_text(topic.kind.example)
    _resize(values, pressed["add"], pressed["remove"])
    answer, problem, steps, roll_problem = None, "", None, ""
    try:
        question = topic.question(_filled_in(values), naming=lambda field: field.label)
        chosen = topic.switches(switches)
        answer = question.answer(chosen)
        if pressed["roll"]:
            chance = source_of(pressed["results"])
            steps = narrate(question.roll(chance, chosen), chance)
    except Malformed as error:
        problem, roll_problem = ("", error.message) if answer else (error.message, "")
    page = environment().get_template("odds/page.html")
    html = page.render(
        topic=topic,
        menus=menus,
        values=values,
        switches=switches,
        results=pressed["results"],
        answer=answer,
        problem=problem,
        steps=steps,
        roll_problem=roll_problem,
    )
    return html, 400 if problem or roll_problem else 200


def _nested(query: Sequence[tuple[str, str]]) -> dict[str, Any]:
    """`a.0.b=1` nests. Of two with one name, such as a ticked box and its "no", the last counts."""
    root: dict[str, Any] = {}
    for name, text in query:
        *path, last = name.split(".", _DEEPEST)
        holder = root
        for key in path:
            if not isinstance(holder.get(key), dict):
                holder[key] = {}
            holder = holder[key]
        holder[last] = text
    return root


def _with_lists(fields: dict[str, Any]) -> dict[str, Any]:
    def shaped(value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        if all(map(_PLACE.fullmatch, value)):
            return [shaped(value[place]) for place in sorted(value, key=int)]
        return _with_lists(value)

    return {name: shaped(value) for name, value in fields.items()}


def _resize(values: dict[str, Any], add: str, remove: str) -> None:
    """Add a copy of a list's last item, or remove an item. A stale button does nothing."""
    with suppress(LookupError, TypeError, ValueError):
        holder: Any = values
        *path, last = f"{add}.".split(".") if add else remove.split(".")
        for key in path:
            holder = holder[int(key) if isinstance(holder, list) else key]
        if isinstance(holder, list) and add:
            holder.append(holder[-1])
        elif isinstance(holder, list) and len(holder) > 1:
            del holder[int(last)]


def _filled_in(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _filled_in(item) for key, item in value.items() if item != ""}
    return [*map(_filled_in, value)] if isinstance(value, list) else value
