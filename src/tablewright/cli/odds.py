"""`tablewright odds`. Its subcommands and flags come from the games' own questions."""

from collections.abc import Callable, Iterable
from inspect import Parameter, Signature
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from msgspec.json import encode
from typer import Argument, Context, Option, Typer

from tablewright.cli.options import Json
from tablewright.kernel import Malformed

if TYPE_CHECKING:
    from tablewright.odds.asking import Topic
    from tablewright.odds.fields import Field

OWN_FLAGS = {"allow_extra_args": True, "ignore_unknown_options": True, "help_option_names": []}
"""Which flags there are depends on the question, so they are read in a second pass."""

_METAVARS = {"number": "N", "numbers": "N,N", "counts": "NAME=N,...", "text": "TEXT"}


def odds(context: Context) -> None:
    """Work out the exact odds of a roll, a draw or a battle."""
    from tablewright.catalogue import GAMES
    from tablewright.odds.asking import topic_named, topics

    name = next(iter(context.args), "--help")
    wanted = topics(GAMES.values()) if name[:1] == "-" else [topic_named(name, GAMES.values())]
    app = Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback(help=odds.__doc__, subcommand_metavar="QUESTION [FLAGS]")(lambda: None)
    for topic in wanted:
        app.command(topic.kind.name, help=topic.kind.about())(_command(topic))
    app(context.args or ["--help"], prog_name=context.command_path)


def _command(topic: "Topic") -> Callable[..., None]:
    from tablewright.odds.terminal import lines

    def ask(json: bool, switch: list[str] | None, file: Path | None = None, **flags: Any) -> None:
        given = (topic.read(file) if file else {}) | flags
        question = topic.question(given, naming=lambda field: field.flag)
        answer = question.answer(topic.switches(_pairs(switch or ())))
        print(encode(answer.data(), enc_hook=str).decode() if json else "\n".join(lines(answer)))

    vars(ask)["__signature__"] = Signature([*_parameters(topic)])
    ask.__annotations__.clear()
    return ask


def _parameters(topic: "Topic") -> Iterable[Parameter]:
    def parameter(name: str, kind: Any, about: Any, default: Any = Parameter.empty) -> Parameter:
        annotation = Annotated[kind, about]
        return Parameter(name, Parameter.KEYWORD_ONLY, annotation=annotation, default=default)

    if in_file := topic.kind.in_file:
        about = f"JSON or YAML, with {' and '.join(in_file)}."
        yield parameter("file", Path, Argument(metavar="FILE", help=about))
    for field in topic.fields:
        if field.name not in in_file:
            kind = bool if field.shape == "flag" else str
            default = Parameter.empty if field.required else field.default
            yield parameter(field.name, kind, _option(field), default)
    matter = ", ".join(topic.kind.switches) or "none"
    switch = Option(
        metavar="NAME=VALUE", help=f"Change a switch. Those that matter here: {matter}."
    )
    yield parameter("switch", list[str] | None, switch, None)
    yield Parameter("json", Parameter.KEYWORD_ONLY, annotation=Json, default=False)


def _option(field: "Field") -> Any:
    named = field.shape in ("choice", "text") and field.choices
    return Option(
        field.flag,
        metavar="|".join(field.choices) if named else _METAVARS.get(field.shape),
        help=" ".join(f"{words}." for words in (field.label, field.hint) if words),
        show_default=bool(field.default),
    )


def _pairs(switches: Iterable[str]) -> dict[str, str]:
    pairs = {}
    for switch in switches:
        name, _, value = switch.partition("=")
        if not (name and value):
            raise Malformed(f"--switch: expected NAME=VALUE, not {switch!r}.")
        pairs[name] = value
    return pairs
