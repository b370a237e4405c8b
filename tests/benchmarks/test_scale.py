import random

import pytest

from benchmarks import club, scale
from benchmarks.scale.copies import multiply, recording
from benchmarks.scale.gauge import Cost, cost
from benchmarks.scale.requests import Ask
from benchmarks.timing import Table
from benchmarks.visitor import Visitor
from gangs.ledger import audit
from gangs.models import Gang


@pytest.mark.postgresql
def test_copies_pass_the_audit_and_a_request_counts_the_rows_that_it_reads(dogs):
    with recording() as batch:
        player = club.goliaths(3, random.Random(1))
    multiply(batch, 2)
    gangs = Gang.objects.exclude(id=dogs.id)
    assert len({gang.owner_id for gang in gangs}) == 3
    assert [audit.differences(gang) for gang in gangs] == [[], [], []]
    visitor = Visitor(player.user)
    found = cost(Ask("Gang", lambda: visitor.get(f"/gangs/{player.gang_id}/")), runs=1)
    assert found.queries == 8
    assert found.rows >= 3 + 9  # Its fighters and their items.


def test_growth_beyond_what_is_allowed_is_a_miss():
    def missed(now, times):
        row = scale.compared(Ask("Page", None), now, Cost(8, 1000, 10_000, 1), times)
        return Table(scale.HEADINGS, [row]).missed

    assert not missed(Cost(8, 10_000, 100_000, 99), 10)
    for worse in (Cost(9, 1000, 10_000, 1), Cost(8, 2000, 10_000, 1), Cost(8, 1000, 20_000, 1)):
        assert missed(worse, 1)
