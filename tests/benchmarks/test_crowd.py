from urllib.parse import urlsplit

import pytest
from django.conf import settings
from django.db import connection
from django.db.models import F

from benchmarks import faults, load, start  # noqa: F401 (so that they at least import)
from benchmarks.crowd import servers, traffic
from benchmarks.crowd.checks import AtLeast, Books
from campaigns.models import Side
from gangs.models import Event, Gang


def counted(figures):
    return [figure.value for figure in figures.values()]


@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
def test_every_move_is_made_over_http_and_the_checks_notice_damage():
    clubs, books = traffic.found_clubs(gangs=2, campaigns=1), Books.open()
    url = urlsplit(settings.DATABASE_URL)._replace(path=f"/{connection.settings_dict['NAME']}")
    with servers.serving(1, {"DATABASE_URL": url.geturl()}) as running:
        one, other, arbiter = traffic.sign_in(clubs, running, books.record)
        for move in (one.buy, one.sell, one.offer, other.answer, one.report, arbiter.start_cycle):
            move()
        other.buy()
        other.undo_in(other.gang_id, "buy")
        other.poll()
        other.poll()
    assert books.record.exchanges[-1].status == 204
    assert counted(books.done()) == [2, 1, 1, 1, 1, 1, 1, 3]  # Each sends their first twice.
    assert counted(books.faults()) == [0, 0, 0, 0]

    Event.objects.filter(kind="sell").update(token="another")
    Side.objects.filter(position=0).delete()
    Gang.objects.filter(id=one.gang_id).update(credits=F("credits") + 1)
    assert all(figure.missed for figure in books.faults().values())


def test_too_little_done_is_a_miss():
    assert [(str(f), f.missed) for f in (AtLeast(5, 5), AtLeast(4, 5))] == [
        ("5 / 5", False),
        ("4 < 5", True),
    ]
