"""Tables as people really save and type them."""

from datetime import date

import pytest
from msgspec.structs import replace

from tablewright.content import load_scenario
from tests.content.inn import INN, YAML, Guest, Heal, Say, Skills, notes, problems, read
from tests.support.spreadsheets import ods, separated, unzipped, xlsx, zipped

ROWS = [
    ["id", "name", "skills: wit", "asleep", "purse"],
    ["al", "Åsa", "2", "yes", "gold: 2, tin: 5"],
    ["bo", "René; “Red”", "", "no", ""],
]
GUESTS = (
    Guest("al", "Åsa", skills=Skills(2), asleep=True, purse={"gold": 2, "tin": 5}),
    Guest("bo", "René; “Red”"),
)
FORMS = {"guests.csv": separated, "a.xlsx": xlsx, "a.ods": ods}


def saved(name, rows):
    return {name: FORMS[name](rows if name.endswith("csv") else {"guests": rows})}


def guest_with(heading, cell):
    return saved("guests.csv", [["id", "name", heading], ["al", "Al", cell]])


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", ",;\t")
def test_any_separator_encoding_and_line_end(separator, encoding, line_end):
    assert read({"guests.csv": separated(ROWS, separator, encoding, line_end)}).guests == GUESTS


@pytest.mark.parametrize("name", FORMS)
@pytest.mark.parametrize(
    "untidy",
    [
        lambda rows: [["Guests, by name, for Friday"], [], ["name"], *rows],
        lambda rows: [rows[0], [], rows[1], ["", " ", ""], rows[2], []],
        lambda rows: [["", *row[::-1]] for row in rows],
        lambda rows: [[*row, extra] for row, extra in zip(rows, ("Paid", "x", ""), strict=True)],
        lambda rows: [[cell.upper().replace(":", "") for cell in rows[0]], *rows[1:]],
        lambda rows: [[f" {cell}\xa0" for cell in row] for row in rows],
        lambda rows: [rows[0], rows[1], rows[0], rows[2]],
    ],
    ids=["title", "empty rows", "reordered", "extra", "case", "spaces", "pasted twice"],
)
def test_an_untidy_sheet_reads_the_same(name, untidy):
    assert read(saved(name, untidy(ROWS))).guests == GUESTS


def test_excels_separator_line_is_obeyed():
    assert read({"guests.csv": b"sep=;\r\n" + separated(ROWS, ";")}).guests == GUESTS


@pytest.mark.parametrize(
    ("heading", "cells", "value"),
    [
        ("age", ["2", "+2", "2.0", "2,0", " 2 ", "2.00", "\uff12"], 2),
        ("age", ["1200", "1 200", "1\xa0200"], 1200),
        ("age", ["(none)"], None),
        ("asleep", ["yes", "TRUE", "x", "X", "1", "Y"], True),
        ("asleep", ["no", "FALSE", "", "0"], False),
        ("mood", ["Hot headed", "HOT_HEADED"], "hot_headed"),
        ("room", ["Cellar"], "cellar"),
        ("purse", ["a: 1, b: 2", "A:1; B:2", "a = 1\nb = +2", "{a: 1, b: 2.0}"], {"a": 1, "b": 2}),
        ("aliases", ["a, b", "a;b", "a\nb", "[a, b]", "a, b,"], ("a", "b")),
        ("aliases", ['"a, b", c', "“a, b”, c"], ("a, b", "c")),
        ("goals", ["Run, then hide.\nWin"], ("Run, then hide.", "Win")),
    ],
)
def test_ways_to_type_one_value(heading, cells, value):
    for cell in cells:
        assert getattr(read(guest_with(heading, cell)).guests[0], heading) == value, cell


def test_numbers_and_ticks_that_a_spreadsheet_has_typed():
    rows = [["id", "name", "age", "asleep"], ["al", 1984, 2.0, True]]
    assert read(saved("a.xlsx", rows)).guests == (Guest("al", "1984", age=2, asleep=True),)


def test_effects_are_one_a_line():
    cell = "Heal, amount: 3\ndo: heal\nsay, words: “Well, well”"
    rows = [["belongs to", "name", "effects"], ["Cellar", "Ale", cell]]
    bar, cellar = read({"rooms menu.csv": separated(rows)}).rooms
    assert bar.menu == ()
    assert cellar.menu[0].effects == (Heal(3), Heal(), Say("Well, well"))


def test_a_table_alone_changes_only_that_table_of_the_built_in_scenario():
    inn = read({"My inn - Rooms (1).csv": "id,name\ncellar,Crypt\nbar,Bar"})
    built_in = load_scenario(INN)
    assert [room.name for room in inn.rooms] == ["Crypt", "Bar"]
    assert (inn.rooms[1].menu, inn.guests) == (built_in.rooms[0].menu, built_in.guests)


def test_a_row_keeps_what_its_sheet_has_no_column_for():
    asa, new = read({"guests.csv": "id,name,asleep\nasa,Ása,\nnew,New,"}).guests
    assert asa == replace(load_scenario(INN).guests[0], name="Ása", asleep=False)
    assert new == Guest("new", "New")


def test_a_sheet_with_any_name_is_known_by_its_headings():
    assert read({"a.xlsx": xlsx({"Sheet1": ROWS, "Sheet2": []})}).guests == GUESTS


def test_whatever_is_left_unread_or_replaced_is_noted():
    book = xlsx({"guests": [[*ROWS[0], "Paid"], [*ROWS[1], "x"]], "Shopping": [["Ale"]]})
    assert notes({"inn.yaml": YAML.read_bytes(), "a.xlsx": book}) == [
        "a.xlsx, sheet Shopping: it holds none of the tables, so it was not read.",
        "a.xlsx, sheet guests: it replaces the guests in inn.yaml.",
        "a.xlsx, sheet guests, cell F1: the column 'Paid' was not read.",
        "a.xlsx, sheet guests: it has no column for room, skills: brawn, mood, age, "
        "aliases, goals, motto.",
    ]


def test_every_problem_is_reported_at_once_with_its_cell():
    rows = [
        ["id", "name", "asleap", "room", "purse"],
        ["al", "", "maybe", "celar", "gold: 1"],
        ["bo", "Bo", "", "", "gold: [1"],
    ]
    assert [problem.split(": ")[0] for problem in problems(saved("a.xlsx", rows))] == [
        f"a.xlsx, sheet guests, cell {cell}" for cell in ("C1", "E3", "B2", "C2", "D2")
    ]


@pytest.mark.parametrize(
    ("text", "saying"),
    [
        ("id,name\nal,Smith, Al", "line 2: there are 3 cells under 2 headings"),
        ('id,name\nal,"Al\nbo,Bo', "line 2: a quote opens here and never closes"),
        ("id,name,Name\nal,Al,Bo", "the columns 'name' and 'Name' seem to hold the same thing"),
        ("id,name,modd\nal,Al,calm", "column C: there is no such column. Did you mean 'mood'?"),
        ("al,Al\nbo,Bo", "there is no column headed id or name"),
        ("id;name;age\nal;Al;1.000", "line 2, column C: guests > age: '1.000' could be thousands"),
        ("id,name\nal,#REF!", "line 2, column B: its formula failed with #REF!"),
        ('id,name,purse\nal,Al,"gold: 2,5"', "line 2, column C: guests > purse > 5"),
    ],
)
def test_what_is_ambiguous_is_named_and_not_guessed(text, saying):
    assert saying in problems({"guests.csv": text})[0]


def test_sheets_that_cannot_be_placed_are_named():
    assert "Did you mean 'guests'?" in problems({"a.xlsx": xlsx({"gests": [["x"]]})})[0]
    assert "already given in" in problems({"a.xlsx": xlsx({"guests": ROWS, "Guests 2": ROWS})})[0]
    assert "found no headings" in problems({"list.csv": "ale,bread"})[0]
    orphan = {"rooms menu.csv": "belongs to,name\nbra,Ale"}
    assert "there is no 'bra'. Did you mean 'bar'?" in problems(orphan)[0]


@pytest.mark.parametrize(
    ("write", "saying"),
    [
        (lambda b, s: s.write(1, 2, date(2024, 1, 2), b.add_format({"num_format": 14})), "a date"),
        (lambda b, s: s.write_formula(1, 2, "=1/0", None, "#DIV/0!"), "failed with #DIV/0!"),
        (lambda b, s: s.write_formula(1, 2, "=1+1", None, ""), "never worked out"),
    ],
)
def test_a_cell_that_the_spreadsheet_spoiled_is_named(write, saying):
    book = xlsx({"guests": [["id", "name", "motto"], ["al", "Al"]]}, write)
    (problem,) = problems({"a.xlsx": book})
    assert "cell C2" in problem
    assert saying in problem


def test_a_failed_formula_in_an_ods_file_is_named():
    failed = (
        '<table:table-cell office:value-type="string" office:string-value="" '
        'calcext:value-type="error"><text:p>#NAME?</text:p></table:table-cell>'
    )
    assert "cell A2: its formula failed" in problems(saved("a.ods", [["id", "name"], failed]))[0]


def test_a_formula_gives_its_result_and_a_merged_cell_serves_its_rows():
    def touch(book, sheet):
        sheet.write_formula(1, 2, "=20+1", None, 21)
        sheet.merge_range(1, 3, 2, 3, "cellar")

    rows = [["id", "name", "age", "room"], ["al", "Al"], ["bo", "Bo"]]
    al, bo = read({"a.xlsx": xlsx({"guests": rows}, touch)}).guests
    assert (al.age, al.room, bo.room) == (21, "cellar", "cellar")


def test_files_that_are_not_workbooks_are_named():
    book = xlsx({"guests": ROWS})
    assert "damaged" in problems({"a.xlsx": book[:900]})[0]
    assert "damaged" in problems({"a.xlsx": zipped({"word/document.xml": "<a/>"})})[0]
    assert "Save it as XLSX" in problems({"a.xls": b"\xd0\xcf\x11\xe0" + bytes(600)})[0]
    assert read({"guests.csv": zipped(unzipped(book))}).guests == GUESTS
