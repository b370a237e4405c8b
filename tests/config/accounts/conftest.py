import pytest

from tests.factories import UserFactory


@pytest.fixture
def keeper(db):
    """The site's administrator."""
    return UserFactory(username="keeper", is_staff=True)
