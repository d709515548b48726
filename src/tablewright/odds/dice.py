"""Dice as people type them."""

import re
import unicodedata
from functools import lru_cache

from msgspec import Struct

from tablewright.kernel import Malformed
from tablewright.odds.limits import MOST_DICE, MOST_NUMBER, MOST_SIDES, within

_LONGEST = 200
_MINUSES = str.maketrans(dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"))
_TERM = re.compile(r"(?:([0-9]*)\s*d\s*([0-9]+|%)|([0-9]+))")
_EXAMPLE = "Write dice like 2d6 + 1d8 - 1."


class Pool(Struct, frozen=True, gc=False):
    """Dice of one kind, which add to the total or, with a `sign` of -1, come off it."""

    count: int
    sides: int
    sign: int = 1


class Dice(Struct, frozen=True, gc=False):
    """Pools in the order written, and the sum of the plain numbers."""

    pools: tuple[Pool, ...] = ()
    bonus: int = 0

    def __str__(self) -> str:
        terms = [f"{pool.sign * pool.count:+}d{pool.sides}" for pool in self.pools if pool.count]
        if self.bonus or not terms:
            terms.append(f"{self.bonus:+}")
        return "".join(terms).removeprefix("+")


@lru_cache(maxsize=1024)
def parse_dice(text: str) -> Dice:
    """Read a sum of dice and numbers, in any case and with any spaces or kind of minus.

    >>> str(parse_dice("2D6 + d8 − 1"))
    '2d6+1d8-1'
    """
    within(len(text), _LONGEST, "characters of dice")
    written = unicodedata.normalize("NFKC", text).translate(_MINUSES).lower().strip()
    if not written:
        raise Malformed(f"No dice are given. {_EXAMPLE}")
    pieces = re.split(r"([+-])", written if written[0] in "+-" else f"+{written}")
    pools, bonus = [], 0
    for mark, piece in zip(pieces[1::2], map(str.strip, pieces[2::2]), strict=True):
        sign = -1 if mark == "-" else 1
        if not (term := _TERM.fullmatch(piece)):
            fault = (
                f"{piece!r} is neither dice nor a number" if piece else f"a {mark} leads nowhere"
            )
            raise Malformed(f"In {text.strip()!r}, {fault}. {_EXAMPLE}")
        count, sides, number = term.groups()
        if number:
            bonus += sign * int(number)
        else:
            pools.append(_pool(int(count or 1), 100 if sides == "%" else int(sides), sign))
    within(sum(pool.count for pool in pools), MOST_DICE, "dice")
    within(abs(bonus), MOST_NUMBER, "added or taken away")
    return Dice(tuple(pool for pool in pools if pool.count), bonus)


def _pool(count: int, sides: int, sign: int) -> Pool:
    if not sides:
        raise Malformed("A die needs at least one side, so there is no d0.")
    return Pool(count, within(sides, MOST_SIDES, "sides to a die"), sign)
