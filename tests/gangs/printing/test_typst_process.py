import pytest

from benchmarks.printing import twelve_cards
from gangs.printing.typst_process import PROCESS


def test_printing_goes_on_after_the_typesetter_ends_or_fails():
    twelve_cards(1)
    first = PROCESS.process
    first.stdin.close()  # As when its server is killed.
    assert first.wait(timeout=30) == 0
    first.stdout.close()
    PROCESS.process = None
    with pytest.raises(RuntimeError, match="typesetter stopped"):
        PROCESS.run("pdf", [{}])
    assert twelve_cards(2).startswith(b"%PDF")
    PROCESS.process.kill()
    assert twelve_cards(3).startswith(b"%PDF")
