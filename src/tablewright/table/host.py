"""Every game on this laptop: those being played, and the saves that can be resumed."""

import logging
import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path

from tablewright.kernel import Ruleset, Seat, TablewrightError
from tablewright.storage import SUFFIX, BadSave, Save
from tablewright.table.opening import create, ruleset_of
from tablewright.table.table import Table

logger = logging.getLogger(__name__)


class UnknownSeat(TablewrightError):
    code = "unknown_seat"


@dataclass(frozen=True)
class Listing:
    path: Path
    changed: datetime
    is_open: bool
    game: str = ""
    chapter: str = ""
    fault: str = ""


class Host:
    def __init__(
        self,
        games: Mapping[str, Ruleset],
        folder: Path,
        seconds: Callable[[], float] = time.monotonic,
    ) -> None:
        self.games = games
        self.folder = folder.resolve()
        self.tables: dict[Path, Table] = {}
        self._seconds = seconds
        self._closed_by_key: dict[str, Path] = {}
        self._searched: list[tuple[float, Path]] = []

    def open(self, path: Path) -> Table:
        path = path.resolve()
        if path not in self.tables:
            with Save.read(path, check=False) as save:
                tokens = [keys.token for keys in save.seat_keys()]
            for other, table in self.tables.items():
                if any(map(table.seat, tokens)):
                    raise BadSave(
                        f"{path} is a copy of {other}, which is open with the same seats."
                    )
            self.tables[path] = Table.open(path, self.games, self._seconds)
        return self.tables[path]

    def new_path(self, ruleset: Ruleset) -> Path:
        """An unused name in the saves folder."""
        stem = f"{ruleset.name}-{datetime.now():%Y-%m-%d}"
        paths = (self.folder / f"{stem}-{number}{SUFFIX}" for number in count(1))
        return next(path for path in paths if not path.exists())

    def start(self, ruleset: Ruleset, scenario: object, players: int | None = None) -> Table:
        path = self.new_path(ruleset)
        create(path, ruleset, scenario, players)
        return self.open(path)

    def seat(self, key: str) -> tuple[Table, Seat]:
        """Whose token or short code this is.

        A save in the folder is opened for it, so that phones find their game after a restart.
        """
        for table in self.tables.values():
            if seat := table.seat(key):
                return table, seat
        if (path := self._closed_save_with(key)) and (seat := self.open(path).seat(key)):
            return self.open(path), seat
        raise UnknownSeat("No seat has that link or code. Ask your referee for a new one.")

    def saves(self) -> list[Listing]:
        """Newest first."""
        listings = [self._listing(path) for path in {*self.tables, *self._in_folder()}]
        return sorted(listings, key=lambda listing: listing.changed, reverse=True)

    def tick(self) -> None:
        for table in [*self.tables.values()]:
            try:
                table.tick()
            except Exception:  # one game's fault must not stop another's clock
                logger.exception("The clock of %s failed", table.save.path)

    def close(self) -> None:
        while self.tables:
            self.tables.popitem()[1].close()

    def _in_folder(self) -> Iterator[Path]:
        return (path.resolve() for path in self.folder.glob(f"*{SUFFIX}") if path.is_file())

    def _listing(self, path: Path) -> Listing:
        files = (path, path.with_name(f"{path.name}-wal"))
        seconds = max((file.stat().st_mtime for file in files if file.exists()), default=0)
        found = path, datetime.fromtimestamp(seconds), path in self.tables
        try:
            with Save.read(path, check=False) as save:
                chapters = [name for _, name in save.chapters()] or [""]
                return Listing(*found, ruleset_of(save, self.games).title, chapters[-1])
        except BadSave as bad:
            return Listing(*found, fault=bad.message)

    def _closed_save_with(self, key: str) -> Path | None:
        closed = sorted(
            (path.stat().st_mtime, path) for path in {*self._in_folder()} - {*self.tables}
        )
        if closed != self._searched:
            self._searched = closed
            self._closed_by_key = {}
            for _, path in closed:  # oldest first, so that of two copies the newer is found
                try:
                    with Save.read(path, check=False) as save:
                        for keys in save.seat_keys():
                            self._closed_by_key |= {keys.token: path, keys.code: path}
                except BadSave:
                    continue  # the lobby says what is wrong with it
        return self._closed_by_key.get(key)
