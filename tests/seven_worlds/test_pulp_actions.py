import pytest

from tablewright.games.seven_worlds.model import effects as do
from tablewright.games.seven_worlds.model.characters import Character, Stranding
from tablewright.games.seven_worlds.model.effects import Aim
from tablewright.games.seven_worlds.model.requests import Proposal
from tablewright.games.seven_worlds.model.story import Trap
from tablewright.games.seven_worlds.rules.control.queue import RefuseRequest, WithdrawRequest
from tablewright.games.seven_worlds.rules.moves import Travel
from tablewright.games.seven_worlds.rules.pulp.draws import DrawForAction
from tablewright.games.seven_worlds.rules.pulp.proposals import (
    AnswerAction,
    JoinAction,
    LetPass,
    ProposeAction,
)
from tablewright.games.seven_worlds.rules.pulp.terms import AcceptAction
from tablewright.games.seven_worlds.views.desk.previews import PreviewRuling
from tablewright.kernel import Forbidden
from tests.seven_worlds.story import accept, attempt, cards, drawn, intervene, propose

LOOT = (do.Gain({"zing": 1}),)


def succeeded(game):
    return game.facts("pulp_resolved")[-1]["success"]


def test_sw6_a_card_is_good_for_one_use_unless_it_says_otherwise(game):
    assert cards(game, "hero") == 1
    attempt(game, "hero", "WWW", ready="scout")
    game.refused("hero", ProposeAction("hero", "Again!"), "SW6")
    intervene(game, "hero", do.GainCard(name="Nine Lives", uses=2))
    attempt(game, "hero", "WWW", ready="scout")
    assert cards(game, "hero") == 1


def test_sw6_one_card_backs_one_proposal_at_a_time(game):
    id = propose(game, "hero")
    game.refused("hero", ProposeAction("hero", "And another"), "SW6")
    game.do("hero", WithdrawRequest("hero", id))
    propose(game, "hero")


def test_sw7_a_refusal_spends_no_card(game):
    game.do("referee", RefuseRequest(propose(game, "hero"), "Too many elephants."))
    assert cards(game, "hero") == 1
    assert "Too many elephants." in game.heard("hero")[-1]
    assert game.state.all(Proposal) == []


def test_sw7_only_friends_who_consent_take_part_and_silence_holds_nothing_up(game):
    id = propose(game, "hero", friends=("scientist", "mayor", "duke"))
    game.do("scientist", JoinAction("scientist", id))
    game.do("mayor", JoinAction("mayor", id, joins=False))
    game.refused("baron", JoinAction("baron", id), saying="no such")
    game.wait(180)
    game.refused("duke", JoinAction("duke", id), saying="no such")
    accept(game, id, "WWW", effects=(do.Gain({"zing": 1}, "party"),))
    has_zing = [who for who in ("hero", "scientist", "mayor", "duke") if "zing" in game.tokens(who)]
    assert has_zing == ["hero", "scientist"]


def test_sw7_it_must_suit_a_small_group(game):
    crowd = ("emperor", "minister", "scientist", "duke", "baron", "mayor")
    game.refused("hero", ProposeAction("hero", "Everyone!", friends=crowd), "SW7")


def test_sw7_control_edits_what_it_accepts_and_players_cannot_accept(game):
    id = propose(game, "hero")
    game.refused("hero", AcceptAction(id), error=Forbidden)
    accept(game, id, "WKK", effects=LOOT, narration="A smaller plan", location="stacks")
    fact = game.facts("pulp_resolved")[0]
    assert (fact["narration"], fact["world"]) == ("A smaller plan", "Rime")


def test_sw8_assassination_is_refused_and_a_killing_needs_three_tokens_and_approval(game):
    plot = ProposeAction("hero", "Poison", target="emperor", suggestion="assassination")
    game.refused("hero", plot, "SW8")
    id = propose(game, "hero", target="emperor", suggestion="kill")
    game.refused("referee", AcceptAction(id), "SW8")
    game.refused("referee", AcceptAction(id, need=2, approve_killing=True), "SW8")
    trap = (do.SetTrap((do.Befall("kill"),)),)
    game.refused("referee", AcceptAction(id, ready="", effects=trap, need=3), "SW8")
    accept(game, id, "WWW", approve_killing=True)
    assert game.get(Character, "emperor").dead


@pytest.mark.parametrize(("tokens", "success"), [("WKK", True), ("BKK", False)])
def test_sw10_success_needs_the_number_in_ones_colour_and_the_card_goes_either_way(
    game, tokens, success
):
    bag = game.view("referee", "table:fangoria")["table_sheet"].bag
    attempt(game, "hero", tokens, effects=LOOT, need=1)
    assert ("zing" in game.tokens("hero")) == success
    assert cards(game, "hero") == 0
    assert not game.get(Character, "hero").captive
    assert game.view("referee", "table:fangoria")["table_sheet"].bag == bag


@pytest.mark.parametrize(
    ("need", "tokens", "success", "captured"),
    [
        (1, "WKB", False, False),
        (2, "WBO", False, False),
        (2, "WWK", True, False),
        (0, "BBO", True, False),
        (0, "WKB", True, False),
        (0, "KBO", False, True),
    ],
)
def test_sw11_against_another_the_actor_must_outdraw_them(game, need, tokens, success, captured):
    attempt(game, "hero", tokens, target="emperor", effects=LOOT, need=need)
    assert ("zing" in game.tokens("hero")) == success
    assert game.get(Character, "hero").captive == captured


def test_sw11_control_may_prefer_a_wound(game):
    attempt(game, "hero", "KKW", target="emperor", effects=LOOT, if_outdrawn="wound")
    hero = game.get(Character, "hero")
    assert (hero.wounded, hero.captive) == (True, False)


def test_sw11_sw15_an_action_against_a_unit_is_against_its_owner_and_control_sees_its_cubes(game):
    id = propose(game, "hero")
    game.do("referee", AcceptAction(id, ready="hits", aim=Aim(unit="duke-guard")))
    (item,) = game.view("referee")["queue"]
    assert item.proposal.terms == "Hits on a unit. Major: 2 white against blue."
    assert {unit.name: unit.cubes for unit in item.proposal.units}["Duke's Guard"] == {"blue": 3}


def test_sw12_between_two_alike_the_fitting_colour_serves_only_the_one_at_home(game):
    id = propose(game, "duke", target="baron", location="canopy")
    game.refused("referee", AcceptAction(id), "SW12", saying="Baron")
    game.refused("referee", AcceptAction(id, against="blue"), "SW12", saying="itself")
    game.refused("referee", AcceptAction(id, location="manor"), "SW12", saying="Duke")
    game.refused("referee", AcceptAction(id, location="stacks", mine="blue"), "SW12")
    game.do("referee", AcceptAction(id, against="black"))
    terms = game.get(Proposal, id).terms
    assert (terms.mine, terms.against) == ("blue", "black")


def test_sw12_the_same_goes_for_two_of_one_faction_who_are_both_at_home(game):
    id = propose(game, "hero", target="mayor")
    game.refused("referee", AcceptAction(id, against="black"), "SW12", saying="Hero")
    accept(game, id, "OOK", mine="orange", against="black")
    assert succeeded(game)


@pytest.mark.parametrize(
    ("tokens", "answer_need", "dice", "winner"),
    [
        ("WWK", 0, [], "hero"),
        ("KKW", 1, [], "emperor"),
        ("BBO", 1, [], None),
        ("WKB", 1, [[3, 3], [4, 3], [1, 1], [1, 3]], "emperor"),
        ("WKB", 0, [[3, 3], [3, 3]], "hero"),
    ],
)
def test_sw13_opposed_actions_share_one_draw_and_a_tie_goes_to_dice(
    game, tokens, answer_need, dice, winner
):
    game.set(Character, "hero", tactics=1)
    id = propose(game, "hero", target="emperor")
    game.do("referee", AcceptAction(id, effects=LOOT, need=1))
    game.do("emperor", AnswerAction("emperor", id, "Guards!"))
    draw = DrawForAction(id, answer_need=answer_need, answer_effects=LOOT, attribute="tactics")
    game.do("referee", draw, [drawn(tokens), *dice])
    winners = [who for who in ("hero", "emperor") if "zing" in game.tokens(who)]
    assert winners == [winner] * bool(winner)
    assert cards(game, "hero") == cards(game, "emperor") == 0


def test_sw13_the_chance_to_answer_comes_with_no_card_too_and_lapses_after_a_minute(game):
    attempt(game, "emperor", "KKK", ready="scout")
    id = propose(game, "hero", target="emperor")
    game.do("referee", AcceptAction(id))
    (summons,) = game.view("emperor")["summonses"]
    assert summons.yes.rule == "SW6"
    game.wait(59)
    game.refused("referee", DrawForAction(id), "SW13")
    game.wait(1)
    assert game.view("emperor")["summonses"] == []
    game.refused("emperor", AnswerAction("emperor", id, "Wait!"), "SW13")
    game.do("referee", DrawForAction(id), [drawn("WWK")])
    assert succeeded(game)


def test_sw13_a_target_who_lets_it_pass_frees_the_draw(game):
    id = propose(game, "hero", target="emperor")
    game.refused("emperor", LetPass("emperor", id), saying="no such")
    game.do("referee", AcceptAction(id))
    game.refused("hero", WithdrawRequest("hero", id), "SW10")
    game.do("emperor", LetPass("emperor", id))
    game.do("referee", DrawForAction(id), [drawn("WWK")])
    assert cards(game, "emperor") == 1


@pytest.mark.parametrize(("tokens", "minutes"), [("WKB", 1), ("WWK", 2)])
def test_sw14_the_emperors_rocket_strands_him_a_minute_for_each_white_token(game, tokens, minutes):
    attempt(game, "hero", tokens, target="emperor", location="throne", ready="bomb")
    game.do("emperor", Travel("emperor", "manor"))
    assert game.state.all(Stranding) == []
    game.do("emperor", Travel("emperor", "canopy"), [["Rime"]])
    assert game.get(Character, "emperor").location == "rime-wilderness"
    game.wait(minutes * 60 - 1)
    game.refused("emperor", Travel("emperor", "throne"), "SW14")
    game.wait(1)
    game.do("emperor", Travel("emperor", "throne"))
    assert game.get(Character, "emperor").location == "throne"


def test_sw14_an_outdrawn_saboteur_is_captured_on_targol(game):
    attempt(game, "hero", "WKK", target="emperor", location="throne", ready="bomb")
    hero = game.get(Character, "hero")
    assert (hero.captor, hero.location) == ("emperor", "throne")
    assert game.state.all(Trap) == []


@pytest.mark.parametrize(("tokens", "wounded"), [("WBO", False), ("WWO", True)])
def test_sw14_wounding_him_needs_two(game, tokens, wounded):
    attempt(game, "hero", tokens, target="emperor", location="throne", ready="wounding_bomb")
    game.do("emperor", Travel("emperor", "canopy"), dice=None)
    assert game.get(Character, "emperor").wounded == wounded


@pytest.mark.parametrize(("tokens", "dead"), [("WKB", False), ("KKW", True)])
def test_sw55_a_death_is_cancelled_by_a_saving_throw_against_the_killers_colour(game, tokens, dead):
    intervene(game, "emperor", do.Befall("kill"), aim=Aim("hero"))
    id = propose(game, "hero", suggestion="kill")
    game.do("referee", AcceptAction(id))
    assert "Saving Throw: 0 white against black" in game.view("hero")["pulp"].proposals[0].terms
    game.do("referee", DrawForAction(id, target_passes=True), [drawn(tokens)])
    hero = game.get(Character, "hero")
    assert (hero.dead, hero.captive) == (dead, False)


def test_control_sees_a_rulings_odds_or_what_it_lacks_before_making_it(game):
    id, ask = propose(game, "hero", target="emperor"), game.viewer("referee").ask
    # 3 white in a bag of 13: 1 - C(10,3)/C(13,3) = 58% to draw one, less when black outdraws it.
    assert str(ask(PreviewRuling(AcceptAction(id, aim=Aim()))).odds).startswith("Succeeds 58%")
    assert "Outdrawn" in str(ask(PreviewRuling(AcceptAction(id))).odds)
    assert "Choose the unit" in ask(PreviewRuling(AcceptAction(id, ready="hits"))).problem
    with pytest.raises(Forbidden):
        game.viewer("hero").ask(PreviewRuling(AcceptAction(id)))
