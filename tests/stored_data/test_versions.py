"""Stored ruleset versions, and the totals that follow from them."""

import pytest

from armoury.editor import documents
from armoury.models import RulesetVersion, random_id
from armoury.schema import upgrades
from armoury.store import catalogue, family, shipped, versions
from gangs.ledger import totals
from gangs.models import Gang
from tests import house_rules
from tests.cast import Player

pytestmark = pytest.mark.sqlite

NOTICE = "There is a newer version"


def pinned_to(player, document):
    """As an older or newer release would have left the site: with only its own version stored."""
    today = player.gang.version
    row = RulesetVersion.objects.create(
        id=random_id(), key=today.key, number=today.number + 1, name=today.name, document=document
    )
    Gang.objects.filter(id=player.id).update(version=row)
    today.delete()
    return row.id


def page(client, player):
    client.force_login(player.user)
    return client.get(player.gang.get_absolute_url())


def spelt_out(**changes):
    return documents.in_full(shipped.load("gang-war")) | changes


def test_the_same_rules_in_another_encoding_are_not_out_of_date(client, dogs, rival):
    version_id = pinned_to(dogs, spelt_out())
    assert NOTICE not in page(client, dogs).text
    assert catalogue.newer(version_id) is None
    assert "gang-war" not in [each.key for each in family.destinations(dogs.user, version_id)]
    # So a new gang can join an old campaign without moving.
    assert Player(rival).gang.version_id == versions.current("gang-war") == version_id


def test_other_rules_are(client, dogs, rival):
    version_id = pinned_to(dogs, spelt_out(budget=999))
    assert NOTICE in page(client, dogs).text
    assert Player(rival).gang.version_id != version_id


def test_house_rules_that_were_changed_back_are_not(client, owner):
    key = house_rules.publish(owner, budget=1100).key
    player = Player(owner, ruleset=key)
    house_rules.revise(owner, key, budget=1200)
    assert NOTICE in page(client, player).text
    house_rules.revise(owner, key, budget=1100)
    assert NOTICE not in page(client, player).text


@pytest.mark.parametrize("later", [{"schema": 99}, {"added_later": 1}])
def test_a_newer_version_is_said_to_be_so(client, dogs, later):
    pinned_to(dogs, spelt_out(**later))
    reply = page(client, dogs)
    assert (reply.status_code, "saved by a newer Turfbook" in reply.text) == (503, True)


def test_totals_are_recomputed_once_after_an_upgrade(dogs, add_step, django_assert_num_queries):
    before = dogs.gang
    Gang.objects.update(rating=7, wealth=7, chores=["stale"], notables=[{}], overrides=[{}])
    with django_assert_num_queries(1):
        totals.recompute_stale()

    add_step(upgrades.RULESET, lambda ruleset: ruleset)
    totals.recompute_stale()
    gang = dogs.gang
    assert (gang.rating, gang.wealth, gang.overrides) == (530, 1000, [])
    assert (gang.chores, gang.notables) == (before.chores, before.notables)
    assert gang.touched == before.touched
    with django_assert_num_queries(1):
        totals.recompute_stale()


def test_one_unreadable_gang_does_not_hold_up_the_rest(dogs, violets, caplog):
    Gang.objects.update(rating=7, derived_by="")
    Gang.objects.filter(id=dogs.id).update(house="none")
    totals.recompute_stale()
    assert (dogs.gang.rating, violets.gang.rating) == (7, 400)
    assert dogs.id in caplog.text
