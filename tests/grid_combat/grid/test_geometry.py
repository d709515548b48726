import pytest

from tablewright.games.grid_combat.grid import (
    DoorPlan,
    Grid,
    MapPlan,
    Mover,
    Space,
    Terrain,
    burst,
    cone,
    direction,
    distance,
    line,
    marks,
)
from tablewright.games.grid_combat.grid.fog import known_layout

WALKER = Mover()


def board(drawing, size=1, **more):
    """The grid, and the space of the creature at A."""
    grid = Grid.of(MapPlan(drawing, **more))
    x, y = marks(drawing)["A"][0]
    return grid, Space(x, y, grid.floor(x, y, size), size)


def costs(drawing, mover=WALKER, budget=9, size=1, **options):
    """What it costs A to reach each square, as rows of digits."""
    grid, start = board(drawing, size, legend={"H": Terrain(2, hard=True)})
    reach = grid.reach(start, mover, budget, **options)
    rows = [[reach.cost(x, y) for x in range(grid.width)] for y in range(grid.height)]
    return " ".join("".join("-" if cost is None else str(cost) for cost in row) for row in rows)


def test_GC5_a_big_creature_is_measured_from_its_nearest_square_and_height_counts():
    giant = Space(0, 0, size=3)
    assert distance(giant, Space(3, 3)) == distance(Space(3, 0), giant) == 1
    assert distance(giant, Space(3, 3, z=4)) == 4


def test_GC27_the_nearest_of_eight_directions():
    ways = [direction(Space(0, 0), Space(x, y)) for x, y in [(5, 2), (7, 3), (-1, -3), (0, 0)]]
    assert ways == [(1, 0), (1, 1), (0, -1), (0, 0)]
    assert direction(Space(0, 0, size=3), Space(3, 1)) == (1, 0)


def test_GC5_nobody_cuts_the_corner_of_a_wall_or_of_rock():
    assert costs("A|.\n. .") == "03 12"
    assert costs("A #\n. .") == "0- 12"


def test_GC5_only_a_closed_door_blocks():
    assert costs("A/.+.") == "01-"
    assert costs("A\n/\n.\n+\n.") == "0 1 -"


def test_GC5_a_big_creature_needs_a_gap_of_its_own_width():
    assert costs("A . . .\n. .|. .", size=2) == "0--- ----"
    assert costs("A . . .\n. . . .", size=2) == "012- ----"


@pytest.mark.parametrize(
    "mover, expected",
    [
        (WALKER, "4024"),
        (Mover(swims=True), "4012"),
        (Mover(climbs=True), "2024"),
        (Mover(flies=True), "2012"),
    ],
)
def test_GC14_GC17_swimming_and_climbing_cost_2_without_the_speed_for_it(mover, expected):
    assert costs("2 A ~ ~", mover) == expected


def test_GC14_what_is_hard_waits_for_its_test():
    assert costs("H A %") == "-0-"
    assert costs("H A %", hard_swims=True) == "-02"
    assert costs("H A %", hard_climbs=True) == "40-"
    assert costs("H A %", Mover(climbs=True, swims=True)) == "201"


def test_GC14_a_cliff_too_high_for_one_move_is_left_clinging():
    grid, start = board("A 6")
    halfway = grid.reach(start, WALKER, 8).path(0, 0, 4)[-1]
    assert grid.holds(halfway, WALKER)
    assert not grid.holds(halfway.at_height(7), WALKER)
    assert grid.reach(halfway, WALKER, 8).cost(1, 0) == 4


def test_GC14_a_climb_speed_crosses_a_pit_by_the_ceiling():
    grid, start = board("A _ _ _ _ .", ceiling=1)
    assert {space.z for space in grid.reach(start, Mover(climbs=True), 5).path(5, 0)} == {0}


def test_GC13_allies_are_passed_and_enemies_only_flown_over():
    between = [Space(1, 0)]
    assert costs("A . .", allies=between) == "0-2"
    assert costs("A . .", enemies=between) == "0--"
    assert costs("A . .", Mover(flies=True), enemies=between) == "0-2"


def test_GC11_a_path_over_open_ground_does_not_wander():
    grid, start = board(". . . . .\nA . . . .\n. . . . .")
    assert grid.reach(start, WALKER, 8).path(4, 1) == [Space(x, 1) for x in (1, 2, 3, 4)]


@pytest.mark.parametrize(
    "shape, drawing",
    [
        (lambda *at: burst(*at, 1), "x x|. .\nx A x .\nx x x ."),
        (lambda *at: line(*at, (1, 0), 4), "A x x+. .\n. . . . ."),
        (lambda *at: cone(*at, (1, 0), 2), ". . x .\nA x x .\n. . x ."),
        (lambda *at: cone(*at, (-1, 1), 2), ". . . A\n. x x .\n. x x ."),
    ],
)
def test_GC32_areas_stop_at_walls(shape, drawing):
    grid, source = board(drawing)
    area = shape(grid, source)
    assert area.squares - {source.square} == set(marks(drawing)["x"])
    assert area.covers(Space(*marks(drawing)["x"][0], z=1))
    assert not area.covers(Space(*marks(drawing)["x"][0], z=5))


def test_a_drawing_gives_terrain_walls_and_doors():
    plan = MapPlan("A|~ 3\n-   /\n#+_ B", {"B": Terrain(water=True, hard=True)}, fog=[(2, 0, 1, 2)])
    layout = plan.layout()
    assert (layout.ground, layout.heights) == ((".~.", "#.%"), ((0, 0, 3), (0, -3, 0)))
    assert (layout.walls, layout.fog) == (((1, 0, 1, 1), (0, 1, 1, 1)), ("..?", "..?"))
    assert plan.all_doors() == [DoorPlan((2, 1, 3, 1), open=True), DoorPlan((1, 1, 1, 2))]
    assert not [*plan.problems()]


@pytest.mark.parametrize(
    "plan, message",
    [
        (MapPlan(""), "no squares"),
        (MapPlan("...."), "put one space"),
        (MapPlan(". .\n. . ."), "row 1 has 3 squares, but row 0 has 2"),
        (MapPlan(". $"), "'$' is not terrain"),
        (MapPlan(". .\n +\n. ."), "must each stand under a square"),
        (MapPlan(". " * 201), "at most 200"),
        (MapPlan(". .", walls=[(0, 0, 3, 0)]), "outside the map, which is 2 by 1"),
        (MapPlan(". .", fog=[(1, 0, 2, 1)]), "outside the map"),
        (MapPlan(". .", {"ab": Terrain()}), "one character"),
        (MapPlan(". 3", ceiling=3), "above the highest ground"),
    ],
)
def test_a_bad_plan_says_what_is_wrong(plan, message):
    (problem,) = plan.problems()
    assert message in problem.message


def test_maps_that_differ_only_under_fog_are_known_alike():
    fog = [(2, 0, 2, 2)]
    empty = MapPlan(". . . .\n. . . .", walls=[(0, 1, 2, 1)], fog=fog)
    lair = MapPlan(". . ~|5\n. . # _", walls=[(3.5, 1, 0, 1), (2, 2, 4, 0)], fog=fog)
    assert known_layout(empty.layout()) == known_layout(lair.layout())
