"""The ready effects of Pulp Actions, each with the tokens that it needs (SW9, SW14)."""

from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from tablewright.games.seven_worlds.model import effects as do
from tablewright.games.seven_worlds.model.effects import Effects
from tablewright.games.seven_worlds.model.words import RP
from tablewright.kernel import Refused


class Ready(Struct, frozen=True):
    id: str
    need: int
    name: str
    effects: Effects
    secret: bool = False
    """Only those who took part hear how it went, as telling the hall would spoil it."""
    ties_succeed: bool = False
    per_token: bool = False

    def effects_for(self, narration: str) -> Effects:
        """A secret or an event is the narration itself."""
        return tuple(
            replace(effect, text=narration) if isinstance(effect, do.WriteNote) else effect
            for effect in self.effects
        )


def _trap(*effects: do.Effect) -> Effects:
    return (do.SetTrap(effects),)


def _bomb(*effects: do.Effect) -> Effects:
    return (do.SetTrap((do.Strand(), *effects), "journey"),)


CHEAT_DEATH: Final = Ready("cheat_death", 0, "Cheat death", (do.Escape(),))
ESCAPE: Final = Ready("escape", 0, "Escape", (do.Escape("party"),))

READY: Final = (
    ESCAPE,
    CHEAT_DEATH,
    Ready("counter", 0, "Counter a plot", (do.Escape(),)),
    Ready("scout", 0, "Scout a world", (do.Learn("bag"),), secret=True),
    Ready("spy", 0, "Spy on someone", (do.Learn("tokens"), do.Learn("projects")), secret=True),
    Ready("imitate", 1, "Imitate a power", (do.Imitate(),)),
    Ready("capture_trap", 1, "Capture trap", _trap(do.Befall("capture")), secret=True),
    Ready("secret_base", 1, "Found a secret base", (do.FoundSecretBase(),), secret=True),
    Ready("find_base", 1, "Find a secret base", (do.Learn("secret_bases"),), secret=True),
    Ready("hide_secret", 1, "Hide a secret", (do.WriteNote("…", who="party"),), secret=True),
    Ready("guards", 1, "Post guards", (do.Guards(),)),
    Ready("delay", 1, "Delay a project", (do.Delay(2),)),
    Ready("bomb", 1, "Bomb on a rocket", _bomb(), True, ties_succeed=True, per_token=True),
    Ready("free_build", 2, "Free build", (do.FreeBuild(),)),
    Ready("wounding_trap", 2, "Wounding trap", _trap(do.Befall("wound")), secret=True),
    Ready("wounding_bomb", 2, "Wounding bomb", _bomb(do.Befall("wound")), True, True, True),
    Ready("hits", 2, "Hits on a unit", (do.Hits(2),)),
    Ready("sabotage", 2, "Sabotage a superweapon", (do.Disable(),)),
    Ready("sabotage_base", 2, "Sabotage a Base", (do.Damage(2),)),
    Ready("steal_research", 2, "Steal research", (do.StealResearch(),)),
    Ready("steal_tokens", 2, "Steal radium", (do.Take({RP: 5}),)),
    Ready("event", 2, "Social event", (do.WriteNote("…", "event", "everyone", turns=2),)),
    Ready("speech", 2, "Give a speech", (do.Speak(),)),
    Ready("kill", 3, "Kill", (do.Befall("kill"),)),
    Ready("destroy_region", 3, "Destroy a region", (do.DestroyRegion(),)),
    Ready("destroy_agency", 3, "Destroy an agency", (do.Disable(turns=0),)),
    Ready("destroy_unit", 3, "Destroy a unit", (do.DestroyUnit(),)),
)
_BY_ID = {ready.id: ready for ready in READY}


def ready_effect(id: str) -> Ready:
    if id == "assassination":
        raise Refused("A Pulp Action cannot be an assassination.", "SW8")
    if id not in _BY_ID:
        raise Refused(f"There is no such ready effect. Choose from: {', '.join(_BY_ID)}.", "SW9")
    return _BY_ID[id]
