"""The layout of a save, and the checks that a file is one."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from zlib import crc32

from tablewright.kernel import TablewrightError

SUFFIX = ".tablewright"
FORMAT = 1
APPLICATION_ID = int.from_bytes(b"Tblw")

SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
CREATE TABLE game (
    name TEXT NOT NULL,
    seed TEXT NOT NULL,
    salt TEXT NOT NULL
);
CREATE TABLE scenario (json BLOB NOT NULL);
CREATE TABLE progress (now INTEGER NOT NULL, checkpoint INTEGER NOT NULL);
INSERT INTO progress VALUES (0, 0);
CREATE TABLE records (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    chance INTEGER NOT NULL,
    audience TEXT,
    reverts TEXT,
    opens TEXT,
    crc INTEGER NOT NULL,
    json BLOB NOT NULL
);
CREATE INDEX reverts ON records (number) WHERE reverts IS NOT NULL;
CREATE INDEX chapters ON records (number) WHERE opens IS NOT NULL;
CREATE TABLE checkpoint (kind TEXT PRIMARY KEY, crc INTEGER NOT NULL, json BLOB NOT NULL);
CREATE TABLE refusals (id TEXT PRIMARY KEY, json BLOB NOT NULL);
CREATE TABLE keys (
    seat TEXT PRIMARY KEY,
    link INTEGER NOT NULL,
    token TEXT NOT NULL,
    code TEXT NOT NULL
);
"""


class BadSave(TablewrightError):
    """The file cannot be opened as a save. It is left as it was."""

    code = "bad_save"


class NotSaved(TablewrightError):
    """The disk would not take it, so it did not happen."""

    code = "not_saved"


def damaged(path: Path, cause: object) -> BadSave:
    return BadSave(f"{path} is damaged ({cause}). It is left as it was: open a backup instead.")


def connect(path: Path, mode: str) -> sqlite3.Connection:
    """Transactions are explicit. A save has one user at a time, though not always one thread."""
    uri = f"{path.resolve().as_uri()}?mode={mode}"
    return sqlite3.connect(uri, uri=True, isolation_level=None, check_same_thread=False, timeout=2)


def read_only(path: Path) -> sqlite3.Connection:
    """A connection that cannot alter the file, once it is known to be a save that we can read."""
    # Only SQLite may open it: closing any other handle would drop this process's locks on it.
    if not path.is_file():
        raise BadSave(f"{path}: there is no such file.")
    if not path.stat().st_size:
        raise BadSave(f"{path} is empty.")
    with reading(path):
        db = connect(path, "ro")
    try:
        with reading(path):
            (application,) = db.execute("PRAGMA application_id").fetchone()
            (version,) = db.execute("PRAGMA user_version").fetchone()
        if application != APPLICATION_ID:
            raise BadSave(f"{path} is not a Tablewright save.")
        if version > FORMAT:
            raise BadSave(
                f"{path} is from a newer Tablewright (format {version}; this one reads up to "
                f"{FORMAT}). It is left as it was: upgrade Tablewright to open it."
            )
    except BadSave:
        db.close()
        raise
    return db


def check_whole(db: sqlite3.Connection, path: Path) -> None:
    with reading(path):
        (verdict,) = db.execute("PRAGMA quick_check(1)").fetchone()
        if verdict != "ok":
            raise damaged(path, verdict.splitlines()[-1])
        count, newest = db.execute("SELECT count(*), max(number) FROM records").fetchone()
        if count != newest:
            raise damaged(path, "records are missing")
        # SQLite checks its own structure, but would not notice a changed byte in ours.
        for table in ("records", "checkpoint"):
            for crc, json in db.execute(f"SELECT crc, json FROM {table}"):
                if crc != crc32(json):
                    raise damaged(path, f"a checksum in its {table} does not match")


@contextmanager
def reading(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, ValueError, TypeError, KeyError) as error:
        match getattr(error, "sqlite_errorname", ""):
            case "SQLITE_NOTADB":
                raise BadSave(f"{path} is not a Tablewright save.") from None
            case "SQLITE_CANTOPEN" | "SQLITE_BUSY":
                raise BadSave(f"{path} cannot be read: {error}.") from None
        raise damaged(path, error) from None
