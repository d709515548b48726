"""Files and their bytes, as text."""

import codecs
import re
import unicodedata
from pathlib import Path

from tablewright.content.documents import BadContent
from tablewright.content.limits import MEGABYTE, MOST_BYTES

# Nearly any bytes decode as Windows-1252. These are the traces that other encodings leave in it.
_NOT_WESTERN = re.compile(
    rb"""[\x81\x8d\x8f\x90\x9d]                       # no character at all
      | [\xc0-\xff]{4}                                # another alphabet
      | [\xc2\xc3][\x80-\xbf] | \xe2\x80              # UTF-8 that is damaged elsewhere
      | [a-z][\xc0-\xd6\xd8-\xde][a-z] | [a-z][\x8a\x8c\x8e\x9f]  # a capital inside a word
      | [\x83\x86-\x89\x98\xa3\xa5\xaf\xb3\xb9][a-z]{2}           # a sign where a letter should be
      | [a-z][\x82-\x84\x86-\x89\x98\xa1\xa4\xa6\xa8\xb3\xb8\xb9\xbf][a-z]
    """,
    re.VERBOSE,
)
_UNSEEN: dict[int, str | None] = dict.fromkeys(map(ord, "\u200b\u2060\ufeff\u00ad")) | {0xA0: " "}


def read_file(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise BadContent(f"{path}: {error.strerror}.") from None
    if len(data) > MOST_BYTES:
        raise BadContent(f"{path}: it is larger than {MOST_BYTES // MEGABYTE} MB.")
    return data


def decode(data: bytes, name: str) -> str:
    """Text as editors save it, with any line ends: UTF-8, UTF-16 or Windows-1252."""
    encoding = _unicode_form(data)
    try:
        text = data.decode(encoding)
    except UnicodeError:
        if encoding != "utf-8":
            raise BadContent(f"{name}: it is cut short or damaged. Save it as UTF-8.") from None
        if trace := _NOT_WESTERN.search(data):
            line = len(data[: trace.end()].splitlines())
            raise BadContent(
                f"{name}, line {line}: the text is not in UTF-8, UTF-16 or Windows-1252, "
                "so its letters cannot be told apart. Save it as UTF-8."
            ) from None
        text = data.decode("cp1252")
    if "\0" in text:
        raise BadContent(f"{name}: this is not a text file.")
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def _unicode_form(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # With no mark, UTF-16 shows in the zero that goes with every Latin letter.
    if data[1:8:2] == bytes(4):
        return "utf-16-le"
    return "utf-16-be" if data[0:8:2] == bytes(4) else "utf-8"


def tidy(text: str) -> str:
    """Text without the differences that nobody can see, such as spaces at its ends."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", text.translate(_UNSEEN))
    text = text.replace("\r\n", "\n").replace("\r", "\n").rstrip()
    # In several lines, such as the drawing of a map, the first one's indent may matter.
    return text if "\n" in text.lstrip() else text.lstrip()
