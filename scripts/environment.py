"""Keeps `.venv` filled with the pinned packages. It needs nothing but Python itself."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
OLDEST = (3, 11)


def prepare(purpose: str) -> None:
    """Install `requirements/PURPOSE.txt` and this checkout, unless that is already done."""
    if sys.version_info < OLDEST:
        sys.exit(f"Tablewright needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    pins = ROOT / "requirements" / f"{purpose}.txt"
    stamp = VENV / f"installed-{purpose}"
    wanted = hashlib.sha256(
        pins.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)
    ).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text(encoding="ascii") == wanted:
        return
    print("Setting up .venv. This needs the internet, once.", file=sys.stderr, flush=True)
    install = [*_pip(), "install", "--quiet", "--disable-pip-version-check", "--no-deps"]
    for what in (["-r", str(pins)], ["--no-build-isolation", "--editable", str(ROOT)]):
        if subprocess.call([*install, *what], stdout=sys.stderr):
            sys.exit("The packages could not be installed. Check the connection, and run it again.")
    _works(PYTHON, "-m", "compileall", "-q", ROOT / "src")  # pip skips an editable package
    stamp.write_text(wanted, encoding="ascii")


def _pip() -> "list[str]":
    """Make the environment if it is missing or broken, and return a pip that installs into it."""
    if not _works(PYTHON, "-c", ""):
        shutil.rmtree(VENV, ignore_errors=True)
        if not _works(sys.executable, "-m", "venv", "--without-pip", VENV):
            sys.exit(f"{VENV} could not be made. Is the folder read-only?")
    if _works(PYTHON, "-m", "pip", "--version") or _works(PYTHON, "-m", "ensurepip"):
        return [str(PYTHON), "-m", "pip"]
    if _works(sys.executable, "-m", "pip", "--python", PYTHON, "--version"):
        return [sys.executable, "-m", "pip", "--python", str(PYTHON)]
    sys.exit("This Python comes without pip. On Debian or Ubuntu: sudo apt install python3-venv")


def _works(*command: object) -> bool:
    try:
        return not subprocess.run([*map(str, command)], capture_output=True).returncode
    except OSError:
        return False
