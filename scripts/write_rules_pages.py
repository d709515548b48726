"""Write `docs/rules/` from each game's `rules.yaml`. Run it with the Python in `.venv`."""

from pathlib import Path

from tablewright.catalogue import GAMES
from tablewright.content.rulebooks import rulebook
from tablewright.kernel import Ruleset

FOLDER = Path(__file__).parent.parent / "docs" / "rules"


def markdown(game: Ruleset) -> str:
    book = rulebook(game)
    blocks = [f"# {game.title}: the rules", book.intro.strip()]
    for section in book.sections:
        blocks.append(f"## {section.title}")
        for rule in section.rules:
            passages = " ".join(f"*{whose}:* {text}" for whose, text in rule.passages())
            blocks.append(f"**{rule.number} {rule.title}.** {passages}")
    note = "<!-- Made from the game's rules.yaml by scripts/write_rules_pages.py. -->"
    return "\n\n".join([*blocks, note]) + "\n"


if __name__ == "__main__":
    for name, game in GAMES.items():
        (FOLDER / f"{name}.md").write_text(markdown(game), encoding="utf-8", newline="\n")
