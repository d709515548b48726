"""A real table and save, under a fake clock."""

from itertools import count

from tablewright.content import load_scenario
from tablewright.kernel import Seat
from tablewright.kernel.records import Request
from tablewright.table import Table, create


class Laptop:
    def __init__(self, path, ruleset, scenario=None, players=None, seed=0, backups=False):
        create(path, ruleset, scenario or load_scenario(ruleset), players, seed)
        self.path = path
        self.ruleset = ruleset
        self.seconds = 0.0
        self._backups = backups
        self._ids = count()
        self.open()

    def open(self):
        games = {self.ruleset.name: self.ruleset}
        self.table = Table.open(self.path, games, lambda: self.seconds, backups=self._backups)

    def crash(self):
        """Stop with no chance to write anything, and start again."""
        self.table.save.close()
        self.open()

    def send(self, seat, command, id=None, **request):
        id = id or f"request-{next(self._ids)}"
        return self.table.send(self.table.state.get(Seat, seat), Request(id, command, **request))

    def wait(self, seconds):
        for _ in range(int(seconds * 4)):
            self.seconds += 0.25
            self.table.tick()

    def fill_disk(self, full=True):
        """SQLite then fails every write, as it does when there is no room."""
        self.table.save._db.execute(f"PRAGMA query_only = {int(full)}")

    def records(self):
        return [*self.table.save.records()]
