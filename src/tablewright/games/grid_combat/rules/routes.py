"""Where a creature could go, and by which way, as far as a seat knows. Nothing here writes."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
from operator import attrgetter

from msgspec import Struct

from tablewright.games.grid_combat.grid import DIRECTIONS, Direction, Grid, Reach, Space, distance
from tablewright.games.grid_combat.maps import BattleMap, Door
from tablewright.games.grid_combat.model.fight import Creature
from tablewright.games.grid_combat.rules.knowledge import grid_for
from tablewright.games.grid_combat.rules.spaces import (
    ANY_DISTANCE,
    along,
    bars_way,
    mover_of,
    obstacles,
)
from tablewright.games.grid_combat.rules.walking import tried_so_far
from tablewright.kernel import Seat, State, derived


class Route(Struct, frozen=True, gc=False):
    path: tuple[Space, ...]
    cost: int
    tests: tuple[str, ...] = ()
    """The obstacles on the way that need a Test: `climb`, `swim` or an enemy's id."""


def reach_of(
    state: State,
    seat: Seat,
    creature: Creature,
    budget: int,
    *,
    daring: bool = False,
    again: bool = False,
    z: int | None = None,
) -> Reach:
    """With no Test, or if `daring` with any but those it has failed in the open Maneuver."""
    tried = () if again else tuple(tried_so_far(state, creature).items())
    grid = grid_for(state, seat)
    return _reach(state, grid, creature.id, budget, daring, tried, z)


@derived(Creature, BattleMap, Door)
def _reach(
    state: State,
    grid: Grid,
    id: str,
    budget: int,
    daring: bool,
    tests: tuple[tuple[str, bool], ...],
    z: int | None,
) -> Reach:
    """A move is asked about by a preview or a bot, and then again by its rule."""
    creature, tried = state.get(Creature, id), dict(tests)
    passable: list[Space] = []
    barred: list[Space] = []
    for other in obstacles(state, creature, budget):
        bars = bars_way(other, creature) and not tried.get(other.id, daring)
        (barred if bars else passable).append(other.at)
    return grid.reach(
        creature.at,
        mover_of(creature),
        budget,
        passable,
        barred,
        hard_climbs=tried.get("climb", daring),
        hard_swims=tried.get("swim", daring),
        up_to=z,
    )


def route_to(
    state: State,
    seat: Seat,
    creature: Creature,
    to: tuple[int, int, int | None],
    budget: int,
    *,
    daring: bool = False,
    again: bool = False,
) -> Route | None:
    """The cheapest way that needs no Test, or failing that (or if `daring`) the cheapest of all."""
    for risking in (True,) if daring else (False, True):
        reach = reach_of(state, seat, creature, budget, daring=risking, again=again, z=to[2])
        path, cost = reach.way(*to) or ([], 0)
        if path:
            tests = _tests_on(state, seat, creature, reach, path, again) if risking else ()
            return Route(tuple(path), cost, tests)
    return None


def _tests_on(
    state: State, seat: Seat, creature: Creature, reach: Reach, path: list[Space], again: bool
) -> tuple[str, ...]:
    grid, mover = grid_for(state, seat), mover_of(creature)
    enemies = [
        other for other in obstacles(state, creature, len(path)) if bars_way(other, creature)
    ]
    found, here = [], creature.at
    for ahead in path:
        for enemy in enemies:
            if ahead.overlaps(enemy.at) and ahead.z == enemy.at.z:
                found.append(enemy.id)
        if reach.may_be_hard(ahead) and (step := grid.step(here, ahead, mover)) and step.hard:
            found.append(step.mode)
        here = ahead
    if not found:
        return ()
    tried = {} if again else tried_so_far(state, creature)
    return tuple(obstacle for obstacle in dict.fromkeys(found) if obstacle not in tried)


def straight(
    grid: Grid,
    creature: Creature,
    way: Direction,
    budget: int,
    among: list[Creature],
    lengths: range = range(1, ANY_DISTANCE),
) -> Iterator[Route]:
    """Every run in one direction that needs no Test and ends on an empty space, shortest first."""
    path, costs = grid.run(creature.at, mover_of(creature), way, budget)
    steps = min(bisect_right(costs, budget), lengths.stop - 1)
    if steps < lengths.start:
        return
    among = along(among, path[0], path[steps - 1])
    for n, here in enumerate(path[:steps]):
        is_empty = True
        for other in among:
            if here.overlaps(other.at):
                if bars_way(other, creature) and other.at.z == here.z:
                    return
                is_empty = False
        if is_empty and n + 1 in lengths:
            yield Route(path[: n + 1], costs[n])


def charges(
    state: State, seat: Seat, creature: Creature, target: Creature, budget: int
) -> list[Route]:
    """The runs, in any of eight directions, that end beside the target, cheapest first (GC38)."""
    return sorted(runs_at(state, seat, creature, target, budget), key=attrgetter("cost"))


def runs_at(
    state: State, seat: Seat, creature: Creature, target: Creature, budget: int
) -> Iterator[Route]:
    """The `charges` one at a time, for whoever needs only to know that there is one."""
    at, goal = creature.at, target.at
    away = distance(at, goal)
    if away > budget + 1:
        return
    if away <= 1 and grid_for(state, seat).clear(at, goal, 1):
        yield Route((), 0)
    if ways := _ways_past(goal.x - at.x, goal.y - at.y, at.size, goal.size):
        grid, among = grid_for(state, seat), obstacles(state, creature, away + goal.size + at.size)
        for way, lengths in ways:
            for route in straight(grid, creature, way, budget, among, lengths):
                if grid.clear(route.path[-1], goal, 1):
                    yield route


@lru_cache(maxsize=4096)
def _ways_past(dx: int, dy: int, size: int, target_size: int) -> list[tuple[Direction, range]]:
    """Each direction and number of steps that would end beside the target, on an empty map."""
    ways = []
    for way in DIRECTIONS:
        first, last = 1, ANY_DISTANCE
        for step, gap in zip(way, (dx, dy), strict=True):
            low, high = gap - size, gap + target_size
            if step:
                low, high = sorted((low * step, high * step))
                first, last = max(first, low), min(last, high)
            elif not low <= 0 <= high:
                last = 0
        if first <= last:
            ways.append((way, range(first, last + 1)))
    return ways
