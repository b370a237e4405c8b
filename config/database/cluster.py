"""One private PostgreSQL cluster: making it, starting it and stopping it."""

import shutil
import subprocess
import tempfile
import time
from pathlib import Path

import psutil

from config.database import programs
from config.errors import StartError

NAME = "turfbook"  # Of the database and of its owner.
PORT = 5432  # Only names the socket: nothing listens on the network.
SOCKET = f".s.PGSQL.{PORT}"
# Plain C would not fold the case of Cyrillic or accented names. macOS has only the second.
LOCALES = ("C.UTF-8", "en_US.UTF-8")
START_SECONDS = 120
ORPHAN_SECONDS = 15


class Cluster:
    def __init__(self, folder: Path, binaries: Path, *, durable: bool = True) -> None:
        self.folder = folder
        self.binaries = binaries
        self.durable = durable
        self.log = folder.with_suffix(".log")
        self._child: subprocess.Popen[str] | None = None

    def create(self) -> None:
        """Builds it aside and renames it, so that an interruption never leaves half a cluster."""
        prefix = f"{self.folder.name}-unfinished-"
        for abandoned in self.folder.parent.glob(f"{prefix}*"):
            shutil.rmtree(abandoned, ignore_errors=True)
        draft = Path(tempfile.mkdtemp(prefix=prefix, dir=self.folder.parent))
        try:
            self._initdb(draft)
            single_user: list[str | Path] = [self.binaries / "postgres", "--single"]
            single_user += ["-c", "exit_on_error=on", "postgres"]
            programs.run(single_user, draft, stdin=f"CREATE DATABASE {NAME}\n")
            draft.rename(self.folder)
        finally:
            shutil.rmtree(draft, ignore_errors=True)

    def _initdb(self, draft: Path) -> None:
        # No password, because the socket is inside a folder that only its owner can enter.
        command: list[str | Path] = [self.binaries / "initdb", f"--username={NAME}"]
        command += ["--encoding=UTF8", "--auth-local=trust", "--auth-host=reject"]
        command += [] if self.durable else ["--no-sync"]
        try:
            programs.run([*command, f"--locale={LOCALES[0]}"], draft)
        except StartError:
            programs.run([*command, f"--locale={LOCALES[1]}"], draft)

    def is_running(self) -> bool:
        """Whether the pid file names a live server of this very folder.

        PostgreSQL's own test is fooled by a zombie, a reused process id or a copied folder.
        """
        if self._child and self._child.poll() is None:
            return True
        try:
            server = psutil.Process(int(self._pid_file()[0]))
            if self._label() in server.cmdline():
                return True
            # Started by hand, with pg_ctl: a server works in its cluster's folder.
            return "postgres" in server.name() and self.folder.samefile(server.cwd())
        except (IndexError, ValueError, OSError, psutil.Error):
            return False

    def start(self) -> None:
        """Returns once it takes connections, whether it was stopped, running or killed."""
        began = time.monotonic()
        killed = bool(self._pid_file()) and not self.is_running()
        spawned = False
        while not (self.is_running() and self._is_ready()):
            waited = time.monotonic() - began
            if waited > START_SECONDS:
                raise StartError(f"PostgreSQL is taking too long to start: see {self.log}.")
            if not self.is_running():
                # A killed server's workers take a moment to go, and hold off a new one until then.
                if spawned and not (killed and waited < ORPHAN_SECONDS):
                    reason = programs.complaint(self.log.read_text(errors="replace")[-1000:])
                    raise StartError(f"PostgreSQL did not start (see {self.log}): {reason}")
                time.sleep(0.25 if spawned else 0)
                self._spawn()
                spawned = True
            time.sleep(0.02)

    def stop(self) -> None:
        if self._child and self._child.poll() is None and not self._is_ready():
            self._child.terminate()  # It may be too early for pg_ctl to find it.
        elif self.is_running():
            programs.run([self.binaries / "pg_ctl", "stop", "--mode=fast"], self.folder)
        if self._child:
            self._child.communicate()

    def _spawn(self) -> None:
        for stale in ("postmaster.pid", f"{SOCKET}.lock"):
            (self.folder / stale).unlink(missing_ok=True)
        # The socket's folder is relative, so the length of the cluster's path does not matter.
        settings = [self._label(), "--unix_socket_directories=.", "--listen_addresses="]
        settings += [f"--port={PORT}", "--log_checkpoints=off", "--jit=off"]
        # The default suits spinning disks, and reads a whole table to find a campaign's rows.
        settings += ["--random_page_cost=1.1"]
        settings += [] if self.durable else ["--fsync=off", "--full_page_writes=off"]
        self.log.touch(mode=0o600)
        with self.log.open("ab") as log:
            self._child = programs.spawn([self.binaries / "postgres", *settings], self.folder, log)

    def _label(self) -> str:
        """Marks the server's command line with its folder, by an identity that survives a move."""
        folder = self.folder.stat()
        return f"--cluster_name={NAME}-{folder.st_dev}-{folder.st_ino}"

    def _is_ready(self) -> bool:
        return self._pid_file()[7:8] == ["ready"]

    def _pid_file(self) -> list[str]:
        try:
            text = (self.folder / "postmaster.pid").read_text(errors="replace")
        except FileNotFoundError:
            return []
        return [line.strip() for line in text.splitlines()]
