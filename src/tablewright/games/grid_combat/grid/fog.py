"""A map as the players know it: nothing of what lies under fog."""

from functools import lru_cache

from tablewright.games.grid_combat.grid.terrain import FLOOR, FOG, Layout
from tablewright.games.grid_combat.grid.walls import Segment, clipped, exact, squares_touched


@lru_cache(maxsize=8)
def known_layout(layout: Layout) -> Layout:
    """Level floor under the fog, and walls only as far as they can be seen."""
    if not layout.has_fog:
        return layout
    return Layout(
        tuple(
            "".join(FLOOR if fog == FOG else symbol for symbol, fog in zip(*rows, strict=True))
            for rows in zip(layout.ground, layout.fog, strict=True)
        ),
        tuple(
            tuple(0 if fog == FOG else height for height, fog in zip(*rows, strict=True))
            for rows in zip(layout.heights, layout.fog, strict=True)
        ),
        layout.fog,
        tuple(sorted({part for wall in layout.walls for part in parts_in_sight(layout, wall)})),
        layout.ceiling,
    )


def parts_in_sight(layout: Layout, segment: Segment) -> list[Segment]:
    """The stretches of a wall or door that lie in or along squares clear of fog.

    One that only touches their edge from under the fog has none. The cut ends are rounded, so
    only the real grid can say whether a step that grazes the wall is blocked.
    """
    x1, y1, x2, y2 = segment
    forwards = segment if (x1, y1) <= (x2, y2) else (x2, y2, x1, y1)
    pieces = {
        piece
        for x, y in squares_touched(exact(forwards))
        if layout.in_sight(x, y) and (piece := clipped(forwards, x, y, x + 1, y + 1))
    }
    rising = forwards[3] >= forwards[1]
    parts: list[Segment] = []
    for piece in sorted(pieces, key=lambda p: (p[0] + p[2], (p[1] + p[3]) * (1 if rising else -1))):
        if parts and parts[-1][2:] == piece[:2]:
            parts[-1] = (*parts[-1][:2], *piece[2:])
        else:
            parts.append(piece)
    return [part for part in parts if part[:2] != part[2:] or part == segment]
