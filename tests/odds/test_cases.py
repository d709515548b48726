"""Questions with known answers, from the file that TABLEWRIGHT_ODDS_CASES names."""

import json
import os
from pathlib import Path

import pytest

from tests.odds.command_line import odds_json

SOURCE = os.environ.get("TABLEWRIGHT_ODDS_CASES")
CASES = json.loads(Path(SOURCE).read_text(encoding="utf-8")) if SOURCE else []


@pytest.mark.skipif(not SOURCE, reason="TABLEWRIGHT_ODDS_CASES names no file of cases")
@pytest.mark.parametrize("case", CASES, ids=lambda case: " ".join(case["args"]))
def test_a_case_matches_exactly(case, tmp_path):
    file = tmp_path / "battle.json"
    file.write_text(json.dumps(case.get("file")), encoding="utf-8")
    answer = odds_json(*(file if word == "FILE" else word for word in case["args"]))
    assert {key: answer[key] for key in case["answer"]} == case["answer"]
