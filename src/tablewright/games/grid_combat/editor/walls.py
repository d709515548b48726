"""Drawing and erasing walls and doors."""

from collections.abc import Iterable
from math import hypot
from typing import Annotated

from msgspec import Meta

from tablewright.games.grid_combat.editor.edits import note, reshaping
from tablewright.games.grid_combat.grid import DoorPlan, Segment
from tablewright.games.grid_combat.grid.terrain import MOST_DOORS, MOST_WALLS, Line
from tablewright.games.grid_combat.grid.walls import on_map, part_of, span_inside
from tablewright.games.grid_combat.maps import BattleMap, Door, layout_of
from tablewright.games.grid_combat.maps.entities import hang_door
from tablewright.kernel import Command, Malformed, Refused, Transaction, command, counted

IN_THE_WALL = 0.15
"""A door whose ends are this near to a wall's line, in squares, cuts its own gap there."""


class AddWalls(Command, frozen=True, tag="add_walls"):
    """Each is x1, y1, x2, y2, in squares from the map's top left corner."""

    walls: Annotated[tuple[Line, ...], Meta(min_length=1, max_length=MOST_WALLS)]


class AddDoor(Command, frozen=True, tag="add_door"):
    """A door takes the place of any wall or door that it lies along."""

    segment: Line
    open: bool = False
    locked: bool = False


class Erase(Command, frozen=True, tag="erase"):
    """Erase the wall or door that is this `segment`, or all of them `inside` a box."""

    segment: Line | None = None
    inside: Annotated[Line | None, Meta(description="Left, top, right and bottom.")] = None


@command()
def add_walls(tx: Transaction, order: AddWalls) -> None:
    walls = [_on_the_map(tx, wall) for wall in order.walls]
    with reshaping(tx):
        for door in tx.all(Door):  # a room drawn against another leaves the way between them
            walls = [part for wall in walls for part in _beside_gap(wall, door.segment)]
        _set_walls(tx, [*tx.one(BattleMap).walls, *walls])
    note(tx, f"draws {counted(len(order.walls), 'wall')}")


@command()
def add_door(tx: Transaction, order: AddDoor) -> None:
    gap = _on_the_map(tx, order.segment)
    with reshaping(tx):
        _set_walls(tx, (p for wall in tx.one(BattleMap).walls for p in _beside_gap(wall, gap)))
        for door in tx.all(Door):
            if not _beside_gap(door.segment, gap):
                tx.remove(door)
        if len(tx.all(Door)) >= MOST_DOORS:
            raise Refused(f"A map holds at most {MOST_DOORS:,} doors.")
        hang_door(tx, DoorPlan(gap, order.open, order.locked))
    note(tx, "hangs a door")


@command()
def erase(tx: Transaction, order: Erase) -> None:
    if (order.segment is None) == (order.inside is None):
        raise Malformed("Give either a segment to erase, or a box to erase inside.")

    def left_of(segment: Segment) -> list[Segment]:
        if order.inside is None:
            return [] if segment == order.segment else [segment]
        return _outside(segment, span_inside(segment, *order.inside))

    before = tx.one(BattleMap).walls
    doors = [door for door in tx.all(Door) if left_of(door.segment) != [door.segment]]
    with reshaping(tx):
        _set_walls(tx, (part for wall in before for part in left_of(wall)))
        for door in doors:
            tx.remove(door)
    if not doors and tx.one(BattleMap).walls == before:
        raise Refused("There is no wall or door there.")
    note(tx, "erases walls or doors")


def _on_the_map(tx: Transaction, segment: Segment) -> Segment:
    layout = layout_of(tx)
    if not (part := on_map(segment, layout.width, layout.height)):
        raise Refused("A wall or a door must be on the map, and have some length.")
    return part


def _set_walls(tx: Transaction, walls: Iterable[Segment]) -> None:
    distinct = tuple(dict.fromkeys(walls))
    if len(distinct) > MOST_WALLS:
        raise Refused(f"A map holds at most {MOST_WALLS:,} wall segments.")
    tx.set(tx.one(BattleMap), walls=distinct)


def _beside_gap(wall: Segment, gap: Segment) -> list[Segment]:
    """What is left of a wall once a doorway is cut in it. It is whole if the door is elsewhere."""
    x, y, dx, dy = wall[0], wall[1], wall[2] - wall[0], wall[3] - wall[1]
    length = hypot(dx, dy)
    ends = [(gap[0] - x, gap[1] - y), (gap[2] - x, gap[3] - y)]
    if not length or any(abs(ex * dy - ey * dx) > IN_THE_WALL * length for ex, ey in ends):
        return [wall]
    (start, first), (end, last) = sorted(
        ((ex * dx + ey * dy) / length**2, point)
        for (ex, ey), point in zip(ends, (gap[:2], gap[2:]), strict=True)
    )
    if end <= 0 or start >= 1 or start == end:
        return [wall]
    # The stumps end on the door's own posts, so that no line can slip between them and it.
    stumps = [(*wall[:2], *first)] * (start > 0) + [(*last, *wall[2:])] * (end < 1)
    return [stump for stump in stumps if stump[:2] != stump[2:]]


def _outside(segment: Segment, span: tuple[float, float] | None) -> list[Segment]:
    if span is None or span[0] == span[1]:
        return [segment]
    parts = part_of(segment, 0, span[0]), part_of(segment, span[1], 1)
    return [part for part in parts if part[:2] != part[2:]]
