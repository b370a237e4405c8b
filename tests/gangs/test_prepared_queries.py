import re

import pytest
from django.db.models import Count, F

from gangs.actions import buying
from gangs.models import Fighter, Gang
from gangs.prepared_queries import fetch, prepared
from tests.campaigns.cast import fight, make_campaign

pytestmark = pytest.mark.sqlite


@pytest.fixture(params=[True, False], ids=["prepared", "plain"])
def either_way(request, settings):
    settings.PREPARED_QUERIES = request.param


def gangs(*ids):
    found = Gang.objects.filter(id__in=ids).select_related("owner").defer("story").order_by("name")
    return found.annotate(size=Count("fighter_rows"))


def fighters(gang_id, least):
    found = Fighter.objects.filter(gang_id__in=[gang_id], value__gte=least).order_by("name")
    return found.annotate(since=F("gang__touched")).values_list("since", "profile", "critical")


def described(gang):
    fields = {name: value for name, value in vars(gang).items() if name != "_state"}
    return fields, gang.owner.date_joined, gang._state.adding, gang._state.db


@pytest.mark.usefixtures("either_way")
def test_it_gives_the_models_that_the_orm_does(dogs, violets, django_assert_num_queries):
    query = prepared(gangs)
    for ids in ([dogs.id], [violets.id], [violets.id, dogs.id]):
        expected = [described(gang) for gang in gangs(*ids)]
        with django_assert_num_queries(1):
            assert [described(gang) for gang in query(*ids)] == expected
        assert len(expected) == len(ids)


@pytest.mark.usefixtures("either_way")
def test_it_gives_the_values_that_the_orm_does(dogs):
    query = prepared(fighters)
    assert query(dogs.id, 60) == list(fighters(dogs.id, 60))
    assert [len(query(dogs.id, least)) for least in (0, 60, 1000)] == [6, 5, 0]


@pytest.mark.parametrize("text", [None, "' OR ''='", "<argument 1>", "%s"])
@pytest.mark.usefixtures("either_way")
def test_an_argument_is_only_ever_a_value(dogs, text):
    assert prepared(fighters)(text, 0) == []


def test_a_query_that_alters_its_argument_is_refused(db):
    with pytest.raises(TypeError, match="did not reach the query unchanged"):
        prepared(lambda name: Gang.objects.filter(name=f"The {name}"))("Slag Dogs")


@pytest.mark.postgresql
def test_postgresql_keeps_the_plan(dogs):
    query = prepared(fighters)
    assert [len(query(dogs.id, 0)) for _ in range(4)] == [6] * 4
    assert fetch("SELECT 1 FROM pg_prepared_statements WHERE statement LIKE %s", ['%"since"%'])


@pytest.mark.usefixtures("either_way")
def test_none_does_not_match_an_empty_column(dogs):
    assert prepared(lambda captor: Fighter.objects.filter(captor_id=captor))(None) == []


def test_an_action_uses_the_plain_orm(dogs, monkeypatch):
    monkeypatch.delattr("gangs.prepared_queries._Statement.run")
    dogs.do(buying.buy, item="stub-gun")
    assert dogs.gang.credits == 470 - 5


def test_the_pages_are_the_same_without_it(client, settings, monkeypatch, arbiter, dogs, violets):
    campaign = make_campaign(arbiter, dogs, violets, public=True)
    fight(campaign, dogs, violets, captive="Quill Wren")

    def pages():
        client.logout()
        for user in (None, dogs.user, arbiter):
            if user:
                client.force_login(user)
            for page in (campaign, dogs.gang, violets.gang):
                reply = client.get(page.get_absolute_url())
                assert reply.status_code == 200
                yield re.sub(r'token" value="[^"]*"', "", reply.text)

    usual = list(pages())
    settings.PREPARED_QUERIES = False
    monkeypatch.delattr("gangs.prepared_queries._Statement.run")
    assert list(pages()) == usual
