"""Helps for making offers."""

from collections.abc import Iterable

from tablewright.kernel import Offer


def first_legal(offers: Iterable[Offer]) -> Offer | None:
    """The first that is legal, or else the first, to say why none is."""
    first = None
    for offer in offers:
        if not offer.why_not:
            return offer
        first = first or offer
    return first


def in_fuel(cost: int) -> str:
    return f"{cost} Fuel" if cost else "free"
