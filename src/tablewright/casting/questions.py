"""What the headings on a sign-up sheet ask, however a form words them."""

import re
from typing import Literal

from tablewright.content.documents import fold
from tablewright.kernel.casting import Theme

Question = Literal[
    "name", "given name", "family name", "first", "second", "third", "pin", "part day", "theme"
]
CHOICES: tuple[Question, ...] = ("first", "second", "third")

_NAME = re.compile(
    r"(what (is|s) |please (enter|give) |enter )?(your )?"
    r"((full|real|player s?|participant s?|preferred|first and last) ?)?(names?|player|participant)"
    r"( (first|full|as|required|please)\b.*)?"
)
_GIVEN = re.compile(r"(what (is|s) )?(your )?((first|given) ?names?|forenames?)")
_FAMILY = re.compile(r"(what (is|s) )?(your )?((last|family|second) ?name|surname)")
_PICK = re.compile(r"choice|choose|pick|pref|role|option|character|wish")
_RANKS = (
    re.compile(r"(first|1st)|(second|2nd)|(third|3rd)|fourth|4th|fifth|5th"),
    re.compile(
        r"(?:\b|(?<=[a-z]))(?:(1|one|top)|(2|two)|(3|three))\b(?! (\d|three|roles|choices|picks))"
    ),
)
_OTHER_MATTER = re.compile(r"\b(why|reasons?|time|megagame|meal|lunch|food)\b")
_PIN = re.compile(r"pin(ned)?( (role|to|as))?|(fixed|assigned|locked) role|must play")
_PART_DAY = re.compile(r"\b((part|half)( of the)? ?(day|time)|leav\w+ early|arriv\w+ late)\b")
_ALL_DAY = re.compile(r"\b((all|whole|full|entire) ?day|availability|attendance)\b")
_AGAINST = re.compile(
    r"\b(no|not|out|optout|avoid|without|skip|uncomfortable|cannot|(can|won|don) t)\b"
)


def question_in(heading: str, theme: Theme | None) -> Question | None:
    words = fold(heading)
    exact: dict[Question, re.Pattern[str]] = {
        "given name": _GIVEN,
        "family name": _FAMILY,
        "name": _NAME,
        "pin": _PIN,
    }
    for question, pattern in exact.items():
        if pattern.fullmatch(words):
            return question
    if theme and re.search(theme.pattern, words):
        return "theme"
    if _PART_DAY.search(words) or _ALL_DAY.search(words):
        return "part day"
    bare = re.fullmatch(r"first|1st|second|2nd|third|3rd", words)
    if (bare or _PICK.search(words)) and not _OTHER_MATTER.search(words):
        for ranks in _RANKS:
            # A grid of choices repeats its question and puts the rank last.
            if found := [*ranks.finditer(words)]:
                rank = found[-1].lastindex
                return CHOICES[rank - 1] if rank else None
    return None


def yes_restricts(heading: str) -> bool:
    """Whether yes means leaving early or opting out. To "Here all day?", it means the opposite."""
    words = re.sub(r"\b(yes (or )?no|or not)\b", "", fold(heading))
    return bool(_PART_DAY.search(words)) != bool(_AGAINST.search(words))


def restriction_in(answer: str, theme: Theme | None) -> bool | None:
    """What an answer such as "Morning only" or "Opt out" says by itself, under any heading."""
    words = fold(answer)
    if theme and words == fold(f"no {theme.name}"):
        return True
    if re.fullmatch(r"(opt(ed|s)? ?)?out|(morning|afternoon|am|pm)( only)?", words):
        return True
    if re.fullmatch(r"(opt(ed|s)? ?)?in", words) or _ALL_DAY.fullmatch(words):
        return False
    return True if _PART_DAY.fullmatch(words) else None
