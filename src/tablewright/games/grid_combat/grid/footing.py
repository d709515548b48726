"""A map as bitboards: first square by square, then as a creature of some Size finds it."""

from collections.abc import Iterable
from functools import lru_cache

from tablewright.games.grid_combat.grid.bitboards import Frame
from tablewright.games.grid_combat.grid.spaces import DIRECTIONS, Direction, Square
from tablewright.games.grid_combat.grid.terrain import (
    FOG,
    HARD_SURFACE,
    HARD_WATER,
    ROCK,
    WATER,
    Layout,
)
from tablewright.games.grid_combat.grid.walls import AXES, Exact, exact, squares_touched, steps_cut


class Barriers:
    """Walls or closed doors, indexed for the two questions that GC5 asks of them."""

    def __init__(self, frame: Frame, segments: list[Exact]) -> None:
        self.cuts = {axis: frame.board(steps_cut(segments, axis)) for axis in AXES}
        self.by_square: dict[Square, list[Exact]] = {}
        for segment in segments:
            for square in squares_touched(segment):
                self.by_square.setdefault(square, []).append(segment)


class Survey:
    """What a layout has on each square. Doors are left out, so opening one redoes none of it."""

    def __init__(self, layout: Layout) -> None:
        self.frame = frame = Frame(layout.width, layout.height)
        self.walls = Barriers(frame, [*map(exact, layout.walls)])
        self.rock = frame.board(_showing(layout.ground, ROCK))
        self.water = frame.board(_showing(layout.ground, WATER + HARD_WATER))
        self.hard_water = frame.board(_showing(layout.ground, HARD_WATER))
        self.hard_surface = frame.board(_showing(layout.ground, HARD_SURFACE))
        self.fog = frame.board(_showing(layout.fog, FOG))
        self.lowest = min(map(min, layout.heights))
        self.highest = max(map(max, layout.heights))
        self.at_least = {
            level: frame.board((x, y) for x, y in layout.squares() if layout.heights[y][x] >= level)
            for level in range(self.lowest, self.highest + 1)
        }

    def free_steps(self, doors: Barriers, shunned: int) -> dict[Direction, int]:
        """For each direction, the squares from which a step touches no wall, door or rock."""
        frame = self.frame
        floor = frame.everywhere & ~self.rock
        steps = {}
        for dx, dy in AXES:
            free = floor & ~self.walls.cuts[dx, dy] & ~doors.cuts[dx, dy]
            for passed in {(dx, dy), (dx, 0), (0, dy)} - {(0, 0)}:
                free &= frame.leading_to(floor, passed)
            if dx and dy:  # a wall that nobody has seen may end at the corner
                free &= ~(frame.leading_to(shunned, (dx, 0)) | frame.leading_to(shunned, (0, dy)))
            steps[dx, dy] = free
            steps[-dx, -dy] = frame.leading_to(free, (-dx, -dy))
        return steps


survey = lru_cache(maxsize=8)(Survey)


class Footing:
    """Boards of the top left squares of the spaces that a creature of one Size may take."""

    def __init__(self, survey: Survey, free: dict[Direction, int], size: int, shunned: int) -> None:
        self.frame = frame = survey.frame
        self.fits = frame.all_under(frame.everywhere & ~survey.rock & ~shunned, size, size)
        if size > 1:  # no wall may run through it
            self.fits &= frame.all_under(free[1, 0], size - 1, size)
            self.fits &= frame.all_under(free[0, 1], size, size - 1)
            self.fits &= frame.all_under(free[1, 1] & free[-1, 1] >> 1, size - 1, size - 1)
        clear = {way: frame.all_under(free[way], size, size) for way in DIRECTIONS}
        self.steps = {way: clear[way] & frame.leading_to(self.fits, way) for way in DIRECTIONS}
        self.beside_wall = 0
        for way in DIRECTIONS[:4]:
            edge = frame.leading_to(frame.all_under(frame.everywhere, size, size), way)
            self.beside_wall |= edge & ~clear[way]
        self.at_least = {z: frame.any_under(board, size) for z, board in survey.at_least.items()}
        """It stands on the highest ground beneath it."""
        self.water = frame.all_under(survey.water, size, size)
        self.hard_water = self.water & frame.any_under(survey.hard_water, size)
        self.hard_surface = frame.any_under(survey.hard_surface, size)

    def beside(self, board: int) -> int:
        """The spaces that are one step from any of `board`."""
        found = 0
        for way in DIRECTIONS:
            found |= self.steps[way] & self.frame.leading_to(board, way)
        return found


def _showing(rows: Iterable[str], symbols: str) -> Iterable[Square]:
    return ((x, y) for y, row in enumerate(rows) for x, s in enumerate(row) if s in symbols)
