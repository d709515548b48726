"""A full hall on loopback, beside a bare relay: from a command to the last client that it affects.

    python benchmarks/hall.py [COMMANDS]

Bots play a 60-player day in memory, and the same commands are then sent to a real server, one at a
time, with 60 phones, 4 desks and 2 projectors on the sockets that real pages use. Three more phones
never read theirs. The relay makes one durable commit and sends 2 KB to each of the same clients.
The two take turns, so that both meet the same machine.
"""

import asyncio
import socket
import statistics
import sys
import time
from contextlib import AsyncExitStack, suppress
from multiprocessing import get_context
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import httpx
import psutil
from hall_servers import serve_hall, serve_relay
from msgspec.json import encode
from scripted_day import scripted_day
from tabs import Layout, choices
from websockets.asyncio.client import connect

QUIET = 0.004  # seconds without a push, after which a command's pushes are taken to be over
STALLED = 3


class Hall:
    """The clients of one server."""

    def __init__(self, port):
        self.port = port
        self.heard = 0.0
        self.pushes = 0
        self.clients = []

    async def open(self, stack, paths):
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.port)
        stack.callback(self.writer.close)
        for path in paths:
            url = f"ws://127.0.0.1:{self.port}{path}live"
            options = {"proxy": None, "max_size": None, "ping_interval": None}
            client = await stack.enter_async_context(connect(url, **options))
            self.clients.append(client)
            stack.callback(asyncio.create_task(self._listen(client)).cancel)

    def stall(self, stack, path):
        phone = stack.enter_context(socket.socket())
        phone.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        phone.connect(("127.0.0.1", self.port))
        upgrade = "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13"
        key = f"Sec-WebSocket-Key: {'A' * 22}=="
        phone.sendall(
            f"GET {path}live HTTP/1.1\r\nHost: hall\r\n{upgrade}\r\n{key}\r\n\r\n".encode()
        )

    async def _listen(self, client):
        while True:
            await client.recv(decode=False)
            self.heard = time.perf_counter()
            self.pushes += 1

    async def post(self, path, body=b"", token=""):
        head = f"Host: hall\r\nAuthorization: Bearer {token}\r\nContent-Length: {len(body)}"
        self.writer.write(f"POST {path} HTTP/1.1\r\n{head}\r\n\r\n".encode() + body)
        reply = (await self.reader.readuntil(b"\r\n\r\n")).lower()
        length = int(reply.split(b"content-length:")[1].split()[0])
        answer = await self.reader.readexactly(length)
        assert b" 200 " in reply[:16], answer

    async def settle(self, now):
        """The server answers this only after it has sent every push that was due."""
        await self.post(f"/time/{now}")
        while True:
            heard = self.heard
            await asyncio.sleep(QUIET)
            if heard == self.heard:
                return

    async def latency(self, step, token):
        await self.settle(step.at)
        start = time.perf_counter()
        await self.post("/api/commands", encode(step.request), token)
        replied = time.perf_counter()
        await self.settle(step.at)
        return 1000 * (max(replied, self.heard) - start)


def layout_of(port, path):
    return Layout(httpx.get(f"http://127.0.0.1:{port}{path}", trust_env=False).text)


async def measure(ports, steps, keys, seats):
    paths = [keys[seat.id].path for seat in seats]
    layouts = {seat.kind: layout_of(ports[0], keys[seat.id].path) for seat in seats}
    players = [seat.plays[0] for seat in seats if seat.plays]
    phase = ""
    ours, relay = halls = [Hall(port) for port in ports]
    times = {"commands": [], "phase changes": [], "relay": []}
    async with AsyncExitStack() as stack:
        for hall in halls:
            await hall.open(stack, paths)
        for path in paths[-STALLED:]:
            ours.stall(stack, path)
        for step in steps:
            kind = "phase changes" if step.changes_phase else "commands"
            times[kind].append(await ours.latency(step, keys[step.seat].token))
            times["relay"].append(await relay.latency(step, ""))
            if step.phase != phase:
                phase = step.phase
                for number, (seat, client) in enumerate(zip(seats, ours.clients, strict=True)):
                    unseen = layouts[seat.kind].unseen(*choices(seat.kind, number, phase))
                    await client.send(f"unseen:{unseen}")
                    if seat.kind == "referee":
                        await client.send(f"focus:{Random(step.at + number).choice(players)}")
                await ours.settle(step.at)
    return times, ours.pushes / len(steps)


def report(times):
    def figures(values):
        return statistics.median(values), sorted(values)[int(0.99 * len(values))]

    peer = figures(times["relay"])
    print(f"{'':14}{'count':>6}{'median':>20}{'99th percentile':>20}")
    for name, values in filter(lambda item: item[1], times.items()):
        cells = [f"{a:.1f} ms ({a / b:.2f}x)" for a, b in zip(figures(values), peer, strict=True)]
        print(f"{name:14}{len(values):6}{cells[0]:>20}{cells[1]:>20}")


def main(commands):
    context = get_context("spawn")
    with TemporaryDirectory() as folder:
        save = Path(folder, "day.tablewright")
        steps, seats, keys = scripted_day(save, commands)
        projector = next(seat for seat in seats if seat.kind == "screen")
        seats = [projector, *(seat for seat in seats if seat.kind != "table")]
        ports, servers = [], []
        try:
            for serve in (serve_hall, serve_relay):
                mine, theirs = context.Pipe()
                servers.append(context.Process(target=serve, args=(save, theirs), daemon=True))
                servers[-1].start()
                ports.append(mine.recv())
            times, pushes = asyncio.run(measure(ports, steps, keys, seats))
            memory = psutil.Process(servers[0].pid).memory_info().rss
        finally:
            for server in servers:
                with suppress(OSError):
                    server.kill()
                server.join()
    kinds = {type(step.request.command) for step in steps}
    print(f"{len(seats)} pages; {len(kinds)} types of command; {pushes:.0f} pushes a command")
    report(times)
    print(f"The server ends at {memory / 2**20:.0f} MB.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 2000)
