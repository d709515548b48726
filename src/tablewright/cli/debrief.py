"""`tablewright debrief`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from tablewright.catalogue import GAMES
from tablewright.cli.options import SavePath
from tablewright.cli.writing import write_new


def debrief(
    save: SavePath,
    out: Annotated[Path, Argument(metavar="OUT.html", help="The file to make.")],
    release: Annotated[
        list[str] | None,
        Option(metavar="WHO", help="Tell the secrets of a character, of `referee`, or of `all`."),
    ] = None,
) -> None:
    """Write up what happened, as one HTML file. Secrets stay out unless you release them."""
    from tablewright.debrief import page
    from tablewright.storage import Save
    from tablewright.table import ruleset_of

    with Save.read(save) as opened:
        ruleset = ruleset_of(opened, GAMES)
    write_new({out: page.debrief(save, ruleset, release or ()).encode()})
    print(f"Wrote {out}.")
