import pytest

from armoury.store import versions


@pytest.fixture
def add_step():
    """`add_step(chain, step)` plays a later release, until the test ends."""
    added = []

    def add(chain, step):
        chain.steps.append(step)
        added.append(chain)
        versions.ruleset.cache_clear()

    yield add
    for chain in added:
        chain.steps.pop()
    versions.ruleset.cache_clear()
