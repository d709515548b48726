"""Palaces, guild halls and cities (SW28)."""

from typing import Literal

from tablewright.kernel import Count, Entity, Name


class Base(Entity, frozen=True, tag="base"):
    name: Name
    kind: Literal["noble", "guild", "commons"]
    region: str
    owner: str
    damage: Count = 0
