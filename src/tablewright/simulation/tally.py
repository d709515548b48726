"""The running totals of one setup's games."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache

from tablewright.bots import Estimate, Figures, Results
from tablewright.bots.figures import Label
from tablewright.kernel import PLAYER
from tablewright.kernel.entities import tag_of
from tablewright.simulation.game import Outcome
from tablewright.simulation.setup import Setup
from tablewright.simulation.statistics import difference, estimate

FAULTS_KEPT = 5


def flattened(figures: Figures) -> Iterator[tuple[str, Label, int]]:
    for measure, figure in figures.items():
        if isinstance(figure, int):
            yield measure, (), int(figure)
        else:
            for label, value in figure.items():
                yield measure, _label(label), int(value)


@lru_cache(maxsize=4096)
def _label(key: object) -> Label:
    return tuple(map(str, key)) if isinstance(key, tuple) else (str(key),)


class Tally:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.games = self.refused = self.unfinished = 0
        handlers = setup.rehearsal.ruleset.commands.values()
        self.commands = Counter({tag_of(it.subject): 0 for it in handlers if PLAYER in it.by})
        self.faults: list[str] = []
        self.seen: dict[str, dict[Label, dict[int, int]]] = defaultdict(lambda: defaultdict(dict))
        """For each measure and label, how many games gave each value."""
        self.examples: dict[str, dict[int, int]] = defaultdict(dict)
        """For each headline, the first game to give each value."""
        self.headlines = [measure for measure in setup.rehearsal.measures if measure.headline]
        self._differences: dict[str, Counter[int]] = defaultdict(Counter)

    def add(self, number: int, outcome: Outcome, baseline: Outcome | None = None) -> None:
        self.games += 1
        self.refused += outcome.refused
        self.unfinished += not outcome.finished
        self.commands.update(outcome.commands)
        if outcome.fault and len(self.faults) < FAULTS_KEPT:
            self.faults.append(f"In {self.setup.rehearsal.noun} {number}, {outcome.fault}")
        for measure, label, value in flattened(outcome.figures):
            seen = self.seen[measure][label]
            seen[value] = seen.get(value, 0) + 1
        for headline in self.headlines:
            value = _lone(outcome, headline.name)
            self.examples[headline.name].setdefault(value, number)
            if baseline:
                self._differences[headline.name][value - _lone(baseline, headline.name)] += 1

    def results(self) -> Results:
        estimates = {
            measure.name: {
                label: estimate(seen, self.games, share=measure.share)
                for label, seen in self.seen[measure.name].items()
            }
            for measure in self.setup.rehearsal.measures
        }
        return Results(self.games, estimates)

    def differences(self) -> dict[str, Estimate]:
        """Each headline here, less the same in the baseline's game with the same seed."""
        return {
            it.name: difference(self._differences[it.name], self.games, share=it.share)
            for it in self.headlines
            if it.name in self._differences
        }


def _lone(outcome: Outcome, measure: str) -> int:
    figure = outcome.figures.get(measure, 0)
    assert isinstance(figure, int), f"The headline {measure} must be a lone number"
    return int(figure)
