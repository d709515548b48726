"""Maps and pictures for tests: made here, or real ones from `TABLEWRIGHT_SAMPLE_MAPS`."""

import json
import os
from base64 import b64encode
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image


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
