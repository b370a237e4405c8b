"""Runs the real `turfbook` command in other processes, on a data folder of the test's own."""

import http.client
import json
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import urlencode

import psutil

ROOT = Path(__file__).resolve().parents[2]
MAIN = "import sys, config.cli; sys.exit(config.cli.main())"
COMMAND = [sys.executable, "-c", MAIN]
NO_DEFAULT_ROUTE = "from config.launcher import network; network.default_address = lambda: '';"
HOSTED = {"TURFBOOK_URL": "https://turf.example.org", "TURFBOOK_PROXIES": "1"}
LIST_USERS = "print(*User.objects.order_by('id').values_list('username', flat=True))"


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "Gave up waiting."
        time.sleep(0.05)
    return result


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


class Launcher:
    def __init__(self, scratch):
        self.scratch = scratch
        self.data = scratch / "data"
        self.source = ROOT
        self.environment = {}
        self.servers = []
        self.prelude = NO_DEFAULT_ROUTE  # Python that a server runs first.

    def use_sqlite(self):
        self.environment["TURFBOOK_POSTGRES_BIN"] = str(self.scratch / "nothing-here")

    def popen_options(self):
        ours = ("TURFBOOK_", "DATABASE_URL", "DJANGO_")
        env = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        env |= {"TURFBOOK_DATA": str(self.data), "PYTHONPATH": str(self.source)}
        if binaries := os.environ.get("TURFBOOK_POSTGRES_BIN"):
            env["TURFBOOK_POSTGRES_BIN"] = binaries
        return {"env": env | self.environment, "cwd": self.scratch, "text": True}

    def manage(self, *arguments):
        return self.run(*arguments, program=[sys.executable, ROOT / "manage.py"])

    def run(self, *arguments, program=COMMAND):
        command = [*program, *arguments]
        return subprocess.run(command, capture_output=True, timeout=120, **self.popen_options())

    def refusal(self, *arguments):
        """The single line with which a command turns down its task."""
        result = self.run(*arguments)
        assert result.returncode == 1
        assert len(result.stderr.splitlines()) == 1, result.stderr
        return result.stderr

    def users(self):
        result = self.run("manage", "shell", "-v0", "-c", LIST_USERS)
        assert result.returncode == 0, result.stderr
        return result.stdout.split()

    def serve(self, *arguments):
        log = self.scratch / f"server-{len(self.servers)}.log"
        with log.open("w") as output:
            command = [sys.executable, "-c", self.prelude + MAIN, "--port", "0", *arguments]
            process = subprocess.Popen(
                command, stdout=output, stderr=subprocess.STDOUT, **self.popen_options()
            )
        self.servers.append(Server(process, log))
        return self.servers[-1]

    def postgres(self):
        pid_file = self.data / "postgresql" / "postmaster.pid"
        return psutil.Process(int(pid_file.read_text().split()[0]))

    def clean_up(self):
        for server in self.servers:
            server.stop()
        with suppress(OSError, psutil.NoSuchProcess):  # Left by a test that failed after a kill.
            self.postgres().send_signal(signal.SIGQUIT)


class Server:
    def __init__(self, process, log):
        self.process = process
        self.log = log

    @property
    def port(self):
        def announced():
            assert self.process.poll() is None, self.log.read_text()
            return re.search(r"Turfbook is at http://127\.0\.0\.1:(\d+)/", self.log.read_text())

        return int(wait_until(announced)[1])

    def request(self, path, body=None, **headers):
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=30)) as connection:
            connection.request("POST" if body else "GET", path, body, headers)
            response = connection.getresponse()
            return response.status, response.read(), response.headers

    def health(self):
        return json.loads(self.request("/healthz")[1])

    def sign_up(self, name):
        token = "t" * 32
        form = {"username": name, "password": "sump-water-9", "csrfmiddlewaretoken": token}
        headers = {
            "Cookie": f"csrftoken={token}",
            "Content-Type": "application/x-www-form-urlencoded",
        }
        assert self.request("/sign-up/", urlencode(form), **headers)[0] == 302

    def stop(self, number=signal.SIGTERM):
        self.process.send_signal(number)
        return self.process.wait(60)
