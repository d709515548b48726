from collections import Counter
from random import Random

import pytest

from tablewright.bots import Sight, pick_evenly, rehearsal_of
from tablewright.bots.troupe import REACTION, Troupe
from tablewright.content import load_scenario
from tablewright.kernel import Forbidden
from tests.support import pig
from tests.support.pig.rules import Bank, Throw, me
from tests.support.play import Play


@pytest.fixture
def play():
    return Play(pig.RULESET, load_scenario(pig.RULESET))


def test_a_bot_gets_the_parts_of_its_own_view_and_no_others(play):
    assert Sight(play.match, play.seat("ann")).part(me) == play.view("ann")["me"]
    with pytest.raises(Forbidden):
        Sight(play.match, play.seat("screen")).part(me)


def test_a_bot_can_ask_what_a_screen_would_offer(play):
    sight = Sight(play.match, play.seat("ann"))
    assert [*map(sight.allows, (Throw("ann"), Bank("ann"), Throw("bo")))] == [True, False, False]


def test_random_play_is_even_among_the_legal_types():
    rng = Random(1)
    moves = [lambda _: None, Throw, lambda _: None, lambda _: None, Bank]
    picked = Counter(type(pick_evenly(rng, moves, "ann")) for _ in range(4000))
    assert picked.keys() == {Throw, Bank}
    assert picked[Throw] == pytest.approx(2000, abs=120)
    assert pick_evenly(rng, moves[:1], "ann") is None


def test_a_bot_that_is_awaited_is_asked_sooner(play):
    only_ann = {"ann": "default"}
    troupe = Troupe(rehearsal_of(pig.RULESET), play.match, lambda a: only_ann.get(a.id), Random(1))
    troupe.next_wake()
    assert troupe.wake() == (play.seat("ann"), Throw("ann"))
    assert troupe.next_wake() > REACTION
    play.match.on_record = lambda _, tx: troupe.notice(tx)
    play.check = lambda: None
    play.do("banker", Throw("ann"), dice=[[4]])
    assert troupe.next_wake() == REACTION

    only_ann.clear()
    troupe.recast()
    assert troupe.next_wake() is None
