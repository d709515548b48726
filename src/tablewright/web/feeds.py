"""What one connection has yet to be told. A slow one is simply told less often, of the newest."""

import asyncio
from collections.abc import Iterable
from typing import Any

from tablewright.kernel import Clock, Seat
from tablewright.kernel.records import Record
from tablewright.table import Table
from tablewright.table.views import Watched
from tablewright.web.log_pages import entry_html, newest_entries
from tablewright.web.network import Network
from tablewright.web.panels import SeatPage, parts_of

LOG_BACKLOG = 100


class Feed:
    """A seat's view as JSON: all of it at first, then the parts that change."""

    def __init__(self, table: Table, seat: Seat) -> None:
        self.table = table
        self.seat = seat
        self.stirred = asyncio.Event()
        self._wake = self.stirred.set
        self._watched: list[Watched] = []
        self._parts: dict[str, Watched] = {}
        self._sent: dict[str, object] = {}

    def follow(self, focus: str) -> None:
        parts = parts_of(self.table.ruleset, self.seat.kind)
        views = self.table.views
        self._parts = {name: views.watch(part, self.seat, focus) for name, part in parts.items()}
        self._watch(self._parts.values())

    def news(self) -> dict[str, Any]:
        return self._unsent("part", {name: part.json for name, part in self._parts.items()})

    def close(self) -> None:
        self._watch(())

    def _watch(self, parts: Iterable[Watched]) -> None:
        for old in self._watched:
            old.watchers.discard(self._wake)
        self._watched = [*parts]
        for new in self._watched:
            new.watchers.add(self._wake)
        self._wake()

    def _unsent(self, sort: str, current: dict[str, Any]) -> dict[str, Any]:
        fresh = {name: now for name, now in current.items() if self._sent.get(sort + name) != now}
        self._sent.update((sort + name, now) for name, now in fresh.items())
        return fresh


class PageFeed(Feed):
    """A page's panels, the parts that its scripts read, and its log."""

    def __init__(self, table: Table, seat: Seat, network: Network, page: str) -> None:
        super().__init__(table, seat)
        self._network = network
        self._name = page
        self._focus = ""
        self._log: list[str] = []
        self._amended: list[str] = []
        self._log_is_lost = True
        table.listeners.add(self._hear)
        network.watchers.add(self._wake)

    def follow(self, focus: str) -> None:
        table = self.table
        self._page = SeatPage(
            table.ruleset, table.views, self._network, self.seat, self._name, focus
        )
        self._page.render(token="", now=0, past=None)  # to learn which panels it has
        self._parts = self._page.parts
        self._focus = focus
        always = parts_of(table.ruleset, self.seat.kind)
        in_panels = (part for panel in self._page.panels.values() for part in panel.parts.values())
        self._always = [table.views.watch(always[name], self.seat) for name in ("seat", "clock")]
        self._watch([*self._parts.values(), *in_panels, *self._always])

    def news(self) -> dict[str, Any]:
        seat, clock = (watched.value for watched in self._always)
        if seat["plays"] != self.seat.plays:  # what it may read of the past has changed
            self.seat = self.table.state.get(Seat, self.seat.id)
            self._log_is_lost = True
        panels = {name: panel.html for name, panel in self._page.panels.items()}
        sorts = {
            "panels": self._unsent("panel", panels),
            "parts": super().news(),
            "log": self._log,
            "amended": self._amended,
        }
        news: dict[str, Any] = {sort: items for sort, items in sorts.items() if items}
        news |= self._unsent("", {"clock": clock, "focus": self._focus})
        if self._log_is_lost:
            news |= {"log": newest_entries(self.table, self.seat)[::-1], "whole_log": True}
        self._log, self._amended, self._log_is_lost = [], [], False
        return news and news | self.time()

    def time(self) -> dict[str, Any]:
        clock = self.table.state.one(Clock)
        return {"now": self.table.match.now, "rate": clock.speed * clock.running}

    def close(self) -> None:
        super().close()
        self.table.listeners.discard(self._hear)
        self._network.watchers.discard(self._wake)

    def _hear(self, record: Record, amended: list[Record]) -> None:
        for records, into in (([record], self._log), (amended, self._amended)):
            for each in records:
                if entry := self.table.log.entry(self.seat, each):
                    into.append(entry_html(self.table.ruleset, self.seat, entry))
                    self._wake()
        if len(self._log) + len(self._amended) > LOG_BACKLOG:
            self._log, self._amended, self._log_is_lost = [], [], True
