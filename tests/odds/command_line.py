"""`tablewright odds`, run in this process."""

import json

from tests.support.command_line import attempt


def run_odds(*words):
    """The exit status, standard output and standard error."""
    return attempt("odds", *words)


def odds_json(*words):
    status, out, err = run_odds(*words, "--json")
    assert (status, err) == (0, "")
    return json.loads(out)
