"""A save's log, as one seat may read it."""

from collections.abc import Iterator

from tablewright.kernel import REFEREE, Malformed, Seat
from tablewright.kernel.records import Entry, Record, entry_for
from tablewright.storage import Save


class Log:
    def __init__(self, save: Save) -> None:
        self._save = save
        self.reverted = save.reverted()

    def entry(self, seat: Seat, record: Record) -> Entry | None:
        return entry_for(seat, record, record.id in self.reverted)

    def entries(self, seat: Seat, past: str = "", *, newest_first: bool = False) -> Iterator[Entry]:
        """The entries beyond the one whose id is `past`, or all of them."""
        number = self._save.number_of(past) if past else None
        if past and number is None:
            raise Malformed(f"{past!r} is not the id of an entry in this log.")
        heard_by = None if seat.kind == REFEREE else seat.plays
        records = self._save.records(number, newest_first=newest_first, heard_by=heard_by)
        return (entry for record in records if (entry := self.entry(seat, record)))

    def note(self, record: Record) -> list[Record]:
        """Take in a new record, and return the older ones that it undid or restored."""
        if not record.reverts:
            return []
        before, self.reverted = self.reverted, self._save.reverted()
        return [older for id in sorted(before ^ self.reverted) if (older := self._save.find(id))]
