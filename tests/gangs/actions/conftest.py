from contextlib import contextmanager

import pytest

from gangs.models import Event
from tests.cast import Player


@pytest.fixture
def new(owner):
    """A Goliath gang still being founded, with nobody in it."""
    return Player(owner)


@pytest.fixture
def refused():
    """Expects an error that names its cause, and that nothing changes."""

    @contextmanager
    def expect(player, error, cause):
        before = player.state, Event.objects.count()
        with pytest.raises(error, match=cause):
            yield
        assert (player.state, Event.objects.count()) == before

    return expect
