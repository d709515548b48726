"""Where a creature could go, and by which way, as far as a seat knows. Nothing here writes."""

from collections.abc import Iterator

from msgspec import Struct

from tablewright.games.grid_combat.grid import DIRECTIONS, Direction, Grid, Reach, Space, distance
from tablewright.games.grid_combat.model.fight import Creature
from tablewright.games.grid_combat.rules.knowledge import grid_for
from tablewright.games.grid_combat.rules.spaces import bars_way, mover_of, obstacles, occupant
from tablewright.games.grid_combat.rules.walking import tried_so_far
from tablewright.kernel import Seat, State

ANY_DISTANCE = 400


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
    tried = {} if again else tried_so_far(state, creature)
    passable: list[Space] = []
    barred: list[Space] = []
    for other in obstacles(state, creature):
        bars = bars_way(other, creature) and not tried.get(other.id, daring)
        (barred if bars else passable).append(other.at)
    return grid_for(state, seat).reach(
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
        if path := reach.path(*to):
            tests = _tests_on(state, seat, creature, path, again) if risking else ()
            return Route(tuple(path), reach.cost(*to) or 0, tests)
    return None


def _tests_on(
    state: State, seat: Seat, creature: Creature, path: list[Space], again: bool
) -> tuple[str, ...]:
    grid, mover = grid_for(state, seat), mover_of(creature)
    enemies = [other for other in obstacles(state, creature) if bars_way(other, creature)]
    found = []
    for here, ahead in zip([creature.at, *path], path, strict=False):
        found += [one.id for one in enemies if ahead.overlaps(one.at) and ahead.z == one.at.z]
        if (step := grid.step(here, ahead, mover)) and step.hard:
            found.append(step.mode)
    tried = {} if again else tried_so_far(state, creature)
    return tuple(obstacle for obstacle in dict.fromkeys(found) if obstacle not in tried)


def straight(
    grid: Grid, creature: Creature, way: Direction, budget: int, among: list[Creature]
) -> Iterator[Route]:
    """Every run in one direction that needs no Test and ends on an empty space, shortest first."""
    mover, here, cost = mover_of(creature), creature.at, 0
    path: tuple[Space, ...] = ()
    while not grid.blocked(here, way):
        x, y = here.x + way[0], here.y + way[1]
        floor = grid.floor(x, y, here.size)
        ahead = Space(x, y, max(here.z, floor) if mover.flies else floor, here.size)
        step = grid.step(here, ahead, mover)
        if step is None or step.hard or cost + step.cost > budget:
            return
        here, cost, path = ahead, cost + step.cost, (*path, ahead)
        there = [other for other in among if here.overlaps(other.at)]
        if any(bars_way(other, creature) and other.at.z == here.z for other in there):
            return
        if not occupant(here, there):
            yield Route(path, cost)


def charges(
    state: State, seat: Seat, creature: Creature, target: Creature, budget: int
) -> list[Route]:
    """The runs, in any of eight directions, that end beside the target, cheapest first (GC38)."""
    grid, at = grid_for(state, seat), creature.at
    found = [Route((), 0)] if grid.clear(at, target.at, 1) else []
    if distance(at, target.at) <= budget + 1:
        among = obstacles(state, creature)
        found += [
            route
            for way in DIRECTIONS
            if _leads_past(at, way, target.at)
            for route in straight(grid, creature, way, budget, among)
            if distance(route.path[-1], target.at) <= 1 and grid.clear(route.path[-1], target.at, 1)
        ]
    return sorted(found, key=lambda route: route.cost)


def _leads_past(start: Space, way: Direction, target: Space) -> bool:
    """Whether some number of steps that way would be beside the target, on an empty map."""
    first, last = 1, ANY_DISTANCE
    for along, begin, goal in ((way[0], start.x, target.x), (way[1], start.y, target.y)):
        low, high = goal - start.size - begin, goal + target.size - begin
        if along:
            first, last = (
                max(first, min(low * along, high * along)),
                min(last, max(low * along, high * along)),
            )
        elif not low <= 0 <= high:
            return False
    return first <= last
