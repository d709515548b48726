"""An answer as plain text, with bars."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import accumulate, pairwise
from unicodedata import east_asian_width

from tablewright.odds.answers import Answer, Table

_BAR = 30
_EIGHTHS = " ▏▎▍▌▋▊▉"
_SHADES = "█▒░"


def lines(answer: Answer) -> Iterator[str]:
    yield from (answer.summary, "")
    yield from _aligned(
        [(f.label, f.show(f.value), f.exact) for f in answer.figures],
        ["" if figure.amount else _bar(figure.value) for figure in answer.figures],
    )
    for table in answer.tables:
        yield from ("", table.title)
        yield from _table(table.readable())
    if answer.notes:
        yield from ("", *answer.notes)


def _table(table: Table) -> Iterator[str]:
    headings = [column.label for column in table.columns]
    bars = [""] * len(table.rows)
    if table.chart == "shares":
        headings = [f"{shade} {label}" for shade, label in zip(_SHADES, headings, strict=True)]
        bars = [_shares(row.values) for row in table.rows]
    elif table.chart != "grid":
        scale = table.scale()
        bars = [_bar(row.values[0] / scale) for row in table.rows]
    cells = [(row.label, *table.shown(row)) for row in table.rows]
    return _aligned([(table.heading, *headings), *cells], ["", *bars])


def _aligned(rows: Sequence[Sequence[str]], bars: Sequence[str]) -> Iterator[str]:
    """Labels to the left and numbers to the right, then each row's bar."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    for row, bar in zip(rows, bars, strict=True):
        gaps = [" " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)]
        numbers = (gap + cell for gap, cell in zip(gaps[1:], row[1:], strict=True))
        yield "  ".join(("", row[0] + gaps[0], *numbers, bar)).rstrip()


def _width(text: str) -> int:
    return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in text)


def _bar(share: Fraction) -> str:
    whole, eighths = divmod(round(share * _BAR * 8), 8)
    return _SHADES[0] * whole + _EIGHTHS[eighths]


def _shares(values: Sequence[Fraction]) -> str:
    edges = pairwise(round(edge * _BAR) for edge in accumulate(values, initial=Fraction(0)))
    return "".join(
        shade * (end - start) for shade, (start, end) in zip(_SHADES, edges, strict=True)
    )
