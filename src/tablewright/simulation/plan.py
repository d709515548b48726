"""A question for the simulator: one setup, a comparison, a sweep or a search."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from tablewright.kernel import Malformed
from tablewright.simulation.changes import changed, split, values_in
from tablewright.simulation.runner import Study, Watcher, run, workers_for
from tablewright.simulation.search import Wanted, search
from tablewright.simulation.setup import Setup

MOST_GAMES = 100_000_000


@dataclass(frozen=True)
class Plan:
    setups: Sequence[Setup]
    games: int
    seed: int
    swept: str = ""
    wanted: Wanted | None = None

    def run(
        self, watcher: Watcher | None = None, workers: int = 1, scheduler: str | None = None
    ) -> Study:
        watcher = watcher or Watcher()
        with workers_for(self.setups[0], min(workers, self.games), scheduler) as started:
            if self.wanted:
                return search(self.setups[0], self.wanted, self.games, self.seed, started, watcher)
            study = run(self.setups, self.games, self.seed, started, watcher)
        study.swept = self.swept
        return study


def plan(
    setup: Setup,
    games: int | None = None,
    seed: int | None = None,
    *,
    changes: Sequence[str] = (),
    compare: Sequence[str] = (),
    sweep: str | None = None,
    find: str | None = None,
    win_rate: float = 75,
) -> Plan:
    """Everything that can be wrong with the question is raised here, before a game is played."""
    games = setup.rehearsal.usual_games if games is None else games
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    if not 1 <= games <= MOST_GAMES:
        raise Malformed(f"Expected 1 to {MOST_GAMES:,} games, not {games}.")
    if bool(compare) + (sweep is not None) + (find is not None) > 1:
        raise Malformed("Ask for one of a comparison, a sweep and a search, not several.")
    setup = _with_all(setup, changes)
    setups, swept, wanted = [setup], "", None
    if compare:
        other = replace(_with_all(setup, compare), label=", ".join(compare))
        setups = [replace(setup, label="as written"), other]
    elif sweep is not None:
        swept, values = split(sweep)
        setups = [replace(changed(setup, swept, it), label=it) for it in values_in(values)]
    elif find is not None:
        wanted = Wanted.checked(setup, find, win_rate)
    for each in setups:
        each.check()
    return Plan(setups, games, seed, swept, wanted)


def _with_all(setup: Setup, changes: Sequence[str]) -> Setup:
    for change in changes:
        setup = changed(setup, *split(change))
    return setup
