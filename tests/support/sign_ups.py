"""Made-up sign-ups, with names that are hard to print."""

import random
from itertools import product

HEADINGS = ["Name", "First choice", "Second choice", "Third choice"]

_GIVEN = (
    "Åsa",
    "María de los Ángeles",
    "Nguyễn Thị Phương",
    "Þórdís Guðríður",
    "Zoë-Françoise",
    "Przemysław Łukasz",
)
_FAMILY = (
    "Ó Súilleabháin",
    "Featherstonehaugh-Cholmondeley",
    "Wolfeschlegelsteinhausenbergerdorff",
    "Fernández de Córdoba y Álvarez de Toledo",
    "Öztürk-Çağlayan",
    "Dvořáková",
    "Παπαδοπούλου",
    "Преображенская",
    "d’Estaing-L’Hôpital",
    "Ng",
)
NAMES = [" ".join(name) for name in product(_GIVEN, _FAMILY)]


def sign_ups(count, roles, seed=0):
    """A header and a row for each person, who picks three of these roles' names."""
    rng = random.Random(seed)
    return [HEADINGS, *([name, *rng.sample(roles, 3)] for name in NAMES[:count])]
