"""`tablewright odds`, run in this process."""

import io
import json
import sys
from contextlib import redirect_stderr, redirect_stdout
from unittest import mock

import pytest

from tablewright.cli import main


def run_odds(*words):
    """The exit status, standard output and standard error."""
    out, err = io.StringIO(), io.StringIO()
    argv = mock.patch.object(sys, "argv", ["tablewright", "odds", *map(str, words)])
    with argv, redirect_stdout(out), redirect_stderr(err), pytest.raises(SystemExit) as ended:
        main()
    return ended.value.code or 0, out.getvalue(), err.getvalue()


def odds_json(*words):
    status, out, err = run_odds(*words, "--json")
    assert (status, err) == (0, "")
    return json.loads(out)
