"""Reachable squares by bitboards, beside Dijkstra's search.

python benchmarks/reach.py
"""

import sys
from functools import cache
from itertools import product
from pathlib import Path
from random import Random
from time import process_time

from tablewright.games.grid_combat.grid import Grid, Mover, Space

sys.path.append(str(Path(__file__).parents[1]))  # for `tests`
from tests.grid_combat.grid.plain_search import PlainSearch
from tests.grid_combat.plans import dungeon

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


def microseconds(run, rounds):
    """CPU time a search, in the best round. No question comes twice, so no cache can help."""
    times = []
    for questions in rounds:
        began = process_time()
        for question in questions:
            run(*question)
        times.append((process_time() - began) / len(questions))
    return min(times) * 1e6


def compare(side, walls, creatures, hills, size, mover):
    random = Random(1)
    plan = dungeon(side, walls, hills)
    began = process_time()
    grid = Grid.of(plan)
    grid.fits(0, 0, size)
    prepared = process_time() - began
    room = [
        Space(*at, grid.floor(*at, size), size)
        for at in grid.layout.squares()
        if grid.fits(*at, size)
    ]
    starts = random.sample(room, 20)
    top = max(map(max, grid.layout.heights)) + mover.flies
    dijkstra = Dijkstra(grid)

    def enemies_of(start):
        return [at for at in random.sample(room, creatures - 1) if not at.overlaps(start)]

    def ours(start, enemies):
        return grid.reach(start, mover, SPEED, enemies=enemies, up_to=top)

    def theirs(start, enemies):
        return dijkstra.costs(start, mover, SPEED, enemies, top=top)

    for start in starts:  # this also fills both sides' tables
        assert ours(start, []).ends().items() <= theirs(start, []).items()
    rounds = [[(start, enemies_of(start)) for start in starts] for _ in range(30)]
    fast, plain = microseconds(ours, rounds), microseconds(theirs, rounds)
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
