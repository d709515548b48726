"""The `random` bot: evenly among the legal types of command, then among their arguments."""

from collections.abc import Callable

from tablewright.bots import Sight, pick_evenly
from tablewright.games.grid_combat.bots.haphazard import moves
from tablewright.games.grid_combat.bots.haphazard.chooser import Chooser
from tablewright.games.grid_combat.bots.scene import scene_of
from tablewright.games.grid_combat.rules.budget import has_action, has_maneuver
from tablewright.kernel import Command

Pick = Callable[[Chooser], Command | None]

_ALWAYS: tuple[Pick, ...] = (moves.roll_dice, moves.set_standing_answer)
_FREE = (
    *_ALWAYS,
    moves.release,
    moves.end_turn,
    moves.buy_maneuver,
    moves.pick_up,
    moves.draw,
    moves.use_door,
)
_MOVEMENT = (moves.move, moves.jump, moves.mount, moves.dismount)
_MANEUVERS = (
    *(
        moves.stand_up,
        moves.assist,
        moves.hinder,
        moves.knock_over,
        moves.push,
        moves.start_grapple,
        moves.break_grapple,
        moves.shake_off,
    ),
    *(moves.make_test, moves.drink_potion, moves.throw, moves.unlock),
)
_ACTIONS = (moves.attack, moves.charge, moves.defend, moves.recover)

_WHEN_ASKED: tuple[Pick, ...] = (*_ALWAYS, moves.answer)
_BETWEEN_TURNS: tuple[Pick, ...] = (*_ALWAYS, moves.release, moves.start_turn)
_ON_ITS_TURN: list[tuple[Pick, ...]] = [
    (*_FREE, *_MOVEMENT, *with_maneuver, *with_action)
    for with_action in ((), _ACTIONS)
    for with_maneuver in ((), _MANEUVERS)
]


class Haphazard(Chooser):
    def act(self, sight: Sight) -> Command | None:
        if sight is not self.sight:
            self.sight, self.scene = sight, scene_of(sight, self.actor.id)
        scene = self.scene
        if scene.look_again():
            types = _WHEN_ASKED
        elif (turn := scene.turn).creature:
            types = _ON_ITS_TURN[has_maneuver(turn) + has_action(turn) * 2]
        else:
            types = _BETWEEN_TURNS
        self.me = scene.me
        return pick_evenly(self.rng, types, self)
