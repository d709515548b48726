"""Maps and pictures for tests: made here, or real ones from `TABLEWRIGHT_SAMPLE_MAPS`."""

import json
import os
from base64 import b64encode
from io import BytesIO
from math import cos, sin, tau
from pathlib import Path
from random import Random

import pytest
from PIL import Image

from tablewright.games.grid_combat.grid import MapPlan


def picture(size=(240, 160), colour="tan", format="PNG", patches=(), **options):
    """`patches` are pairs of a colour and a box in pixels."""
    image = Image.new("RGB", size, colour)
    for patch, box in patches:
        image.paste(patch, box)
    out = BytesIO()
    image.save(out, format, **options)
    return out.getvalue()


def points(*corners):
    return [{"x": x, "y": y} for x, y in corners]


def universal_vtt(size=(6, 4), origin=(0, 0), walls=None, doors=None, image=None, **more):
    """By default, two rooms with a closed door between squares (2, 1) and (3, 1)."""
    walls = [[(3, 0), (3, 1)], [(3, 2), (3, 4)]] if walls is None else walls
    doors = [([(3, 1), (3, 2)], True)] if doors is None else doors
    (map_size, map_origin) = points(size, origin)
    file = {
        "format": 0.3,
        "resolution": {"map_origin": map_origin, "map_size": map_size, "pixels_per_grid": 40},
        "line_of_sight": [points(*wall) for wall in walls],
        "portals": [{"bounds": points(*ends), "closed": closed} for ends, closed in doors],
        "image": b64encode(picture() if image is None else image).decode(),
    }
    return json.dumps(file | more).encode()


def dungeon(side, walls, hills=True):
    """A large map of pools, perhaps ledges and pits, and winding walls that lie off the grid."""
    random = Random(side)
    rows = [["."] * side for _ in range(side)]
    for _ in range(side * side // 80):
        symbol = random.choice("~~123_" if hills else "~")
        x, y = random.randrange(side - 3), random.randrange(side - 3)
        for row in rows[y : y + random.randint(2, 4)]:
            row[x : x + 3] = symbol * 3
    segments = []
    while len(segments) < walls:
        x, y, heading = random.uniform(6, side - 6), random.uniform(6, side - 6), random.random()
        for _ in range(20):
            heading += random.uniform(-0.05, 0.05)
            end = x + cos(heading * tau) / 4, y + sin(heading * tau) / 4
            segments.append(tuple(round(n, 3) for n in (x, y, *end)))
            x, y = end
    return MapPlan("\n".join(map(" ".join, rows)), walls=tuple(segments))


def sample_map(name):
    folder = os.environ.get("TABLEWRIGHT_SAMPLE_MAPS")
    if not folder:
        pytest.skip("TABLEWRIGHT_SAMPLE_MAPS does not name a folder of real maps")
    return Path(folder) / f"{name}.dd2vtt"


SAMPLE_MAPS = {
    "sampleMap": (10, 10),
    "Red Tower - Base": (10, 12),
    "headmasters-quarters": (10, 10),
    "azheim-meeting": (8, 8),
}
