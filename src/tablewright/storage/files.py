"""Making a file whole or not at all."""

import os
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tablewright.storage.format import BadSave, NotSaved


@contextmanager
def new_file(path: Path) -> Iterator[Path]:
    """A draft to write, which takes the place of `path` only if all goes well."""
    insist_on_unused(path)
    draft = path.with_name(f".{secrets.token_hex(6)}.draft")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.touch(mode=0o600)  # it holds the keys to every seat
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        insist_on_unused(path)
        draft.rename(path)
    except (OSError, sqlite3.Error) as error:
        raise NotSaved(f"{path} cannot be written: {getattr(error, 'strerror', error)}.") from None
    finally:
        with suppress(OSError):
            draft.unlink()


def insist_on_unused(path: Path) -> None:
    # A log left behind by an earlier save of this name would be replayed into the new one.
    for taken in (path, path.with_name(f"{path.name}-wal")):
        if os.path.lexists(taken):
            raise BadSave(f"{taken} already exists. Choose another name, or move it first.")
