"""A real server, killed with no warning. Set TABLEWRIGHT_KILLS for more than five."""

import os
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from random import Random

import httpx

import tablewright
from tests.seven_worlds.hall import SMALL
from tests.support.processes import ServerProcess, run_json


def new_hall(tmp_path):
    save = tmp_path / "hall.tablewright"
    tablewright.new_game("seven-worlds", save, scenario=SMALL).close()
    return save, {seat["id"]: seat["token"] for seat in run_json("seats", save)}


def test_a_server_killed_in_mid_battle_reopens_paused_with_the_timers_remaining_seconds(tmp_path):
    save, tokens = new_hall(tmp_path)
    control = tokens["control-1"]

    def battle_on(server):
        response = server.get(control, "/api/view")
        (battle,) = response.json()["battles"]
        return battle, int(response.headers["game-time"]), response.json()["clock"]["running"]

    with ServerProcess(tmp_path, save) as server:
        attack = {"type": "attack", "character": "duke", "region": "swamp"}
        server.send(tokens["duke"], "attack", attack | {"bring": ["duke-guard"]})
        draw = {"type": "draw_battle_card", "character": "duke"}
        draw["battle"] = battle_on(server)[0]["id"]
        server.send(control, "start", {"type": "start_clock"})
        drawn = server.send(control, "draw", draw, dice=[["cliffhanger"]])
        time.sleep(2)
        battle, killed_at, _ = battle_on(server)

    with ServerProcess(tmp_path) as server:  # the token alone finds the save
        reopened, now, running = battle_on(server)
        assert (reopened, running) == (battle, False)
        assert abs(now - killed_at) < 1500 < now
        assert 0 < battle["deadline"] - now < 59_000
        assert server.send(control, "draw", draw, dice=[["cliffhanger"]]) == drawn


def test_no_acknowledged_command_is_lost_or_doubled_by_a_kill_under_load(tmp_path):
    save, tokens = new_hall(tmp_path)
    desks = [tokens[f"control-{number}"] for number in (1, 2, 3, 4)]
    numbers, acknowledged, unanswered, rng = count(), [], {}, Random(0)

    def keep_sending(server, desk, busy):
        while True:
            id = unanswered.setdefault(desk, f"Message {next(numbers)}")
            try:
                server.send(desk, id, {"type": "announce", "text": id})
            except httpx.TransportError:
                return
            acknowledged.append(unanswered.pop(desk))
            busy.set()

    for _ in range(int(os.environ.get("TABLEWRIGHT_KILLS", "5"))):
        with ServerProcess(tmp_path, save) as server, ThreadPoolExecutor(len(desks)) as pool:
            busy = threading.Event()
            senders = [pool.submit(keep_sending, server, desk, busy) for desk in desks]
            was_busy = busy.wait(60)
            time.sleep(rng.uniform(0, 0.3))
            server.process.kill()
            assert was_busy
            for sender in senders:
                sender.result()

    texts = [entry["command"].get("text") for entry in run_json("log", save)]
    logged = Counter(filter(None, texts))
    assert max(logged.values()) == 1
    assert {*acknowledged} <= logged.keys() <= {*acknowledged, *unanswered.values()}
