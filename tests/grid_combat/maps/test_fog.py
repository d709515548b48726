from base64 import b64encode
from io import BytesIO

import pytest
from PIL import Image

from tablewright.games.grid_combat.editor.new_maps import AlignPicture
from tablewright.games.grid_combat.editor.painting import Paint
from tablewright.games.grid_combat.editor.walls import AddDoor, AddWalls
from tablewright.games.grid_combat.maps import BattleMap, Door, layout_of
from tablewright.games.grid_combat.maps.token_pictures import TokenPicture
from tablewright.games.grid_combat.maps.views import MapPicture
from tablewright.games.grid_combat.rules.doors import UseDoor
from tablewright.kernel import Forbidden, Refused
from tests.grid_combat.plans import picture
from tests.grid_combat.skirmish import Skirmish

EAST = [(2, 0, 2, 2)]


@pytest.mark.parametrize("who", ["a", "screen"])
def test_nothing_that_is_built_under_fog_reaches_the_players(who):
    plain, lair = (Skirmish("A . . .\n. b . .", fog=EAST) for _ in range(2))
    lair.direct(Paint([(3, 0, 1, 2)], ground="rough_water", height=-4))
    lair.direct(AddWalls([(3, 0, 3, 1), (2, 1, 3, 1)]))
    lair.direct(AddDoor((3, 1, 3, 2)))
    assert lair.known_to(who) == plain.known_to(who)
    assert lair.view("director")["board"] != plain.view("director")["board"]


def test_only_the_director_knows_that_a_door_is_locked():
    fight = Skirmish("A . b", doors=[{"segment": (1, 0, 1, 1), "locked": True}])
    assert [fight.view(who)["doors"][0].locked for who in ("director", "a")] == [True, False]


def test_a_players_picture_is_dark_under_the_fog_and_is_fetched_again_when_it_lifts():
    fight = Skirmish("A . . .\n. b . .")
    fight.direct(AlignPicture(picture((80, 40), "white"), 4, 2, keep_monsters=True))
    fight.direct(Paint(EAST, fog=True))

    def east(who):
        data = fight.viewer(who).ask(MapPicture()).make()
        return Image.open(BytesIO(data)).convert("L").getpixel((60, 20))

    fogged = fight.view("a")["board"].picture
    assert (east("a") < 40, east("director")) == (True, 255)
    with pytest.raises(Refused, match="no such picture"):
        fight.viewer("a").ask(TokenPicture(fight.state.one(BattleMap).picture))
    fight.direct(Paint(EAST, fog=False))
    assert east("a") == 255
    assert fight.view("a")["board"].picture != fogged


def test_a_token_picture_is_served_only_to_those_who_see_the_token():
    pictures = {"ogre": b64encode(picture()).decode()}
    fight = Skirmish("A . b .\n. . . .", fog=EAST, pictures=pictures, b={"picture": "ogre"})
    with pytest.raises(Refused, match="no such picture"):
        fight.viewer("a").ask(TokenPicture("ogre"))
    fight.direct(Paint(EAST, fog=False))
    served = fight.viewer("a").ask(TokenPicture("ogre"))
    assert Image.open(BytesIO(served.make())).format == "WEBP"


def test_GC9_opening_a_door_shows_the_room_behind_it_and_cannot_be_taken_back():
    fight = Skirmish("A+. . #\n.|. b+c", fog=[(1, 0, 3, 2)])
    fight.start(fight.A)
    opened = fight.act(UseDoor("a", fight.state.all(Door)[0].id))
    assert layout_of(fight.state).fog == ("....", "...?")
    assert "b appears." in fight.heard("a")
    assert "c appears." not in fight.heard("a")
    with pytest.raises(Forbidden):
        fight.revert(opened, "a")
