import pytest

from tablewright.games.grid_combat.editor.new_maps import ResizeMap
from tablewright.games.grid_combat.editor.painting import Paint
from tablewright.games.grid_combat.editor.walls import AddDoor, AddWalls, Erase
from tablewright.games.grid_combat.grid import Space
from tablewright.games.grid_combat.maps import Door, grid_of, layout_of
from tablewright.kernel import Forbidden, Malformed
from tablewright.kernel.referee import Correct
from tests.grid_combat.skirmish import Skirmish, field, square


def walls(fight):
    return sorted(layout_of(fight.state).walls)


def doors(fight):
    return [(door.segment, door.open, door.locked) for door in fight.state.all(Door)]


def test_ground_heights_and_fog_are_painted_each_without_disturbing_the_others():
    fight = Skirmish("A . . #\n. . . b")
    fight.direct(Paint([(1, 0, 2, 2)], ground="water"))
    fight.direct(Paint([(2, 0, 2, 1)], height=-2))
    fight.direct(Paint([(2, 1, 1, 1)], ground="rough_water", fog=True))
    layout = layout_of(fight.state)
    assert layout.ground == (".~~.", ".~%.")
    assert layout.heights == ((0, 0, -2, -2), (0, 0, 0, 0))
    assert layout.fog == ("....", "..?.")


def test_whoever_is_painted_over_is_moved_unharmed_and_a_revert_puts_all_back():
    fight = Skirmish("A . c\n. . b", c={"moves": ["fly"], "z": 3})
    before = fight.state.entities()
    pit = fight.direct(Paint([(2, 0, 1, 2)], height=-5))
    assert (fight.b.at.z, fight.b.health, fight.c.at.z) == (-5, 30, 3)
    rock = fight.direct(Paint([(0, 0, 1, 2)], ground="rock"))
    assert square(fight.A) == (1, 0)
    fight.revert(rock)
    fight.revert(pit)
    assert fight.state.entities() == before


def test_a_wall_through_a_big_creature_moves_it_to_one_side():
    fight = Skirmish("A . b . .\n. . . . .", b={"size": 2})
    fight.direct(AddWalls([(3, 0, 3, 2)]))
    assert square(fight.b) == (1, 0)


@pytest.mark.parametrize(
    "edit, saying",
    [
        (Paint([(2, 0, 2, 1)], ground="water"), "outside the map, which is 3 by 1"),
        (Paint([(0, 0, 2, 1)], ground="rock"), "no room for A"),
        (Paint([(1, 0, 1, 1)], height=4), "below the ceiling"),
        (AddWalls([(1, 1, 1, 1)]), "have some length"),
        (AddDoor((7, 7, 8, 7)), "must be on the map"),
        (Erase(inside=(0, 0, 3, 1)), "no wall or door there"),
        (ResizeMap(1, 1), "no room for b"),
        (Correct("battle_map", "", {"ground": ["..", "."]}), "rectangles of one size"),
        (Correct("battle_map", "", {"ground": ["..x"]}), "does not exist"),
        (Correct("creature", "a", {"at": [3, 0, 0, 1]}), "off the map"),
    ],
)
def test_an_edit_that_cannot_be_made_changes_nothing(edit, saying):
    Skirmish("A . b", ceiling=4).refused("director", edit, saying=saying)


def test_only_the_director_edits_and_an_edit_must_say_what_it_does():
    fight = Skirmish("A . b")
    fight.refused("a", Paint([(1, 0, 1, 1)], ground="rock"), error=Forbidden)
    fight.refused("director", Paint([(1, 0, 1, 1)]), error=Malformed)
    fight.refused("director", Erase(), error=Malformed)


def test_a_door_cuts_its_own_gap_and_a_later_wall_leaves_it_there():
    fight = Skirmish(field(4, 4, A=(0, 0), b=(3, 3)), walls=[(2.1, 0, 2.1, 4)])
    fight.direct(AddDoor((2, 1, 2, 2), open=True))
    assert walls(fight) == [(2, 2, 2.1, 4), (2.1, 0, 2, 1)]
    fight.direct(AddWalls([(2, 4, 2, 0)]))
    grid = grid_of(fight.state)
    assert [grid.blocked(Space(1, y), (1, 0)) for y in range(4)] == [True, False, True, True]
    fight.direct(AddDoor((2, 2, 2, 1), locked=True))
    assert doors(fight) == [((2, 2, 2, 1), False, True)]


def test_erasing_takes_one_segment_or_cuts_out_a_box():
    fight = Skirmish(field(4, 4, A=(0, 0), b=(3, 3)), walls=[(2, 0, 2, 4), (0, 3, 1, 3)])
    fight.direct(AddDoor((3, 1, 3, 2)))
    fight.direct(Erase(segment=(0, 3, 1, 3)))
    fight.direct(Erase(inside=(1.5, 1, 3.5, 2.5)))
    assert (walls(fight), doors(fight)) == ([(2, 0, 2, 1), (2, 2.5, 2, 4)], [])


def test_resizing_keeps_what_still_fits():
    fight = Skirmish("A ~+. b", walls=[(0, 1, 4, 1)], fog=[(2, 0, 2, 1)])
    fight.direct(ResizeMap(3, 2, ceiling=3))
    layout = layout_of(fight.state)
    assert (layout.ground, layout.fog, layout.ceiling) == ((".~.", "..."), ("..?", "..."), 3)
    assert (walls(fight), len(doors(fight)), square(fight.b)) == ([(0, 1, 3, 1)], 1, (2, 0))
