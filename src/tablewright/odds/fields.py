"""A question's fields, described once for flags and forms."""

from collections.abc import Sequence
from functools import cache
from typing import Any, Literal

from msgspec import Struct, inspect

Shape = Literal["number", "text", "flag", "choice", "numbers", "counts", "group", "list"]

_SAID = {"title": "label", "description": "hint", "examples": "choices"}


class Field(Struct, frozen=True):
    name: str
    shape: Shape
    label: str = ""
    """A part of a group that has none can be given only in a file or from Python."""
    hint: str = ""
    required: bool = False
    default: Any = None
    choices: Sequence[str] = ()
    """What a choice may be, what is counted, or what a text usually is."""
    least: int | None = None
    most: int | None = None
    parts: "tuple[Field, ...]" = ()
    """The fields of a group, or the one that a list repeats."""

    @property
    def flag(self) -> str:
        return f"--{self.name.replace('_', '-')}"


@cache
def fields_of(kind: type[Struct]) -> tuple[Field, ...]:
    return _field("", inspect.type_info(kind), {}).parts


def _field(name: str, kind: inspect.Type, known: dict[str, Any]) -> Field:
    match kind:
        case inspect.Metadata(extra_json_schema=words):
            said = {_SAID[key]: text for key, text in (words or {}).items() if key in _SAID}
            return _field(name, kind.type, said | known)
        case inspect.UnionType(includes_none=True):
            return _field(name, kind.types[0], known)
        case inspect.IntType():
            return Field(name, "number", least=kind.ge, most=kind.le, **known)
        case inspect.BoolType():
            return Field(name, "flag", **known)
        case inspect.LiteralType():
            # msgspec sorts the values, so `examples` may give them in the rulebook's order.
            known.setdefault("choices", kind.values)
            return Field(name, "choice", **known)
        case inspect.DictType():
            return Field(name, "counts", choices=_field("", kind.key_type, {}).choices, **known)
        case inspect.VarTupleType():
            item = _field("", kind.item_type, {})
            if item.shape == "number":
                return Field(name, "numbers", **known)
            return Field(name, "list", parts=(item,), most=kind.max_length, **known)
        case inspect.StructType():
            parts = (
                _field(f.name, f.type, {"required": f.required, "default": _default(f)})
                for f in kind.fields
            )
            return Field(name, "group", parts=tuple(parts), **known)
    return Field(name, "text", **known)


def _default(field: inspect.Field) -> Any:
    return field.default if isinstance(field.default, int | str) else None
