"""Makes every polite request to stop unwind the program, as Ctrl-C does."""

import signal
from types import FrameType


def interrupt_on_termination() -> None:
    # SIGINT is listed because a shell starts background jobs with it ignored.
    numbers = [signal.SIGINT, signal.SIGTERM]
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # nohup
        numbers.append(signal.SIGHUP)
    for number in numbers:
        signal.signal(number, _interrupt)


def _interrupt(number: int, frame: FrameType | None) -> None:
    raise KeyboardInterrupt
