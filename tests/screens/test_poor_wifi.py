"""A real page, through a link that is slow and keeps being cut."""

import socket
import socketserver
import threading
import time
from contextlib import suppress
from itertools import cycle

import pytest
from playwright.sync_api import expect

from tablewright.catalogue import GAMES
from tests.support.browser import LAPTOP


class PoorLink(socketserver.ThreadingTCPServer):
    """It delays everything, and loses each command once and then its reply once."""

    daemon_threads = True
    block_on_close = False

    def __init__(self, served):
        super().__init__(("127.0.0.1", 0), None)
        self.port = self.server_address[1]
        self._served = served
        self._fates = cycle([b"POST /api/commands", b'"record":"', None])
        self._fate = None
        self.cuts = 0
        self._open = set()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def finish_request(self, phone, _):
        with socket.create_connection(("127.0.0.1", self._served.port)) as laptop:
            self._open |= {phone, laptop}
            threading.Thread(target=self._carry, args=[laptop, phone], daemon=True).start()
            self._carry(phone, laptop)

    def _carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(2**16):
                time.sleep(0.08)
                if data.startswith(b"POST /api/commands"):
                    self._fate = next(self._fates)
                if self._fate and self._fate in data:
                    self._fate = None
                    self.cuts += 1
                    self.cut()
                sink.sendall(data)

    def cut(self):
        for end in [*self._open]:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)


@pytest.mark.parametrize("game", GAMES)
def test_every_action_counts_once_and_the_page_catches_up(game, serve, devices):
    served = serve().start(GAMES[game])
    with PoorLink(served) as link:
        page = devices.visit(link, served.keys("referee").path, LAPTOP)
        expect(page.locator("body")).to_have_attribute("data-live", "yes")
        send = "text => import('/static/table.js').then(it => it.send({type: 'announce', text}))"
        texts = [f"Message {number}" for number in range(3)]
        for text in texts:
            assert page.evaluate(send, text)["entry"]["lines"][0]["text"] == text
        shown = page.locator("[data-log]").first.locator("[data-fact=announced] .text")
        expect(shown).to_have_text(texts[::-1])
        expect(page.locator("#connection")).to_be_hidden()
        assert link.cuts >= 5
        link.shutdown()
        link.cut()
    log = served.get("screen", "/api/log").json()["entries"]
    assert [entry["lines"][0]["text"] for entry in log][-3:] == texts
