import pytest

from tests.armoury.editing.desk import Desk


@pytest.fixture
def desk(client, arbiter):
    """An arbiter's house rules over Underhive."""
    return Desk(client, arbiter, "underhive")


@pytest.fixture
def blank(client, arbiter):
    return Desk(client, arbiter, "")
