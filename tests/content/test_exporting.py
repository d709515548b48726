import json

import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from ruamel.yaml import YAML

from tablewright.content import BadContent, load_scenario, scenario_from
from tablewright.content.exporting import as_folder, as_workbook
from tablewright.content.text import tidy
from tablewright.content.writing import SCHEMA_FILE
from tests.content.inn import INN, Dish, Guest, Room, Say, read
from tests.support.spreadsheets import ods, separated, sheets_of, unzipped

BOAR = load_scenario(INN)


def with_text(text):
    guest = Guest("al", text, aliases=(text, "b"), goals=(text, "b"), motto=text)
    room = Room("bar", "Bar", (Dish(text, effects=(Say(text, (Say(text),)),)),))
    return replace(BOAR, name=text, rooms=(room,), guests=(guest,), pictures={text: text})


def test_cells_are_written_for_people_to_read():
    sheets = sheets_of(as_workbook(INN, BOAR))
    assert [*sheets] == ["settings", "rooms", "rooms menu", "guests"]
    effects = 'heal, amount: 2\nsay, words: "Hot, isn\'t it?", then: [{do: heal, amount: 1}]'
    assert sheets["rooms menu"][1] == ["bar", "Stew", 2.125, effects]
    asa, rene = (dict(zip(sheets["guests"][0], row, strict=True)) for row in sheets["guests"][1:])
    assert (asa["skills: wit"], asa["asleep"], asa["purse"]) == (2, "yes", "gold: 2, tin: 5")
    assert asa["goals"] == 'Find the cook, then leave.\n"Never" pay.'
    assert (rene["age"], rene["motto"], rene["purse"]) == ("(none)", "(none)", "")


def test_a_workbook_comes_back_unchanged_from_ods_and_csv():
    sheets = sheets_of(as_workbook(INN, replace(BOAR, name="Other", guests=BOAR.guests[:1])))
    sheets["rooms menu"][1][2] = "2.125"
    files = {f"{name}.csv": separated(rows, ";") for name, rows in sheets.items()}
    expected = replace(BOAR, name="Other", guests=BOAR.guests[:1])
    assert read({"a.ods": ods(sheets)}) == read(files) == expected


@pytest.mark.parametrize(
    "text", ["=1+1", "+2", "@x", "<b>", "<r>x</r>", "#import", "null", "a: b", "1-2", "_x0041_"]
)
def test_text_stays_text(text):
    book = as_workbook(INN, with_text(text))
    assert read({"a.xlsx": book}) == with_text(text)
    assert not any(b"<f>" in xml for name, xml in unzipped(book).items() if "sheet" in name)


AWKWARD = st.text("ab ,;:=#'\"“”[]{}\\\n-?&*!|>%~é🎲", min_size=1, max_size=8)


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(AWKWARD.map(lambda text: tidy(text.strip())).filter(bool))
def test_any_text_survives_both_ways_out(text):
    inn = with_text(text)
    assert read({"a.xlsx": as_workbook(INN, inn)}) == inn
    assert scenario_from(INN, as_folder(INN, inn)) == inn


def test_a_picture_too_long_for_a_cell_survives():
    inn = replace(BOAR, pictures={"map": "QUJD+/" * 20_000})
    assert read({"a.xlsx": as_workbook(INN, inn)}) == inn


def test_what_would_not_come_back_is_not_written():
    with pytest.raises(BadContent, match="Something in guests would not read back the same"):
        as_workbook(INN, replace(BOAR, guests=(Guest("al", "Al", motto="(none)"),)))


def test_the_schema_fits_each_file_and_catches_a_slip():
    files = as_folder(INN, replace(BOAR, name="Other"))
    schema = json.loads(files.pop(SCHEMA_FILE))
    assert sorted(files) == ["guests.yaml", "rooms.yaml", "scenario.yaml"]
    for data in files.values():
        jsonschema.validate(YAML(typ="safe").load(data), schema)
    with pytest.raises(jsonschema.ValidationError, match="asleap"):
        jsonschema.validate({"guests": [{"id": "al", "name": "Al", "asleap": True}]}, schema)
    asleep = schema["$defs"]["Guest"]["properties"]["asleep"]
    assert asleep["description"] == "Nothing wakes them before noon."
