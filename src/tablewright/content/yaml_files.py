"""YAML, and so JSON too, read into a `Document` with line numbers."""

import codecs
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.nodes import MappingNode, Node, SequenceNode

from tablewright.content.documents import BadContent, Document, KeyPath

MOST_VALUES = 200_000  # counted with aliases expanded
MOST_DEPTH = 40


def decode(data: bytes, name: str) -> str:
    """Text as editors save it: UTF-8 with or without a mark, UTF-16, or Windows-1252."""
    utf_16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if utf_16 else ("utf-8-sig", "cp1252"):
        try:
            return data.decode(encoding)
        except UnicodeError:
            continue
    raise BadContent(f"{name}: this is not text in UTF-8, UTF-16 or Windows-1252.")


def read_yaml(data: bytes, name: str) -> Document:
    try:
        root = YAML(typ="safe", pure=True).compose(decode(data, name))
    except MarkedYAMLError as error:
        line = (error.problem_mark or error.context_mark).line + 1
        cause = ", ".join(filter(None, (error.context, error.problem)))
        raise BadContent(f"{name}, line {line}: this is not valid YAML: {cause}.") from None
    except YAMLError as error:
        raise BadContent(f"{name}: this is not YAML text: {str(error).splitlines()[0]}.") from None
    except RecursionError:
        raise BadContent(f"{name}: it is nested more than {MOST_DEPTH} deep.") from None
    if root is None:
        raise BadContent(f"{name}: the file is empty.")
    if not isinstance(root, MappingNode):
        raise BadContent(f"{name}, line {root.start_mark.line + 1}: expected `key: value` lines.")
    reader = _Reader(name)
    return Document(reader.read(root, ()), reader.places)


class _Reader:
    def __init__(self, name: str) -> None:
        self.name = name
        self.places: dict[KeyPath, str] = {}
        self.values = 0

    def place(self, node: Node) -> str:
        return f"{self.name}, line {node.start_mark.line + 1}"

    def read(self, node: Node, path: KeyPath) -> Any:
        self.places.setdefault(path, self.place(node))
        self.values += 1
        if self.values > MOST_VALUES:
            raise BadContent(f"{self.name}: it holds more than {MOST_VALUES:,} values.")
        if len(path) > MOST_DEPTH:
            raise BadContent(f"{self.place(node)}: it is nested more than {MOST_DEPTH} deep.")
        if not str(node.tag).startswith("tag:yaml.org,2002:") or "python" in str(node.tag):
            raise BadContent(f"{self.place(node)}: tags such as {node.tag} are not allowed.")
        if isinstance(node, SequenceNode):
            return [self.read(item, (*path, n)) for n, item in enumerate(node.value)]
        if isinstance(node, MappingNode):
            return self.mapping(node, path)
        return None if str(node.tag).endswith(":null") else node.value

    def mapping(self, node: MappingNode, path: KeyPath) -> dict[str, Any]:
        own: dict[str, Any] = {}
        inherited: dict[str, Any] = {}
        for key, value in node.value:
            if not isinstance(key.value, str):
                raise BadContent(f"{self.place(key)}: a key must be a plain word.")
            if key.value in own:
                raise BadContent(f"{self.place(key)}: {key.value} is given twice.")
            if str(key.tag).endswith(":merge"):
                bases = self.read(value, (*path, "<<"))
                for base in bases if isinstance(bases, list) else [bases]:
                    if not isinstance(base, dict):
                        raise BadContent(f"{self.place(key)}: << needs `key: value` lines.")
                    inherited = base | inherited
            else:
                self.places[*path, key.value] = self.place(key)
                own[key.value] = self.read(value, (*path, key.value))
        return inherited | own
