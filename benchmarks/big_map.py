"""The Director's table in Chromium: 100 by 100 with 60 creatures, beside the default encounter.

python benchmarks/big_map.py
"""

import sys
from base64 import b64encode
from io import BytesIO
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from msgspec.structs import replace
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tablewright.content import load_scenario
from tablewright.games.grid_combat import RULESET
from tablewright.games.grid_combat.grid import Grid
from tablewright.games.grid_combat.model.fight import Creature
from tablewright.games.grid_combat.scenario import Placement

sys.path.append(str(Path(__file__).parents[1]))  # for `tests`
from tests.grid_combat.plans import dungeon
from tests.support.browser import Devices, launch
from tests.support.served import Served

# One event a frame, as a mouse gives them. It resolves to the time between frames.
FRAMES = """async (gesture) => {
  const surface = document.querySelector(".board-surface");
  surface.setPointerCapture = () => {};
  const sway = (turn) => 400 + 180 * Math.sin(turn);
  const at = (n) => ({ clientX: sway(n / 12), clientY: sway(n / 17) });
  const fire = (Kind, type, more) => surface.dispatchEvent(new Kind(type, more));
  const times = [];
  if (gesture === "pan") fire(PointerEvent, "pointerdown", at(0));
  for (let n = 0; n < 120; n++) {
    if (gesture === "zoom") fire(WheelEvent, "wheel", { ...at(0), deltaY: n % 40 < 20 ? -30 : 30 });
    else fire(PointerEvent, "pointermove", at(n));
    times.push(await new Promise(requestAnimationFrame));
  }
  fire(PointerEvent, "pointercancel", at(0));
  return times.slice(1).map((time, n) => time - times[n]);
}"""

# From sending a command until the frame in which the page shows its result.
SHOWN = """async (command) => {
  const { send } = await import("/static/table.js");
  const began = performance.now();
  const pushed = new Promise((done) => document.addEventListener("pushed", done, { once: true }));
  if (!(await send(command))) throw new Error("Refused");
  await pushed;
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - began;
}"""


def big_encounter():
    usual, random = load_scenario(RULESET), Random(1)
    plan = replace(dungeon(100, 4000), picture="map")
    grid = Grid.of(plan)
    spots = random.sample([at for at in grid.layout.squares() if grid.fits(*at, 3)], 60)
    heroes = [sheet for sheet in usual.creatures if sheet.side == "heroes"]
    monsters = random.choices([it for it in usual.creatures if it not in heroes], k=55)
    placed = zip([*heroes, *monsters], spots, strict=True)
    picture = BytesIO()
    Image.effect_noise((1024, 1024), 20).resize((4096, 4096)).save(picture, "JPEG")
    return replace(
        usual,
        map=plan,
        placements=tuple(Placement(sheet.id, x=x, y=y) for sheet, (x, y) in placed),
        objects=(),
        pictures={"map": b64encode(picture.getvalue()).decode()},
    )


def measure(devices, served):
    began = perf_counter()
    page = devices.seat(served, "referee")
    figures = {"Opening the page": (perf_counter() - began) * 1000}
    hero = served.state.all(Creature)[0]
    page.evaluate(SHOWN, {"type": "start_turn", "creature": hero.id})
    expect(page.locator(".layer-lights .reach .area")).to_be_attached()
    page.wait_for_timeout(2000)
    while page.locator(".token.active").bounding_box()["width"] < 36:
        page.get_by_role("button", name="Zoom in").click()
    for gesture in ("pan", "zoom", "hover"):
        page.wait_for_timeout(1000)
        gaps = page.evaluate(FRAMES, gesture)
        figures[f"A frame of {gesture}, median"] = median(gaps)
        figures[f"A frame of {gesture}, 95th centile"] = quantiles(gaps, n=20)[-1]

    lit = served.http.post(
        "/api/queries",
        json={"type": "reachable", "creature": hero.id},
        headers=served.bearer("referee"),
    ).json()["safe"]
    there = next(spot[:2] for spot in lit if spot[2] == 1)
    steps = [there, hero.at.square] * 3
    moves = [{"type": "move", "creature": hero.id, "x": x, "y": y} for x, y in steps]
    walls = [{"type": "add_walls", "walls": [[0, y, 1, y]]} for y in range(1, 6)]
    for name, commands in (("A move, saved and shown", moves), ("A wall, saved and shown", walls)):
        figures[name] = median(page.evaluate(SHOWN, command) for command in commands)
    page.close()
    return figures


def main():
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        devices, served = Devices(launch(playwright)), Served(Path(folder))
        try:
            small = measure(devices, served.start(RULESET))
            big = measure(devices, served.start(RULESET, big_encounter()))
        finally:
            served.stop()
    print("| ms | The default encounter | 100×100, 60 creatures | Ratio |\n|---|--:|--:|--:|")
    for name in small:
        print(f"| {name} | {small[name]:.0f} | {big[name]:.0f} | {big[name] / small[name]:.1f}× |")


if __name__ == "__main__":
    main()
