from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connections
from django.db.models import F

from config.limits.counting import Exceeded, network, spend
from config.limits.models import Counter
from config.limits.table import DAY, HOUR, Limit

pytestmark = pytest.mark.sqlite

TRIES = Limit("tries", HOUR, per_address=3)


def allowed(who, limit=TRIES):
    try:
        spend(limit, who, limit.per_address, "from you")
    except Exceeded:
        return False
    return True


def test_an_allowance_runs_out_and_comes_back_and_old_counters_go(db):
    assert [allowed("Ash") for _ in range(4)] == [True, True, True, False]
    assert allowed("Brakk")
    Counter.objects.update(ends=F("ends") - timedelta(minutes=35))
    with pytest.raises(Exceeded, match=r"Too many tries from you\. Try again in 25 minutes\."):
        spend(TRIES, "Ash", 3, "from you")
    Counter.objects.update(ends=F("ends") - timedelta(minutes=25))
    assert allowed("Ash")
    assert [counter.used for counter in Counter.objects.all()] == [1]


def test_a_long_wait_is_told_in_hours():
    assert str(Exceeded(TRIES, "here", DAY - timedelta(minutes=5))).endswith("in 24 hours.")


def test_the_scale_stretches_every_limit_or_lifts_it(db, settings, django_assert_num_queries):
    settings.LIMIT_SCALE = 2
    assert sum(allowed("Ash") for _ in range(8)) == 6
    settings.LIMIT_SCALE = 0
    with django_assert_num_queries(0):
        assert allowed("Ash")


def test_requests_at_once_never_overspend(transactional_db):
    def rush(_):
        try:
            return sum(allowed("Ash", Limit("tries", HOUR, 25)) for _ in range(10))
        finally:
            connections.close_all()

    with ThreadPoolExecutor(4) as pool:
        assert sum(pool.map(rush, range(4))) == 25


def test_an_ipv6_subscriber_is_one_network(rf):
    expected = {
        "203.0.113.9": "203.0.113.9",
        "::ffff:203.0.113.9": "203.0.113.9",
        "2001:db8:0:1:aaaa::1": "2001:db8:0:1::",
        "2001:db8:0:2::1%eth0": "2001:db8:0:2::",
        "": None,
    }
    assert {each: network(rf.get("/", REMOTE_ADDR=each)) for each in expected} == expected
