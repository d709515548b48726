"""The command line, run as a user would run it."""

import json
import re
import subprocess
import sys

import httpx

TABLEWRIGHT = [sys.executable, "-m", "tablewright"]


def run(*arguments, status=0, **options):
    done = subprocess.run(
        [*TABLEWRIGHT, *map(str, arguments)], capture_output=True, encoding="utf-8", **options
    )
    assert done.returncode == status, done.stderr
    assert "Traceback" not in done.stderr
    return done


def run_json(*arguments):
    return json.loads(run(*arguments, "--json").stdout)


class ServerProcess:
    """`tablewright serve` on a free loopback port. Leaving the block kills it without warning."""

    def __init__(self, folder, *saves, command=TABLEWRIGHT, **options):
        flags = ["--saves", folder, "--port", "0", "--no-browser"]
        self.process = subprocess.Popen(
            [*command, "serve", *saves, *flags], stdout=subprocess.PIPE, text=True, **options
        )
        printed = re.search(r"(http://127.0.0.1:(\d+))(/\S+)", self.process.stdout.readline())
        assert printed, "The server printed no link."
        self.base, self.port, self.lobby = printed.groups()
        self.http = httpx.Client(base_url=self.base, timeout=60, trust_env=False)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()
        self.http.close()

    def get(self, token, path, **params):
        headers = {"authorization": f"Bearer {token}"}
        return self.http.get(path, params=params, headers=headers).raise_for_status()

    def send(self, token, id, command, **request):
        body = {"id": id, "command": command, **request}
        headers = {"authorization": f"Bearer {token}"}
        return self.http.post("/api/commands", json=body, headers=headers).raise_for_status().json()
