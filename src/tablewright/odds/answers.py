"""What a question gives back, in one shape for terminals, JSON, Python and charts."""

from collections.abc import Mapping
from fractions import Fraction
from math import ceil
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

Chart = Literal["bars", "shares", "histogram", "grid"]
"""Bars or a histogram of the first column, a bar shared among each row's chances, or numbers."""

_LONG = 40


class Column(Struct, frozen=True):
    key: str
    label: str
    amount: bool = False
    """It is an expected number of something, and not a chance."""

    def show(self, value: Fraction) -> str:
        return decimal(value) if self.amount else percent(value, 1)


class Figure(Column, frozen=True, kw_only=True):
    value: Fraction

    @property
    def exact(self) -> str:
        """The fraction, if it is short enough to read."""
        return str(self.value) if 1 < self.value.denominator < 10**4 else ""


class Row(Struct, frozen=True):
    key: str
    label: str
    values: tuple[Fraction, ...]


class Table(Struct, frozen=True):
    key: str
    title: str
    heading: str
    """What its rows are."""
    columns: tuple[Column, ...]
    rows: tuple[Row, ...]
    chart: Chart = "bars"

    def data(self) -> dict[str, Any]:
        if len(self.columns) == 1 and self.chart != "grid":
            return {row.key: row.values[0] for row in self.rows}
        keys = [column.key for column in self.columns]
        return {row.key: dict(zip(keys, row.values, strict=True)) for row in self.rows}

    def shown(self, row: Row) -> list[str]:
        return [column.show(value) for column, value in zip(self.columns, row.values, strict=True)]

    def scale(self) -> Fraction:
        """The value of a full bar."""
        tallest = max(row.values[0] for row in self.rows)
        if self.chart != "histogram" or not tallest:
            return Fraction(1)
        step = Fraction(1, 10 if tallest > 0.3 else 50 if tallest > 0.02 else 500)
        return ceil(tallest / step) * step

    def readable(self) -> "Table":
        """A long histogram without the ends that do not change by a visible amount."""
        if self.chart != "histogram" or len(self.rows) <= _LONG:
            return self
        scale = float(self.scale())
        heights = [round(float(row.values[0]) / scale, 2) for row in self.rows]
        changes = [n for n in range(len(heights) - 1) if heights[n] != heights[n + 1]]
        if not changes:
            return self
        return replace(self, rows=self.rows[changes[0] : changes[-1] + 2])


class Answer(Struct, frozen=True):
    summary: str
    """The question, in words."""
    figures: tuple[Figure, ...]
    tables: tuple[Table, ...] = ()
    notes: tuple[str, ...] = ()
    findings: Mapping[str, Any] = {}
    """What the notes say that a script may want, such as the best choice."""

    def data(self) -> dict[str, Any]:
        """Figures, tables and findings by key. Every chance and mean is a `Fraction`."""
        return {
            **{figure.key: figure.value for figure in self.figures},
            **{table.key: table.data() for table in self.tables},
            **self.findings,
        }


def chance(key: str, label: str, value: Fraction) -> Figure:
    return Figure(key, label, value=value)


def amount(key: str, label: str, value: Fraction) -> Figure:
    return Figure(key, label, amount=True, value=value)


def by_number(
    key: str, title: str, heading: str, chances: Mapping[int, Fraction], label: str = "Chance"
) -> Table:
    """A chance for each of a run of numbers."""
    rows = tuple(Row(str(number), str(number), (chances[number],)) for number in sorted(chances))
    return Table(key, title, heading, (Column("chance", label),), rows, "histogram")


def percent(value: Fraction, places: int = 0) -> str:
    """Rounded, but never to 0% or 100%: those are kept for the impossible and the certain."""
    if value in (0, 1):
        return f"{value * 100}%"
    step = 10.0**-places
    rounded = round(float(value) * 100, places)
    if rounded < step:
        return f"<{step:.{places}f}%"
    return f">{100 - step:.{places}f}%" if rounded >= 100 else f"{rounded:.{places}f}%"


def decimal(value: Fraction, places: int = 2) -> str:
    return f"{float(value):.{places}f}".rstrip("0").rstrip(".")
