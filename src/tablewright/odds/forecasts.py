"""Odds beside a button: a few chances, already in words."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tablewright.kernel import Offer
from tablewright.odds.answers import percent

Tone = Literal["good", "even", "bad"]

_BETWEEN = " · "


class Prospect(Struct, frozen=True):
    """One way in which a roll may go. Its `tone` is for whoever is about to roll."""

    label: str
    chance: float
    percent: str
    tone: Tone


class Forecast(Struct, frozen=True):
    """What `ui.forecast` draws. Its prospects do not overlap."""

    prospects: tuple[Prospect, ...]
    note: str

    def __str__(self) -> str:
        words = [f"{prospect.label} {prospect.percent}" for prospect in self.prospects]
        return _BETWEEN.join(filter(None, (*words, self.note)))


def forecast(*chances: tuple[str, Fraction, Tone], notes: Iterable[str] = ()) -> Forecast:
    """The first is what the roll is for, and is always shown. The rest show if they can happen."""
    shown = [*chances[:1], *(chance for chance in chances[1:] if chance[1])]
    prospects = tuple(Prospect(label, float(p), percent(p), tone) for label, p, tone in shown)
    return Forecast(prospects, _BETWEEN.join(filter(None, notes)))


def with_odds(offer: Offer, odds: Callable[[], Forecast | None]) -> Offer:
    """The offer with odds on its button. They are worked out only if it is legal."""
    found = None if offer.why_not else odds()
    return replace(offer, odds=str(found)) if found else offer
