"""On a slow link, a page can be used before its scripts have arrived."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tablewright.catalogue import GAMES
from tests.seven_worlds.hall import small


@contextmanager
def still_waiting_for(script, page, url):
    held = []
    page.route(f"**/{script}*", lambda request: held.append(request))
    with page.expect_request(f"**/{script}*"):
        page.goto(url, wait_until="commit")
    yield
    (request,) = held
    request.continue_()


def test_a_choice_of_what_to_look_at_is_not_lost(serve, devices):
    page = devices.seat(serve().start(GAMES["seven-worlds"], small()), "referee")
    with still_waiting_for("table.js", page, f"{page.url}correct"):
        page.get_by_label("Kind of thing").select_option(label="Unit")
    expect(page.get_by_label("Which one")).to_contain_text("Duke's Rocket")


def test_a_change_that_was_never_sent_does_not_look_done(serve, devices):
    served = serve()
    page = devices.visit(served, served.site.lobby)
    with still_waiting_for("site.js", page, page.url):
        page.get_by_label("Let phones join").check()
    expect(page.get_by_label("Let phones join")).not_to_be_checked()
    assert not served.site.network.phones_welcome
