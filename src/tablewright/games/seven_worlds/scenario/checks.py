"""Every fault in a scenario that its types cannot catch."""

from collections.abc import Iterator

from tablewright.content import did_you_mean
from tablewright.games.seven_worlds.scenario.schema import Scenario
from tablewright.kernel import Problem


def check_scenario(scenario: Scenario) -> Iterator[Problem]:
    worlds = [world.id for world in scenario.worlds]
    for n, role in enumerate(scenario.roles):
        if role.home not in worlds:
            hint = did_you_mean(role.home, worlds)
            yield Problem(("roles", n, "home"), f"there is no world {role.home!r}. {hint}")
