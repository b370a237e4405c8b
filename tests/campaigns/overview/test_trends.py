import pytest

from campaigns.membership.actions import membership
from campaigns.models import Membership
from campaigns.overview.selectors import chart, current_standings, league, trends
from tests.campaigns.cast import act, join, start_cycle

MIDDLE = (chart.LEFT + chart.RIGHT) // 2


def lines(campaign):
    """Each line's name, and where its points are across the chart."""
    campaign.refresh_from_db()
    drawn = trends.draw(campaign, league.current(campaign, current_standings.lines(campaign)))
    return {t.name: [int(x) for x in t.line[1:].split()[::2]] for t in drawn.charts[1].traces}


@pytest.fixture
def left(campaign, arbiter, dogs):
    """Slag Dogs have played two cycles and gone."""
    start_cycle(campaign, arbiter, 2)
    start_cycle(campaign, arbiter, 3)
    act(membership.leave, campaign, dogs.user, gang_id=dogs.id)
    return campaign


def test_a_gang_that_left_stays_for_its_cycles(left):
    assert list(lines(left).items()) == [
        ("Violet Static", [chart.LEFT, MIDDLE, chart.RIGHT]),
        ("Slag Dogs (left)", [chart.LEFT, MIDDLE]),
    ]


def test_so_does_one_that_is_then_deleted(left, dogs):
    Membership.objects.filter(gang=dogs.id).update(gang=None)
    assert lines(left)["Slag Dogs (left)"] == [chart.LEFT, MIDDLE]


def test_one_that_comes_back_has_one_line(left, dogs):
    join(left, dogs)
    whole = [chart.LEFT, MIDDLE, chart.RIGHT]
    assert lines(left) == {"Slag Dogs": whole, "Violet Static": whole}
