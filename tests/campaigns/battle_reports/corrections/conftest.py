import pytest

from gangs.ledger import audit
from gangs.models import Gang
from tests.campaigns.cast import make_campaign


@pytest.fixture(autouse=True)
def _clean_audit(db):
    yield
    assert [line for gang in Gang.objects.all() for line in audit.differences(gang)] == []


@pytest.fixture
def short(arbiter, dogs, violets):
    """Its second cycle is the Apotheosis."""
    return make_campaign(arbiter, dogs, violets, cycle_count=2)
