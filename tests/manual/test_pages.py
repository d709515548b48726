"""Links lead somewhere, and what is generated is current."""

import re

import pytest

from scripts import write_effect_tables, write_rules_pages
from tablewright.catalogue import GAMES
from tests.manual.pages import DOCS, ROOT, read

PAGES = [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text(encoding="utf-8")):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_tables_of_effects_are_current():
    assert read("effects.md") == write_effect_tables.page(), write_effect_tables.__doc__


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_pages_are_current(game):
    written = read(f"rules/{game}.md")
    assert written == write_rules_pages.markdown(GAMES[game]), write_rules_pages.__doc__
