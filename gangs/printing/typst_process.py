"""Hands jobs to one typesetter, a process that ends when printing stops.

Typst never gives back the memory that it takes, which a server would otherwise keep for good.
"""

import atexit
import pickle
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import Literal

PROGRAM = Path(__file__).with_name("typesetter.py")

Output = Literal["pdf", "png", "faces"]
Inputs = dict[str, str]


class TypstProcess:
    def __init__(self) -> None:
        self.process: subprocess.Popen[bytes] | None = None
        self._turn = threading.Lock()

    def run(self, output: Output, batches: list[Inputs]) -> list[bytes]:
        """One PDF of all the batches, a PNG of each page, or each batch's cards as JSON."""
        with self._turn:
            if self.process:
                with suppress(RuntimeError):  # It may have ended since its last job.
                    return self._ask(self.process, (output, batches))
            command = [sys.executable, "-P", str(PROGRAM)]
            self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            return self._ask(self.process, (output, batches))

    def stop(self) -> None:
        if process := self.process:
            self.process = None
            process.kill()
            process.communicate()

    def _ask(self, process: subprocess.Popen[bytes], job: object) -> list[bytes]:
        assert process.stdin
        assert process.stdout
        try:
            pickle.dump(job, process.stdin)
            process.stdin.flush()
            results: list[bytes] = pickle.load(process.stdout)
        except BaseException as error:
            self.stop()  # Or the next job would be handed this one's answer.
            if isinstance(error, OSError | EOFError | pickle.UnpicklingError):
                raise RuntimeError("The typesetter stopped. Standard error says why.") from error
            raise
        return results


PROCESS = TypstProcess()
atexit.register(PROCESS.stop)
