"""Reachable squares by bitboards, beside Dijkstra's search. Run: python -m benchmarks.reach"""

from functools import cache
from itertools import product
from random import Random
from time import perf_counter
from timeit import Timer

from tablewright.games.grid_combat.grid import Grid, Mover, Space
from tests.support.maps import dungeon
from tests.support.plain_search import PlainSearch

SPEED = 8
CASES = [
    # side, wall segments, creatures, hills, Size, mover
    (24, 40, 10, False, 1, Mover()),
    (24, 40, 10, True, 1, Mover()),
    (24, 40, 10, True, 2, Mover()),
    (24, 40, 10, True, 1, Mover(flies=True)),
    (100, 4000, 60, False, 1, Mover()),
    (100, 4000, 60, True, 1, Mover()),
]


class Dijkstra(PlainSearch):
    """At its best: every square's steps and their costs are looked up, not worked out."""

    def __init__(self, grid):
        self.grid = grid
        self.steps_from = cache(self.steps_from)

    def steps_from(self, here, mover, top, scales_walls):
        ends = [here.moved(*way) for way in product((-1, 0, 1), repeat=3)]
        steps = [(end, self.grid.step(here, end, mover)) for end in ends if end.z <= top]
        return [(end, step.cost, None) for end, step in steps if step]


def microseconds(run, starts):
    timer = Timer(lambda: [run(start) for start in starts])
    return min(timer.repeat(7, 3)) / 3 / len(starts) * 1e6


def compare(side, walls, creatures, hills, size, mover):
    random = Random(1)
    plan = dungeon(side, walls, hills)
    began = perf_counter()
    grid = Grid.of(plan)
    grid.fits(0, 0, size)
    prepared = perf_counter() - began
    room = [
        Space(*at, grid.floor(*at, size), size)
        for at in grid.layout.squares()
        if grid.fits(*at, size)
    ]
    enemies = random.sample(room, creatures - 1)
    starts = random.sample([at for at in room if not any(map(at.overlaps, enemies))], 10)
    top = max(map(max, grid.layout.heights)) + mover.flies
    dijkstra = Dijkstra(grid)

    def ours(start):
        return grid.reach(start, mover, SPEED, enemies=enemies, up_to=top)

    def theirs(start):
        return dijkstra.costs(start, mover, SPEED, enemies, top=top)

    for start in starts:
        assert ours(start).ends().items() <= theirs(start).items()
    fast, plain = microseconds(ours, starts), microseconds(theirs, starts)
    who = f"Size {size} {'flier' if mover.flies else 'walker'}"
    print(
        f"| {side}×{side}, {walls:,} walls, {creatures} creatures, {'hills' if hills else 'flat'} "
        f"| {who} | {fast:.0f} | {plain:,.0f} | {plain / fast:.0f}× | {prepared * 1000:.0f} |"
    )


if __name__ == "__main__":
    print("| Map | Creature | Bitboards, µs | Dijkstra, µs | Ratio | Preparing the map, ms |")
    print("|---|---|--:|--:|--:|--:|")
    for case in CASES:
        compare(*case)
