"""Consistent copies of a save, even while it is being played."""

import re
import secrets
from contextlib import closing
from pathlib import Path

from tablewright.storage.files import new_file
from tablewright.storage.format import SUFFIX, check_whole, connect, read_only

BACKUPS_KEPT = 40  # more than the phases of a day


def export(save: Path, to: Path, *, with_seats: bool = False) -> None:
    """Without its seats, a copy opens no seat of the original and foretells none of its dice."""
    with closing(read_only(save)) as source:
        check_whole(source, save)
        with new_file(to) as draft, closing(connect(draft, "rw")) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
            if not with_seats:
                copy.execute("DELETE FROM keys")
                copy.execute("UPDATE game SET seed = ?", [secrets.token_hex(16)])
                copy.execute("VACUUM")  # or the old values would linger in free pages


def back_up(save: Path, chapter: str) -> Path:
    """Copy the save, seats and all, into `backups/` beside it, and drop the oldest copies."""
    folder = save.parent / "backups" / save.name.removesuffix(SUFFIX)
    older = sorted(folder.glob(f"[0-9][0-9][0-9][0-9]-*{SUFFIX}"))
    number = int(older[-1].name[:4]) + 1 if older else 1
    words = "-".join(re.findall(r"\w+", chapter.lower()))[:60]
    backup = folder / f"{number:04}-{words}{SUFFIX}"
    export(save, backup, with_seats=True)
    for old in [*older, backup][:-BACKUPS_KEPT]:
        old.unlink(missing_ok=True)
    return backup
