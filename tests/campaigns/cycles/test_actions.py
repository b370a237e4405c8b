import threading

import pytest
from django.core.exceptions import PermissionDenied
from django.db import connection

from campaigns.models import Standing
from gangs.rules.problems import Impossible
from tests.campaigns.cast import make_campaign, start_cycle, take_back


def test_each_gang_draws_ten_credits_for_each_point_of_turf(campaign, arbiter, dogs, violets):
    dogs.arrange(turf_size=3)
    event = start_cycle(campaign, arbiter, 2)
    assert (dogs.gang.credits, violets.gang.credits) == (470 + 30, 600 + 10)
    assert "Slag Dogs drew 30 credits for Turf Size 3." in event.details
    assert event.shared


def test_a_stale_page_starts_no_second_cycle(campaign, arbiter, dogs):
    start_cycle(campaign, arbiter, 2)
    with pytest.raises(Impossible, match="Cycle 2 has already started"):
        start_cycle(campaign, arbiter, 2)
    campaign.refresh_from_db()
    assert (campaign.cycle, dogs.gang.credits) == (2, 480)


def test_a_deliberate_further_cycle_pays_again(campaign, arbiter, dogs):
    start_cycle(campaign, arbiter, 2)
    start_cycle(campaign, arbiter, 3)
    assert dogs.gang.credits == 490


def test_a_cycle_cannot_be_skipped(campaign, arbiter):
    with pytest.raises(Impossible, match="The next cycle is 2"):
        start_cycle(campaign, arbiter, 3)


def test_standings_are_kept_as_the_cycle_ended(campaign, arbiter, dogs):
    dogs.arrange(reputation=4, turf_size=2)
    start_cycle(campaign, arbiter, 2)
    dogs.arrange(reputation=9)
    kept = Standing.objects.get(cycle__number=1, membership__gang_id=dogs.id)
    assert (kept.reputation, kept.turf_size, kept.rating, kept.wealth) == (4, 2, 530, 1000)


def test_undoing_a_cycle_takes_its_income_back(campaign, arbiter, dogs):
    take_back(start_cycle(campaign, arbiter, 2), campaign, arbiter)
    assert (campaign.cycle, dogs.gang.credits) == (1, 470)
    start_cycle(campaign, arbiter, 2)
    assert dogs.gang.credits == 480


def test_income_can_wait_for_a_battle(arbiter, dogs):
    start_cycle(make_campaign(arbiter, dogs, income_after_battle=True), arbiter, 2)
    assert dogs.gang.credits == 470


def test_a_player_cannot_start_a_cycle(campaign, owner):
    with pytest.raises(PermissionDenied, match="Only an arbiter"):
        start_cycle(campaign, owner, 2)


def test_a_campaign_with_no_gangs_stays_in_its_first_cycle(arbiter):
    with pytest.raises(Impossible, match="No gang has joined"):
        start_cycle(make_campaign(arbiter), arbiter, 2)


@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
def test_two_requests_at_once_pay_once(campaign, arbiter, dogs):
    together, refused = threading.Barrier(2), []

    def start():
        together.wait()
        try:
            start_cycle(campaign, arbiter, 2)
        except Impossible as error:
            refused.append(error)
        finally:
            connection.close()

    threads = [threading.Thread(target=start) for _ in range(2)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert (len(refused), dogs.gang.credits) == (1, 480)
