"""A sign-up sheet, as a form or a person wrote it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import chain

from tablewright.casting.questions import (
    CHOICES,
    Question,
    question_in,
    restriction_in,
    yes_restricts,
)
from tablewright.content.documents import (
    MOST_PROBLEMS,
    BadContent,
    fold,
    nearest,
    shorten,
)
from tablewright.content.scalars import Unfit, truth
from tablewright.content.spreadsheets.headings import Cell, Headed, Row
from tablewright.content.spreadsheets.sheets import read_sheets
from tablewright.kernel.casting import Role, Theme

LONGEST_NAME = 120

_NO_PICK = re.compile(r"|any(thing| role)?|none|no (preference|pick)|n a|na|(i )?don t (mind|care)")


@dataclass(frozen=True)
class SignUp:
    name: str
    picks: tuple[Role | None, ...] = ()
    pin: Role | None = None
    part_day: bool = False
    opts_out: bool = False
    place: str = field(default="", compare=False)

    def suits(self, role: Role) -> bool:
        return not ((self.part_day and role.all_day) or (self.opts_out and role.theme))

    def rank(self, role: Role) -> int | None:
        return self.picks.index(role) + 1 if role in self.picks else None


def person(name: str) -> str:
    """What makes two names one person's. Accents count, as René and Rene may both be coming."""
    return " ".join(name.casefold().replace("’", "'").split())


def read_sign_ups(
    data: bytes, name: str, roles: Sequence[Role], theme: Theme | None
) -> tuple[list[SignUp], list[str]]:
    """The people on a sheet, and notes on how it was read."""
    asks = partial(question_in, theme=theme)
    sheets = [Headed(sheet, asks) for sheet in read_sheets(data, name, asks)]
    named = [sheet for sheet in sheets if sheet.columns.keys() & {"name", "given name"}]
    found = [sheet for sheet in named if "first" in sheet.columns]
    if not found:
        wanted = "First choice" if named else "Name"
        raise BadContent(
            f"{name}: there is no column headed {wanted}. A sign-up sheet has the columns "
            "Name, First choice, Second choice and Third choice."
        )
    if len(found) > 1:
        tabs = " and ".join(sheet.sheet.tab for sheet in found)
        raise BadContent(f"{name}: the sheets {tabs} each hold sign-ups. Keep one of them.")
    reader = _Reader(found[0], roles, theme)
    people = reader.people()
    if problems := found[0].problems + reader.problems:
        raise BadContent(*problems)
    if not people:
        raise BadContent(f"{name}: nobody has signed up under the headings.")
    return people, reader.notes


class _Reader:
    def __init__(self, sheet: Headed[Question], roles: Sequence[Role], theme: Theme | None) -> None:
        self.theme = theme
        self.sheet = sheet
        self.rows = [*sheet.rows()]
        self.roles = roles
        self.problems: list[str] = []
        self.notes: list[str] = []
        # A name or an id outranks a title, which several roles may share.
        self.called: dict[str, list[Role]] = {}
        for forms in (lambda r: (r.title,), lambda r: (r.id,), _names_of):
            level: dict[str, list[Role]] = {}
            for role in roles:
                for form in {*map(_bare, forms(role))}:
                    level.setdefault(form, []).append(role)
            self.called |= level
        unread = [heading for at, heading in sheet.unknown.items() if sheet.is_filled(at)]
        if unread:
            shown = ", ".join(repr(shorten(heading)) for heading in unread)
            self.notes.append(f"{sheet.sheet.place()}: these columns were not read: {shown}.")

    def people(self) -> list[SignUp]:
        people: dict[str, SignUp] = {}
        limits = zip(self.restricted("part day"), self.restricted("theme"), strict=True)
        for row, (part_day, opts_out) in zip(self.rows, limits, strict=True):
            if len(self.problems) > MOST_PROBLEMS:
                break
            name = self.name(row)
            picks = tuple(self.role(row.cells.get(choice)) for choice in CHOICES)
            pin = self.role(row.cells.get("pin"))
            new = SignUp(name, picks, pin, part_day, opts_out, row.place)
            first = people.setdefault(person(name), new)
            if first is new or not name:
                continue
            twice = f"{row.place}: {name} has already signed up, at {first.place.split(', ')[-1]}."
            self.problems.append(f"{twice} Remove the duplicate, or tell two people apart.")
        return [*people.values()]

    def name(self, row: Row[Question]) -> str:
        text = {question: cell.text for question, cell in row.cells.items()}
        whole, family = text.get("name") or text.get("given name", ""), text.get("family name", "")
        name = " ".join((whole if whole.endswith(family) else f"{whole} {family}").split())
        if not name:
            self.problems.append(f"{row.place}: there are answers here, but no name.")
        elif re.search(r"^\W+$|[\x00-\x1f]", name):
            self.problems.append(f"{row.place}: {shorten(name)!r} is not a name.")
        elif len(name) > LONGEST_NAME:
            self.problems.append(f"{row.place}: a name may have {LONGEST_NAME} letters at most.")
        return name

    def role(self, cell: Cell | None) -> Role | None:
        if cell is None or _NO_PICK.fullmatch(fold(cell.text)):
            return None
        words, written = _bare(cell.text), repr(shorten(cell.text))
        partly = (roles for form, roles in self.called.items() if f" {words} " in f" {form} ")
        matches = self.called.get(words) or [*dict.fromkeys(chain.from_iterable(partly))]
        if len(matches) == 1:
            if words not in self.called:
                self.notes.append(f"{cell.place}: {written} was read as {matches[0].name}.")
            return matches[0]
        if matches:
            names = " or ".join(role.name for role in matches)
            self.problems.append(f"{cell.place}: {written} could be {shorten(names, 200)}.")
        elif near := nearest(words, self.called):
            meant = self.called[near][0].name
            self.problems.append(
                f"{cell.place}: there is no role {written}. Did you mean {meant!r}?"
            )
        else:
            self.problems.append(f"{cell.place}: there is no role {written}, or anything like it.")
        return None

    def restricted(self, question: Question) -> list[bool]:
        """For each row, whether they leave early, or opt out."""
        if question not in self.sheet.columns:
            return [False] * len(self.rows)
        heading = self.sheet.headings[self.sheet.columns[question]]
        answers = [self.answer(row.cells[question], heading) for row in self.rows]
        # Under a tick-box such as "Here all day", the only answer is yes, and a blank is a no.
        blank = not yes_restricts(heading) and {*answers} == {False, None}
        if blank:
            where = self.sheet.sheet.place()
            self.notes.append(f"{where}: a blank under {shorten(heading)!r} was read as no.")
        return [blank if answer is None else answer for answer in answers]

    def answer(self, cell: Cell, heading: str) -> bool | None:
        if not cell.text or (said := restriction_in(cell.text, self.theme)) is not None:
            return said if cell.text else None
        try:
            opening = re.match(r"(yes|no)(?=[,.!]| [-–(]| please| thank)", cell.text.lower())
            return truth(opening[1] if opening else cell.text) == yes_restricts(heading)
        except Unfit as unfit:
            self.problems.append(f"{cell.place}: {unfit}")
            return None


def _names_of(role: Role) -> tuple[str, ...]:
    return role.name, f"{role.name} {role.title}", f"{role.title} {role.name}"


def _bare(words: str) -> str:
    return " ".join(word for word in fold(words).split() if word != "the")
