from tests.support.command_line import attempt, run_json


def run_odds(*words):
    return attempt("odds", *words)


def odds_json(*words):
    return run_json("odds", *words)
