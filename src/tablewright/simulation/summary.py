"""A study in plain sentences, and as JSON."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from tablewright.bots import Estimate, Measure, Results
from tablewright.kernel.entities import plain
from tablewright.simulation.runner import Study
from tablewright.simulation.tally import Tally

FEW_GAMES = 30


def name_of(study: Study, tally: Tally) -> str:
    label = tally.setup.label
    return f"{study.swept}={label}" if study.swept else label


def in_words(measure: Measure, estimate: Estimate, *, change: bool = False) -> str:
    if measure.share:
        return estimate.as_number(100, " points", "+") if change else estimate.as_percent()
    unit = f" {measure.unit}" if measure.unit[:1].isalpha() else measure.unit
    unit = " points" if change and unit == "%" else unit
    return estimate.as_number(unit=unit, sign="+" if change else "")


def warnings(study: Study) -> Iterator[str]:
    first = study.tallies[0]
    noun = first.setup.rehearsal.noun
    if study.cut_short:
        done = min(tally.games for tally in study.tallies)
        yield f"{study.cut_short} {done:,} of {study.asked:,} {noun}s were played."
    if first.games < FEW_GAMES:
        yield f"So few {noun}s give only a rough idea. Play {FEW_GAMES} or more."
    if unfinished := sum(tally.unfinished for tally in study.tallies):
        yield f"{unfinished:,} did not finish, and are counted as they stood."
    if refused := sum(tally.refused for tally in study.tallies):
        yield f"The rules refused {refused:,} of the bots' commands."
    yield from next((tally.faults for tally in study.tallies if tally.faults), ())


def findings(study: Study, results: Results) -> list[str]:
    """The answer to the question that was asked, then what stands out in the first setup."""
    first = study.tallies[0]
    found = [*first.setup.rehearsal.findings(results)]
    if len(study.tallies) > 1 and found:
        found[0] = f"With {_named(study, first)}: {found[0]}"
    return [*study.conclusions, *_compared(study), *found]


def _named(study: Study, tally: Tally) -> str:
    name = name_of(study, tally)
    return name if "=" in name else f"the scenario {name}"


def _compared(study: Study) -> Iterator[str]:
    """For each variant, the first of the headlines that it clearly moves."""
    first = study.tallies[0]
    baseline = first.setup.label
    for tally in study.tallies[1:]:
        if differences := tally.differences():
            clear = (
                f"“{measure.title}” {'rises' if change.mean > 0 else 'falls'}: "
                + in_words(measure, change, change=True)
                for measure in tally.headlines
                if (change := differences[measure.name]).low > 0 or change.high < 0
            )
            verdict = next(clear, "there is no difference that luck could not explain")
            instead = f" instead of {baseline}" if study.swept else ""
            yield f"With {name_of(study, tally)}{instead}, {verdict}."


def as_json(study: Study) -> dict[str, Any]:
    first, tallies = study.tallies[0], study.tallies
    results = first.results()
    counts: Counter[str] = Counter()
    for tally in tallies:
        counts.update(tally.commands)
    summary = {
        "games": first.games,
        "commands": counts.total(),
        "refused": sum(tally.refused for tally in tallies),
        "unfinished": sum(tally.unfinished for tally in tallies),
        "seconds": study.seconds,
        "command_counts": dict(sorted(counts.items())),
        "results": _nested(results),
        "seed": study.seed,
        "findings": findings(study, results),
        "warnings": [*warnings(study)],
    }
    if tallies[0].setup.label:
        summary["variants"] = [
            {
                "name": name_of(study, tally),
                "games": tally.games,
                "results": _nested(tally.results()),
                "differences": plain(tally.differences()),
            }
            for tally in tallies
        ]
    return summary


def _nested(results: Results) -> dict[str, Any]:
    nested: dict[str, Any] = {}
    for measure, estimates in results.estimates.items():
        nested[measure] = {}
        for label, estimate in estimates.items():
            *outer, last = measure, *label
            holder = nested
            for key in outer:
                holder = holder.setdefault(key, {})
            holder[last] = plain(estimate)
    return nested
