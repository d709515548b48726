"""The manual's pages, and the examples on them."""

import re
import shlex
from pathlib import Path

from tests.support.command_line import run

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"

_BLOCK = re.compile(r'^```(\w+)(?: title="(.+?)")?\n(.*?)^```', re.M | re.S)


def read(page):
    return (DOCS / page).read_text(encoding="utf-8")


def example(page, language):
    """The page's first example in that language."""
    return next(text for kind, _, text in _BLOCK.findall(read(page)) if kind == language)


def follow(page, by_hand=()):
    """Each comment in a shell block is a step that a person does, which `by_hand` stands for."""
    steps = iter(by_hand)
    for language, title, text in _BLOCK.findall(read(page)):
        if title:
            Path(title).write_text(text, encoding="utf-8")
        for line in text.splitlines() if language == "sh" else ():
            if line.startswith("#"):
                next(steps)()
            elif not line.startswith("tablewright serve"):
                run(*shlex.split(line)[1:])
    assert next(steps, None) is None
