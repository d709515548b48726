"""One HTML file that holds everything: findings first, then the charts behind them."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from tablewright.bots import Estimate, Measure, Results
from tablewright.bots.figures import Label
from tablewright.simulation import charts
from tablewright.simulation.runner import Study
from tablewright.simulation.summary import findings, in_words, name_of, warnings
from tablewright.simulation.tally import Tally

SHADES = 6


@dataclass
class Cell:
    text: str
    hint: str = ""
    shade: int = 0


@dataclass
class Section:
    measure: Measure
    picture: str = ""
    columns: list[str] = field(default_factory=list)
    rows: dict[str, list[Cell]] = field(default_factory=dict)


def html_report(study: Study) -> str:
    first = study.tallies[0]
    rehearsal, results = first.setup.rehearsal, first.results()
    pages = Environment(
        loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined
    )
    return pages.get_template("report.html").render(
        study=study,
        subject=first.setup.subject,
        rehearsal=rehearsal,
        first=first,
        name=name_of(study, first),
        warnings=[*warnings(study)],
        findings=findings(study, results),
        headlines=[(it, in_words(it, results.of(it.name))) for it in first.headlines],
        comparisons=[*_comparisons(study)],
        sections=[*_sections(first, results)],
        examples=[*_examples(first)],
    )


def _comparisons(study: Study) -> Iterator[Section]:
    if len(study.tallies) == 1:
        return
    tallies = study.tallies
    numbered = all(tally.setup.label.isdecimal() for tally in tallies)
    if numbered:
        tallies = sorted(tallies, key=lambda tally: int(tally.setup.label))
    found = [(tally, tally.results(), tally.differences()) for tally in tallies]
    paired = any(differences for _, _, differences in found)
    for measure in tallies[0].headlines:
        values = {tally.setup.label: results.of(measure.name) for tally, results, _ in found}
        section = Section(measure, charts.bars(measure, values), ["Mean (95% interval)"])
        section.columns += ["Difference"] * paired
        for tally, results, differences in found:
            cells = [Cell(in_words(measure, results.of(measure.name)))]
            if paired:
                change = differences.get(measure.name)
                cells.append(Cell(in_words(measure, change, change=True) if change else "baseline"))
            section.rows[tally.setup.label] = cells
        yield section


def _sections(tally: Tally, results: Results) -> Iterator[Section]:
    for measure in tally.setup.rehearsal.measures:
        estimates = results.estimates[measure.name]
        if not estimates or (() in estimates and measure.share and measure.headline):
            continue
        if measure.chart == "map":
            yield _map(tally, measure, estimates)
        elif len(next(iter(estimates))) == 2:
            yield _grid(measure, estimates)
        else:
            yield _list(tally, measure, results.by_label(measure.name))


def _list(tally: Tally, measure: Measure, estimates: Mapping[str, Estimate]) -> Section:
    section = Section(measure, columns=["Mean (95% interval)"])
    if measure.chart == "ranked":
        estimates = dict(sorted(estimates.items(), key=lambda item: -item[1].mean))
    if "" not in estimates:
        section.picture = charts.bars(measure, estimates)
    elif not measure.share:
        seen = Counter(tally.seen[measure.name][()])
        seen[0] += tally.games - seen.total()
        section.picture = charts.histogram(measure, +seen, tally.setup.rehearsal.noun)
    section.columns += [] if measure.share else ["Median", "Least", "Most"]
    for label, it in estimates.items():
        spread = () if measure.share else (it.median, it.least, it.most)
        cells = [Cell(in_words(measure, it)), *(Cell(f"{value:,g}") for value in spread)]
        section.rows[label or measure.title] = cells
    return section


def _grid(measure: Measure, estimates: Mapping[Label, Estimate]) -> Section:
    columns = [*dict.fromkeys(column for _, column in estimates)]
    if all(column.isdecimal() for column in columns):
        columns.sort(key=int)
    rows = {
        row: [estimates.get((row, column)) or Estimate() for column in columns]
        for row in dict.fromkeys(row for row, _ in estimates)
    }
    top = max(it.mean for it in estimates.values()) or 1
    section = Section(measure, columns=columns)
    for row, values in rows.items():
        section.rows[row] = [_shaded(measure, it, top) for it in values]
    if measure.chart == "lines" and len(rows) <= charts.MOST_LINES:
        section.picture = charts.lines(measure, rows, columns)
    return section


def _shaded(measure: Measure, estimate: Estimate, top: float) -> Cell:
    mean, _, interval = (
        estimate.as_percent() if measure.share else estimate.as_number()
    ).partition(" ")
    return Cell(mean, interval.strip("()"), round((SHADES - 1) * max(0, estimate.mean / top)))


def _map(tally: Tally, measure: Measure, estimates: Mapping[Label, Estimate]) -> Section:
    draw = tally.setup.rehearsal.floor_plan
    assert draw, "A map needs a floor plan"
    heat = {(int(x), int(y)): it.mean for (x, y), it in estimates.items()}
    return Section(measure, charts.heat_map(measure, heat, draw(tally.setup.start("").state)))


def _examples(tally: Tally) -> Iterator[tuple[Any, ...]]:
    """The first game to reach each end of each headline."""
    for measure in tally.headlines:
        first_with = tally.examples[measure.name]
        for value in sorted({min(first_with), max(first_with)}):
            yield measure.title, ("no", "yes")[value] if measure.share else value, first_with[value]
