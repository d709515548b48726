"""An encounter with more or fewer of one monster."""

from msgspec.structs import replace

from tablewright.content import did_you_mean
from tablewright.games.grid_combat.grid import marks
from tablewright.games.grid_combat.model.words import MONSTERS, MOST_CREATURES
from tablewright.games.grid_combat.scenario import Placement, Scenario
from tablewright.kernel import Malformed


def monsters(scenario: Scenario) -> dict[str, str]:
    """Those that are on the map come first."""
    placed = {row.creature for row in scenario.placements}
    sheets = sorted(scenario.creatures, key=lambda sheet: sheet.id not in placed)
    return {sheet.id: sheet.name for sheet in sheets if sheet.side == MONSTERS}


def with_number(scenario: Scenario, monster: str, number: int) -> Scenario:
    """They share out the squares where it stands now, or else those of the other monsters."""
    sheets = {sheet.id: sheet for sheet in scenario.creatures}
    known = monsters(scenario)
    named = (id for id, name in known.items() if monster.lower() in (id.lower(), name.lower()))
    if (id := next(named, None)) is None:
        raise Malformed(f"there is no such monster. {did_you_mean(monster, known)}")
    if not 0 <= number <= MOST_CREATURES:
        raise Malformed(f"expected 0 to {MOST_CREATURES} of them.")
    against = [
        row for row in scenario.placements if (row.side or sheets[row.creature].side) == MONSTERS
    ]
    own = [row for row in against if row.creature == id]
    spots = [spot for row in own or against for spot in _each_square(scenario, row)]
    if not own:
        big_enough = [it for it in spots if sheets[it.creature].size >= sheets[id].size]
        spots = [Placement(id, x=spot.x, y=spot.y) for spot in big_enough or spots]
    if not spots:
        raise Malformed("place one monster on the map first, to show where they stand.")
    rows = [row for row in scenario.placements if row not in own]
    # Where they were in the list, since bots take their turns in that order.
    first = scenario.placements.index(own[0]) if own else len(rows)
    rows[first:first] = [replace(spots[n % len(spots)], count=1) for n in range(number)]
    return replace(scenario, placements=tuple(rows))


def _each_square(scenario: Scenario, row: Placement) -> list[Placement]:
    if not row.at:
        return [row]
    return [replace(row, at="", x=x, y=y) for x, y in marks(scenario.map.drawing)[row.at]]
