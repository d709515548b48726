"""`tablewright odds`. Its subcommands and flags come from the games' own questions."""

import re
from argparse import ArgumentParser
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.json import encode
from typer import Context

from tablewright.kernel import Malformed

if TYPE_CHECKING:
    from tablewright.odds.asking import Topic

OWN_FLAGS = {"allow_extra_args": True, "ignore_unknown_options": True, "help_option_names": []}
"""Which flags there are depends on the question, so they are read in a second pass."""

_METAVARS = {"number": "N", "numbers": "N,N", "counts": "NAME=N,...", "text": "TEXT"}


def odds(context: Context) -> None:
    """Work out the exact odds of a roll, a draw or a battle."""
    from tablewright.catalogue import GAMES
    from tablewright.odds.asking import topic_named, topics
    from tablewright.odds.terminal import lines

    words = _with_minuses_attached(context.args) or ["--help"]
    games = GAMES.values()
    offered = topics(games) if words[0].startswith("-") else [topic_named(words[0], games)]
    parser = ArgumentParser(context.command_path, description=odds.__doc__)
    questions = parser.add_subparsers(metavar="QUESTION", required=True)
    for topic in offered:
        about = topic.kind.about()
        flags = questions.add_parser(topic.kind.name, help=about, description=about)
        _add_flags(flags, topic)

    given = vars(parser.parse_args(words))
    topic, as_json, switches = (given.pop(key) for key in ("topic", "json", "switch"))
    if file := given.pop("file", None):
        given |= topic.read(file)
    question = topic.question(given, naming=lambda field: field.flag)
    answer = question.answer(topic.switches(_pairs(switches)))
    print(encode(answer.data(), enc_hook=str).decode() if as_json else "\n".join(lines(answer)))


def _add_flags(flags: ArgumentParser, topic: "Topic") -> None:
    flags.allow_abbrev = False  # a new flag must never break someone's script
    flags.set_defaults(topic=topic)
    if in_file := topic.kind.in_file:
        about = f"JSON or YAML, with {' and '.join(in_file)}."
        flags.add_argument("file", metavar="FILE", type=Path, help=about)
    for field in (field for field in topic.fields if field.name not in in_file):
        default = f"{field.default} by default" if field.default else ""
        about = " ".join(f"{words}." for words in (field.label, field.hint, default) if words)
        if field.shape == "flag":
            flags.add_argument(field.flag, action="store_true", help=about)
        else:
            named = field.shape != "counts" and "|".join(field.choices)
            metavar = named or _METAVARS[field.shape]
            flags.add_argument(field.flag, metavar=metavar, required=field.required, help=about)
    matter = [f" {field.name}={'|'.join(field.choices)}" for field in topic.switch_fields]
    about = f"Change a switch.{','.join(matter) or ' None alters these odds.'}"
    flags.add_argument("--switch", metavar="NAME=VALUE", action="append", default=[], help=about)
    flags.add_argument("--json", action="store_true", help="Print one JSON value and nothing else.")


def _with_minuses_attached(words: Iterable[str]) -> list[str]:
    """Otherwise the -1+2d6 of `--damage -1+2d6` would be taken for a flag."""
    joined: list[str] = []
    for word in words:
        if joined and joined[-1].startswith("--") and re.match("-[0-9dD]", word):
            joined[-1] += f"={word}"
        else:
            joined.append(word)
    return joined


def _pairs(switches: Iterable[str]) -> dict[str, str]:
    pairs = {}
    for switch in switches:
        name, _, value = switch.partition("=")
        if not (name and value):
            raise Malformed(f"--switch: expected NAME=VALUE, not {switch!r}.")
        pairs[name] = value
    return pairs
