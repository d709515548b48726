"""The command line, run in this process."""

import io
import json
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest import mock

import pytest

from tablewright.cli import main


class Ran(NamedTuple):
    status: int
    output: str
    errors: str


def attempt(*words):
    out, err = io.StringIO(), io.StringIO()
    argv = mock.patch.object(sys, "argv", ["tablewright", *map(str, words)])
    with argv, redirect_stdout(out), redirect_stderr(err), pytest.raises(SystemExit) as ended:
        main()
    return Ran(ended.value.code or 0, out.getvalue(), err.getvalue())


def run(*words, status=0):
    ran = attempt(*words)
    assert ran.status == status, ran.errors
    return ran


def run_json(*words):
    return json.loads(run(*words, "--json").output)
