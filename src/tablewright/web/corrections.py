"""The referee's last resort: a form for anything in the game, drawn from its fields' types."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from msgspec import Struct, inspect

from tablewright.kernel import REFEREE, Entity, State, Viewer
from tablewright.kernel.entities import plain, tag_of
from tablewright.kernel.rules import Part

MOST_BLANKS = 80  # a field with more, such as a map's squares, has a screen of its own
LONGEST_TEXT = 4000

Choices = dict[str, dict[Any, str]]
"""What may be chosen, under headings."""


class Blank(Struct, frozen=True):
    """One value to fill in. `path` is its name in the form, as `fields.cubes.white`."""

    path: str
    label: str
    value: Any
    choices: Choices = {}
    least: float | None = None
    most: float | None = None


class Corrections(Struct, frozen=True):
    kinds: dict[str, str]
    kind: str = ""
    things: dict[str, str] = {}
    thing: str = ""
    values: dict[str, Any] = {}
    """The fields that have blanks, as they stand."""
    blanks: dict[str, list[Blank]] = {}
    """By their field's name, in words."""


def _words(name: object) -> str:
    words = str(name).replace("_", " ")
    return words[:1].upper() + words[1:]


@cache
def _fields(kind: type[Entity]) -> dict[str, inspect.Type]:
    described = inspect.type_info(kind)
    assert isinstance(described, inspect.StructType)
    return {it.name: it.type for it in described.fields if it.name not in ("id", "deadline")}


class _Forms:
    """Nobody types an id: a field that holds one becomes a list of names."""

    def __init__(self, state: State, kinds: Sequence[type[Entity]]) -> None:
        self._state = state
        self._ids = {kind: state.by_id(kind).keys() - {""} for kind in kinds}
        self._named = [kind for kind in kinds if "name" in kind.__struct_fields__]
        self._names = {
            it.id: getattr(it, "name", "") for kind in self._named for it in state.all(kind)
        }

    def names(self, kind: type[Entity]) -> dict[str, str]:
        return {it.id: self._name(it, n) for n, it in enumerate(self._state.all(kind), 1)}

    def _name(self, entity: Entity, number: int) -> str:
        """What has no name is known by the names of what it belongs to."""
        if name := getattr(entity, "name", ""):
            return name
        held = (getattr(entity, field) for field in entity.__struct_fields__)
        known = [self._names[id] for id in held if isinstance(id, str) and self._names.get(id)]
        return ", ".join(known[:2]) or f"{_words(tag_of(type(entity)))} {number}"

    def blanks(
        self, path: str, label: str, value: Any, shape: inspect.Type, alike: Sequence[Any] = ()
    ) -> Iterator[Blank]:
        """`alike` are the same field's values in others of the kind."""
        match shape:
            case inspect.Metadata():
                yield from self.blanks(path, label, value, shape.type, alike)
            case inspect.UnionType():
                if member := next((it for it in shape.types if _fits(value, it)), None):
                    yield from self.blanks(path, label, value, member, alike)
            case inspect.LiteralType():
                yield Blank(path, label, value, {"": {it: _words(it) for it in shape.values}})
            case inspect.BoolType():
                yield Blank(path, label, value, {"": {True: "Yes", False: "No"}})
            case inspect.IntType():
                yield Blank(path, label, value, least=shape.ge, most=shape.le)
            case inspect.StrType() if len(value) <= LONGEST_TEXT:
                is_prose = shape.max_length is not None and not shape.pattern
                is_name = path.endswith(".name")
                ids = {} if is_prose or is_name else self._referred_to({value, *alike})
                yield Blank(path, label, value, ids)
            case _:
                for key, inner in _insides(value, shape):
                    name = str(key + 1) if isinstance(key, int) else self._names.get(key, key)
                    said = f"{label} · {_words(name)}".lstrip(" ·")
                    if "." not in str(key):  # the form would take it for a step in the path
                        yield from self.blanks(f"{path}.{key}", said, value[key], inner)

    def _referred_to(self, values: set[str | None]) -> Choices:
        ids = values - {"", None}
        kinds = [kind for kind in self._ids if ids <= self._ids[kind]]
        named = [kind for kind in kinds if kind in self._named]
        choices: Choices = {_words(tag_of(kind)): self.names(kind) for kind in named or kinds}
        return choices and {"": {"": "None"}} | choices


def _fits(value: object, shape: inspect.Type) -> bool:
    match shape:
        case inspect.Metadata():
            return _fits(value, shape.type)
        case inspect.StructType(tag_field=str(field)):
            return isinstance(value, dict) and value.get(field) == shape.tag
        case inspect.LiteralType():
            return value in shape.values
        case inspect.IntType() | inspect.BoolType():
            return value is None or isinstance(value, int)
        case inspect.StrType():
            return isinstance(value, str)
    return isinstance(value, dict | list)


def _insides(value: Any, shape: inspect.Type) -> list[tuple[Any, inspect.Type]]:
    match shape:
        case inspect.StructType() if isinstance(value, dict):
            return [(it.encode_name, it.type) for it in shape.fields if it.encode_name in value]
        case inspect.DictType():
            return [(key, shape.value_type) for key in value]
        case inspect.CollectionType():
            return [(n, shape.item_type) for n in range(len(value))]
        case inspect.TupleType():
            return [*enumerate(shape.item_types)]
    return []


def corrections(state: State, viewer: Viewer) -> Corrections:
    """The focus is a kind's tag, a slash and an id."""
    every = viewer.ruleset.kinds
    kinds = {tag: _words(tag) for tag in sorted(every) if state.by_id(every[tag])}
    tag, _, id = viewer.focus.partition("/")
    if tag not in kinds:
        return Corrections(kinds)
    kind, forms = every[tag], _Forms(state, [*every.values()])
    things = forms.names(kind)
    entity = state.find(kind, id) or state.all(kind)[0]
    values, blanks = {}, {}
    for field, shape in _fields(kind).items():
        value = plain(getattr(entity, field))
        alike = [getattr(it, field) for it in state.all(kind)]
        found = [*forms.blanks(f"fields.{field}", "", value, shape, alike)]
        if 0 < len(found) <= MOST_BLANKS:
            values[field], blanks[_words(field)] = value, found
    return Corrections(kinds, tag, things, entity.id, values, blanks)


PART = Part("corrections", corrections, frozenset([REFEREE]), personal=True)
