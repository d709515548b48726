from tablewright.kernel import Forbidden
from tablewright.kernel.referee import Correct
from tablewright.kernel.revert import NeedsConfirming, Revert
from tests.support.pig.rules import Bank, Give, Purse, Run, Throw


def coins(play):
    return [purse.coins for purse in play.state.all(Purse)]


def chain_of(play, record):
    refusal = play.refused("referee", Revert(record.id), error=NeedsConfirming)
    return [link["id"] for link in refusal.details["chain"]]


def test_additions_commute_so_later_play_stands(play):
    gift = play.do("ann", Give("ann", "bo", 2))
    play.do("bo", Give("bo", "cy", 1))
    play.revert(gift)
    assert coins(play) == [5, 4, 6]


def test_a_spent_gift_takes_only_the_spending_that_needs_it(play):
    gift = play.do("ann", Give("ann", "bo", 5))
    spending = play.do("bo", Give("bo", "cy", 9))
    play.do("cy", Give("cy", "bo", 1))
    assert chain_of(play, gift) == [spending.id]
    play.revert(gift, chain=(spending.id,))
    assert coins(play) == [5, 6, 4]


def test_setting_the_same_field_makes_a_dependent(play):
    gift = play.do("ann", Give("ann", "bo", 1))
    correction = play.do("referee", Correct("purse", "bo", {"coins": 50}))
    assert chain_of(play, gift) == [correction.id]


def test_a_chain_that_has_grown_is_shown_again(play):
    gift = play.do("ann", Give("ann", "bo", 1))
    first = play.do("referee", Correct("purse", "bo", {"coins": 50}))
    play.do("referee", Correct("purse", "ann", {"coins": 50}))
    play.refused("referee", Revert(gift.id, (first.id,)), error=NeedsConfirming)


def test_a_procedure_reverts_as_a_whole_and_alone(play):
    play.do("ann", Throw("ann"), [[6]])
    play.do("ann", Bank("ann"))
    play.do("ann", Throw("ann"), [[3]])
    play.do("bo", Throw("bo"), [[5]])
    middle = play.do("ann", Throw("ann"), [[4]])
    play.do("ann", Bank("ann"))
    play.revert(middle)
    assert coins(play) == [11, 5, 5]
    assert [(run.id, run.pot) for run in play.state.all(Run)] == [("bo", 5)]


def test_a_revert_can_be_reverted_and_made_again(play):
    gift = play.do("ann", Give("ann", "bo", 2))
    mistake = play.revert(gift)
    play.refused("referee", Revert(gift.id), saying="already reverted")
    play.revert(mistake)
    assert coins(play) == [3, 7, 5]
    play.revert(gift)
    assert coins(play) == [5, 5, 5]


def test_a_player_takes_back_only_their_newest_move_that_rolled_nothing(play):
    gift = play.do("ann", Give("ann", "bo", 2))
    play.refused("bo", Revert(gift.id), error=Forbidden)
    play.revert(gift, "ann")
    gift = play.do("ann", Give("ann", "bo", 2))
    throw = play.do("ann", Throw("ann"), [[3]])
    play.refused("ann", Revert(throw.id), error=Forbidden)
    play.refused("ann", Revert(gift.id), error=Forbidden, saying="moved on")


def test_a_revert_is_told_only_to_those_who_knew(play):
    play.revert(play.do("ann", Give("ann", "bo", 2)))
    assert play.heard("bo") == ["bo gets 2 coins.", "Undone: bo gets 2 coins."]
    assert play.heard("cy") == []


def test_the_start_of_the_game_stays(play):
    (set_up,) = play.history.records
    play.refused("referee", Revert(set_up), saying="start of the game")
