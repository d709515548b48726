"""Give a document its types, forgiving how people write and reporting every problem at once."""

import re
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from tablewright.content.documents import BadContent, Document, KeyPath, did_you_mean
from tablewright.kernel import Problem

T = TypeVar("T")

_TRUTH = dict.fromkeys(("true", "yes", "y", "x", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "n", "off", "0"), False
)
_NUMBER = re.compile(r"[+-]?[0-9]{1,15}([.,][0-9]{1,20})?")
_THOUSANDS = re.compile(r"[+-]?[1-9][0-9]{0,2}[.,]000")
_LISTS = (inspect.ListType, inspect.VarTupleType, inspect.SetType, inspect.FrozenSetType)


class _Unfit(Exception):
    """This value is not of the expected type."""


def convert(document: Document, kind: type[T]) -> T:
    converter = _Converter()
    value = converter.convert(document.value, inspect.type_info(kind), ())
    if converter.problems:
        raise BadContent(*map(document.describe, converter.problems))
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:  # a constraint that the walk does not cover
        raise BadContent(document.describe(Problem((), f"{error}."))) from None


class _Converter:
    def __init__(self) -> None:
        self.problems: list[Problem] = []

    def convert(self, value: Any, expected: inspect.Type, path: KeyPath) -> Any:
        try:
            return self.fit(value, expected, path)
        except _Unfit as unfit:
            self.problems.append(Problem(path, str(unfit)))
            return None

    def fit(self, value: Any, expected: inspect.Type, path: KeyPath) -> Any:
        match expected:
            case inspect.Metadata():
                return self.fit(value, expected.type, path)
            case inspect.UnionType():
                return self.union(value, expected.types, path)
            case inspect.StructType(array_like=True) if isinstance(value, list):
                names = [field.encode_name for field in expected.fields]
                if len(value) > len(names):
                    raise _Unfit(f"expected at most {len(names)} values: {', '.join(names)}.")
                return [
                    *self.struct(dict(zip(names, value, strict=False)), expected, path).values()
                ]
            case inspect.StructType():
                return self.struct(value, expected, path)
            case inspect.DictType():
                return {
                    self.convert(key, expected.key_type, (*path, key)): self.convert(
                        item, expected.value_type, (*path, key)
                    )
                    for key, item in _shaped(value, dict).items()
                }
            case inspect.TupleType():
                if len(_shaped(value, list)) != len(expected.item_types):
                    raise _Unfit(f"expected a list of {len(expected.item_types)} values.")
                pairs = enumerate(zip(value, expected.item_types, strict=True))
                return [self.convert(item, kind, (*path, n)) for n, (item, kind) in pairs]
            case _ if isinstance(expected, _LISTS):
                items = _sized(_shaped(value, list), expected, "entries")
                kind = expected.item_type
                return [self.convert(item, kind, (*path, n)) for n, item in enumerate(items)]
            case inspect.AnyType():
                return value
        if value is None or isinstance(value, list | dict):
            raise _Unfit(f"expected a single value, not {_describe(value)}.")
        return _scalar(str(value), expected)

    def struct(self, value: Any, expected: inspect.StructType, path: KeyPath) -> dict[str, Any]:
        given = dict(_shaped(value, dict))
        fields = {field.encode_name: field for field in expected.fields}
        result: dict[str, Any] = {}
        if expected.tag_field and given.pop(expected.tag_field, None) is not None:
            result[expected.tag_field] = expected.tag
        for key, item in given.items():
            if key not in fields:
                message = f"there is no such key. {did_you_mean(key, fields)}"
                self.problems.append(Problem((*path, key), message))
            elif item is not None or fields[key].required or _allows_none(fields[key].type):
                result[key] = self.convert(item, fields[key].type, (*path, key))
        for key, field in fields.items():
            if field.required and key not in given:
                self.problems.append(Problem(path, f"{key} is missing."))
        return result

    def union(self, value: Any, members: tuple[inspect.Type, ...], path: KeyPath) -> Any:
        options = [member for member in members if not isinstance(member, inspect.NoneType)]
        if value is None and len(options) < len(members):
            return None
        tagged = {str(o.tag): o for o in options if isinstance(o, inspect.StructType) and o.tag}
        if len(tagged) > 1 and isinstance(value, dict):
            key = str(next(iter(tagged.values())).tag_field)
            if value.get(key) is None:
                raise _Unfit(f"{key} is missing. {did_you_mean('', tagged)}")
            return self.struct(value, tagged[_choice(str(value[key]), [*tagged])], path)
        complaints = []
        for option in sorted(options, key=lambda option: isinstance(option, inspect.StrType)):
            try:
                return self.fit(value, option, path)
            except _Unfit as unfit:
                complaints.append(str(unfit))
        raise _Unfit(" Or: ".join(dict.fromkeys(complaints)))


def _scalar(text: str, expected: inspect.Type) -> Any:
    match expected:
        case inspect.StrType():
            if expected.pattern and not re.search(expected.pattern, text):
                raise _Unfit(f"{text!r} is not in the form {expected.pattern}.")
            return _sized(text, expected, "characters")
        case inspect.BoolType():
            if text.strip().lower() not in _TRUTH:
                raise _Unfit(f"expected yes or no, not {text!r}.")
            return _TRUTH[text.strip().lower()]
        case inspect.IntType() | inspect.FloatType():
            return _number(text, expected)
        case inspect.LiteralType():
            return _choice(text, expected.values)
        case inspect.EnumType():
            return _choice(text, [member.value for member in expected.cls])
    return text


def _number(text: str, expected: inspect.IntType | inspect.FloatType) -> float:
    whole = isinstance(expected, inspect.IntType)
    written = text.strip().replace("−", "-")
    if whole and _THOUSANDS.fullmatch(written):
        raise _Unfit(f"{text!r} could be thousands or decimals. Write it with digits alone.")
    number = float(written.replace(",", ".")) if _NUMBER.fullmatch(written) else None
    if number is None or (whole and not number.is_integer()):
        raise _Unfit(f"expected a {'whole ' if whole else ''}number, not {text!r}.")
    if expected.ge is not None and number < expected.ge:
        raise _Unfit(f"expected at least {expected.ge}, not {text}.")
    if expected.gt is not None and number <= expected.gt:
        raise _Unfit(f"expected more than {expected.gt}, not {text}.")
    if expected.le is not None and number > expected.le:
        raise _Unfit(f"expected at most {expected.le}, not {text}.")
    return int(number) if whole else number


def _choice(text: str, choices: Any) -> Any:
    for choice in choices:
        if str(choice).lower() == text.strip().lower():
            return choice
    raise _Unfit(f"{text!r} is not known. {did_you_mean(text, choices)}")


def _sized(value: Any, expected: Any, units: str) -> Any:
    if len(value) < (expected.min_length or 0):
        raise _Unfit(f"expected at least {expected.min_length} {units}, not {len(value)}.")
    if expected.max_length is not None and len(value) > expected.max_length:
        raise _Unfit(f"expected at most {expected.max_length} {units}, not {len(value)}.")
    return value


def _shaped(value: Any, shape: type) -> Any:
    if not isinstance(value, shape):
        raise _Unfit(f"expected {_describe(shape())}, not {_describe(value)}.")
    return value


def _describe(value: Any) -> str:
    shapes = {dict: "`key: value` lines", list: "a list", type(None): "nothing"}
    return shapes.get(type(value)) or repr(value)[:60]


def _allows_none(expected: inspect.Type) -> bool:
    return isinstance(expected, inspect.UnionType) and expected.includes_none
