import pytest
from django.contrib.auth.models import User

from tests.cast import PASSWORD


@pytest.fixture
def keeper(db):
    """The site's administrator."""
    return User.objects.create_user("keeper", password=PASSWORD, is_staff=True)
