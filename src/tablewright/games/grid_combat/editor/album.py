"""The pictures that a game holds. Each is named by its content, so a browser may keep it."""

from base64 import b64encode
from hashlib import blake2b

from msgspec.structs import replace

from tablewright.games.grid_combat.maps import BattleMap, Picture
from tablewright.games.grid_combat.model.fight import Creature
from tablewright.games.grid_combat.model.library import Library
from tablewright.games.grid_combat.scenario import Scenario
from tablewright.kernel import State, Transaction


def keep_picture(tx: Transaction, data: bytes) -> str:
    return _keep(tx, b64encode(data).decode())


def keep_pictures_of(tx: Transaction, scenario: Scenario) -> Scenario:
    """The scenario, with its pictures called by the names that they have in this game."""
    names = {name: _keep(tx, base64) for name, base64 in scenario.pictures.items()} | {"": ""}
    return replace(
        scenario,
        map=replace(scenario.map, picture=names[scenario.map.picture]),
        creatures=tuple(replace(row, picture=names[row.picture]) for row in scenario.creatures),
        items=tuple(replace(row, picture=names[row.picture]) for row in scenario.items),
        pictures={},
    )


def pictures_in_use(state: State) -> set[str]:
    library = state.one(Library)
    return {
        state.one(BattleMap).picture,
        *(sheet.picture for sheet in library.creatures.values()),
        *(item.picture for item in library.items.values()),
        *(creature.sheet.picture for creature in state.all(Creature)),
    } - {""}


def discard_spare_pictures(tx: Transaction) -> None:
    used = pictures_in_use(tx)
    for picture in tx.all(Picture):
        if picture.id not in used:
            tx.remove(picture)


def _keep(tx: Transaction, base64: str) -> str:
    id = blake2b(base64.encode(), digest_size=8).hexdigest()
    return (tx.find(Picture, id) or tx.create(Picture(id, base64))).id
