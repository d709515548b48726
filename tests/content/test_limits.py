"""Past a limit, a file is refused by name. Damaged at random, it is read or refused."""

import random
from contextlib import suppress

import pytest

from tablewright.content import BadContent, load_scenario
from tablewright.content.exporting import as_workbook
from tablewright.content.limits import MEGABYTE, MOST_BYTES
from tests.content.inn import INN, YAML, problems, read
from tests.support.damage import damage
from tests.support.spreadsheets import ods, separated, sheets_of, unzipped, xlsx, zipped

SHEET = "xl/worksheets/sheet1.xml"
STRINGS = "xl/sharedStrings.xml"
TEXT_CELL = '<table:table-cell office:value-type="string" {}><text:p>{}</text:p></table:table-cell>'


def laughs():
    lines = (f"k{n}: &k{n} [{', '.join([f'*k{n - 1}'] * 9)}]" for n in range(1, 12))
    return "\n".join(["k0: &k0 ha", *lines])


def altered(part, old, new):
    parts = unzipped(xlsx({"guests": [["id", "name"], ["al", "Al"]]}))
    assert old in parts[part]
    return zipped(parts | {part: parts[part].replace(old, new, 1)})


def repeated(rows, columns):
    cell = TEXT_CELL.format(f'table:number-columns-repeated="{columns}"', "x")
    row = f'<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>'
    return ods({"guests": [row]})


TOO_MUCH = {
    "aliases": ("a.yaml", laughs, "more than 200,000 values"),
    "aliased text": ("a.yaml", lambda: f"a: &a {'x' * MEGABYTE}\nb: [{'*a,' * 99}]", "64 MB of"),
    "nesting": ("a.yaml", lambda: "a: " + "[" * 100_000, "more than 40 deep"),
    "nested aliases": (
        "a.yaml",
        lambda: f"a: &a {'[' * 30}{']' * 30}\nb: {'[' * 30}*a{']' * 30}",
        "more than 40 deep",
    ),
    "bytes": ("a.yaml", lambda: bytes(MOST_BYTES + 1), "64 MB in all"),
    "rows": ("guests.csv", lambda: "id,name\n" + "a,b\n" * 10_000, "more than 10,000 rows"),
    "columns": ("guests.csv", lambda: "id,name" + ",x" * 300, "256 columns"),
    "csv bytes": ("guests.csv", lambda: "x" * 5 * MEGABYTE, "larger than 4 MB"),
    "nested cell": ("guests.csv", lambda: "id,name,purse\na,A,a: " + "[" * 9999, "40 deep"),
    "aliased cell": ("guests.csv", lambda: "id,name,aliases\na,A,&a a;*a", "starts with *"),
    "crowded cells": (
        "guests.csv",
        lambda: "id,name,goals\n" + f'a,A,"{"x," * 50_000}"\n' * 5,
        "more than 200,000 values",
    ),
    "nested xml": ("a.xlsx", lambda: zipped({SHEET: "<c>" * 9999 + "</c>" * 9999}), "40 deep"),
    "zip bomb": ("a.xlsx", lambda: zipped({SHEET: bytes(MOST_BYTES + 1)}), "64 MB when unpacked"),
    "tags": ("a.xlsx", lambda: zipped({SHEET: "<a/>" * 1_000_001}), "pieces of XML"),
    "far cell": ("a.xlsx", lambda: altered(SHEET, b'"B2"', b'"XFD1048576"'), "row 1,048,576"),
    "claimed strings": (
        "a.xlsx",
        lambda: altered(STRINGS, b'uniqueCount="', b'uniqueCount="99999999999'),
        "pieces of XML",
    ),
    "entities": (
        "a.xlsx",
        lambda: altered(STRINGS, b"<sst", b'<!DOCTYPE sst [<!ENTITY a "ha">]><sst'),
        "damaged",
    ),
    "shared text": ("a.xlsx", lambda: xlsx({"a": [["x" * 32_000] * 100] * 30}), "64 MB of text"),
    "repeats": ("a.ods", lambda: repeated(10**6, 10**4), "200,000 filled cells"),
    "spaces": (
        "a.ods",
        lambda: ods({"a": [TEXT_CELL.format("", '<text:s text:c="2000000000"/>')]}),
        "64 MB of text",
    ),
}


@pytest.mark.parametrize("case", TOO_MUCH)
def test_too_much_is_refused(case):
    name, make, saying = TOO_MUCH[case]
    (problem,) = problems({name: make()})
    assert problem.startswith(name)
    assert saying in problem


def test_a_flood_of_problems_is_cut_short():
    found = problems({"a.yaml": "".join(f"key{n}: 1\n" for n in range(5000))})
    assert (len(found), found[-1]) == (201, "These are the first 200 problems.")


def test_the_empty_rows_that_pad_a_sheet_do_not_count():
    empty = '<table:table-cell table:number-columns-repeated="16384"/>'
    pad = f'<table:table-row table:number-rows-repeated="1048574">{empty}</table:table-row>'
    assert len(read({"a.ods": ods({"guests": [["id", "name"], ["al", "Al"], pad]})}).guests) == 1


def damage_inside(data, rng):
    parts = unzipped(data)
    name = rng.choice([name for name in parts if "theme" not in name and "Props" not in name])
    return zipped(parts | {name: damage(parts[name], rng)})


def damage_cells(sheets, rng):
    sheets = {name: [[*row] for row in rows] for name, rows in sheets.items()}
    for _ in range(3):
        row = rng.choice(rng.choice([*sheets.values()]))
        at = rng.randrange(len(row))
        row[at] = damage(str(row[at]).encode(), rng).decode(errors="ignore")
    return {f"{name}.csv": separated(rows) for name, rows in sheets.items()}


BOOK = as_workbook(INN, load_scenario(INN))
SHEETS = sheets_of(BOOK)
DAMAGED = {
    "yaml": lambda rng: {"a.yaml": damage(YAML.read_bytes(), rng)},
    "csv": lambda rng: {"guests.csv": damage(separated(SHEETS["guests"]), rng)},
    "cells": lambda rng: damage_cells(SHEETS, rng),
    "zip": lambda rng: {"a.xlsx": damage(BOOK, rng)},
    "xlsx": lambda rng: {"a.xlsx": damage_inside(BOOK, rng)},
    "ods": lambda rng: {"a.ods": damage_inside(ods(SHEETS), rng)},
}


@pytest.mark.parametrize("kind", DAMAGED)
def test_a_damaged_file_never_raises_anything_else(kind, seeds=range(80)):
    readable = 0
    for seed in seeds:
        print("seed", seed)
        with suppress(BadContent):
            read(DAMAGED[kind](random.Random(seed)))
            readable += 1
    assert readable < len(seeds)
