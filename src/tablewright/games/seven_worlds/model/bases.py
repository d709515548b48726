"""Palaces, guild halls and cities (SW28)."""

from typing import Literal

from tablewright.kernel import Count, Entity, Name

BaseKind = Literal["noble", "guild", "commons"]


class Base(Entity, frozen=True, tag="base"):
    name: Name
    kind: BaseKind
    region: str
    owner: str
    damage: Count = 0
