import pytest

from tablewright.kernel import Malformed
from tablewright.odds import Dice, Pool, parse_dice


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("2d6+1d8+3", "2d6+1d8+3"),
        ("2D6 + d8 - 1", "2d6+1d8-1"),
        (" 2 d 6 − 1 ", "2d6-1"),
        ("2d6\u00a0–\u00a01d4", "2d6-1d4"),
        ("\uff12\uff44\uff16\uff0b\uff11", "2d6+1"),
        ("-d4+3+4", "-1d4+7"),
        ("+d%", "1d100"),
        ("0d8+2d6+0", "2d6"),
        ("0", "0"),
    ],
)
def test_dice_are_read_as_people_type_them(typed, meant):
    assert str(parse_dice(typed)) == meant
    assert parse_dice(meant) == parse_dice(typed)


def test_pools_keep_their_order_and_sign():
    assert parse_dice("d8-2d4+2d6-1") == Dice((Pool(1, 8), Pool(2, 4, -1), Pool(2, 6)), -1)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("  ", "No dice"),
        ("2d", "'2d' is neither"),
        ("2d6 3", "'2d6 3' is neither"),
        ("2d6+", "a \\+ leads nowhere"),
        ("2d6--1", "a - leads nowhere"),
        ("2d6*2", "is neither"),
        ("1.5d6", "is neither"),
        ("d0", "no d0"),
        ("60d6+41d8", "limit is 100 dice, and this has 101"),
        ("d101", "limit is 100 sides"),
        ("d6-1001", "limit is 1,000"),
        ("9" * 5000, "limit is 200 characters"),
    ],
)
def test_nonsense_names_its_cause(typed, cause):
    with pytest.raises(Malformed, match=cause):
        parse_dice(typed)
