"""The tracker through its addresses, in a campaign and in a skirmish."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from campaigns.battles.actions import battles, confirming, skirmishes
from campaigns.models import Battle, Draft, TapRecord
from campaigns.tracker import actions as tracker_actions
from gangs.actions import founding
from gangs.models import Event
from gangs.rules.problems import Impossible
from tests.campaigns.battles import id_of
from tests.campaigns.cast import make_campaign
from tests.campaigns.tracker.phones import Phone, finish, muster
from tests.cast import Player, call, eschers, post

pytestmark = pytest.mark.sqlite


@pytest.fixture
def draft(campaign, dogs, violets):
    return muster(dogs, violets, campaign_id=campaign.id)


def test_a_tap_sent_twice_counts_once_and_records_no_event(draft, owner):
    phone, events = Phone(owner, draft), Event.objects.count()
    for token in ("first", "first", "second"):
        phone.tap("flesh", "Brakk", "take", token=token)
    assert "2 Flesh Wounds" in phone.get().text
    assert Event.objects.count() == events


@pytest.mark.postgresql
def test_taps_from_two_phones_at_once_are_all_kept(transactional_db, draft, owner, rival):
    def roll(user):
        try:
            tracker_actions.tap(call=call(user), draft_id=draft.id, kind="roll", subject="D6")
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(roll, [owner, rival] * 6))
    assert [record.number for record in TapRecord.objects.all()] == list(range(1, 13))


def test_the_poll_sends_nothing_and_loads_no_fighter_until_something_happens(draft, owner, rival):
    mine, theirs = Phone(owner, draft), Phone(rival, draft)
    seen = theirs.get().context["stamp"]
    with CaptureQueriesContext(connection) as queries:
        assert theirs.get("poll", seen=seen).status_code == 204
    assert not any("gangs_fighter" in query["sql"] for query in queries)
    mine.tap("status", "Zoë", "pinned")
    assert "Zoë is Pinned" in theirs.get("poll", seen=seen).text


def test_a_tactics_card_is_secret_until_its_holder_plays_it(draft, owner, rival):
    mine, theirs = Phone(owner, draft), Phone(rival, draft)
    mine.tap("tactic", "0", card="<Last: Gasp>")
    assert "&lt;Last: Gasp&gt;" in mine.get().text
    assert theirs.tap("play", "0", "1").status_code == 403
    assert "Gasp" not in theirs.get().text
    mine.tap("play", "0", "1")
    assert "Slag Dogs played &lt;Last: Gasp&gt;" in theirs.get().text


@pytest.mark.parametrize("tap", ["", "status", "roll:D7:", "phase:\x00:end", "x" * 99 + "::"])
def test_a_garbled_tap_is_refused(draft, owner, tap):
    phone = Phone(owner, draft)
    assert post(phone.client, phone.url("tap"), tap=tap).status_code == 422
    assert not TapRecord.objects.exists()


def test_the_battles_link_leads_to_the_tracker_until_it_ends_and_again_once_reopened(draft, owner):
    phone, link = Phone(owner, draft), draft.get_absolute_url()
    assert phone.client.get(link).url == phone.url("tracker")
    assert phone.tap("end").url == phone.url("outcome")
    assert phone.client.get(link).url == phone.url("preview")
    assert "The battle has ended" in phone.tap("status", "Zoë", "out").text
    phone.tap("back", "1")
    assert phone.client.get(link).url == phone.url("tracker")


def test_two_of_ones_own_gangs_skirmish_and_take_no_captives(client, owner, dogs):
    own = eschers(owner)
    client.force_login(owner)
    post(client, reverse("gang-battles", args=[dogs.id]), rival=own.id)
    draft = muster(dogs, own)
    assert Draft.objects.count() == 1
    phone = Phone(owner, draft)
    for fighter in own.state.members:
        phone.tap("status", fighter.name, "out")
    phone.tap("credit", "Zoë", id_of("Brakk"))
    phone.tap("end")
    confirming.confirm_report(call=call(owner), draft_id=draft.id, seen=finish(draft, owner))
    assert dogs.fighter("Brakk").xp == 3  # For taking part, for Zoë, and for her rank.
    assert {fighter.status for fighter in own.state.members} == {"active"}


def test_another_players_gang_cannot_be_put_into_a_skirmish(owner, dogs, violets):
    violets.arrange(shared=True)
    with pytest.raises(Impossible, match="joins by its link"):
        muster(dogs, violets)


def test_a_guest_joins_by_the_link_and_both_must_confirm(owner, rival, dogs, violets):
    draft = muster(dogs)
    host, guest = Phone(owner, draft), Phone(rival, draft)
    link = host.get().context["link"]
    assert guest.get().status_code == 404
    host.tap("takedown", "Brakk", "leader")
    assert post(guest.client, link, gang_id=dogs.id).status_code == 404
    assert post(guest.client, link, gang_id=violets.id).url == guest.url("tracker")
    guest.tap("status", "Pup", "out")
    guest.tap("credit", "Pup", id_of("Zoë"))
    host.tap("end")
    seen = finish(draft, owner)
    with pytest.raises(Impossible, match="Violet Static must confirm"):
        battles.apply_report(call=call(owner), draft_id=draft.id)
    confirming.confirm_report(call=call(owner), draft_id=draft.id, seen=seen)
    assert not Battle.objects.exists()
    confirming.confirm_report(call=call(rival), draft_id=draft.id, seen=seen)
    assert (violets.fighter("Zoë").xp, dogs.fighter("Brakk").xp) == (2, 1)
    assert guest.get("poll")["HX-Redirect"] == draft.get_absolute_url()


def test_a_skirmish_takes_one_guest_of_its_own_ruleset_from_no_campaign(dogs, violets, stranger):
    draft = muster(dogs)

    def join(player):
        skirmishes.join(call=call(player.user), invitation=draft.invitation, gang_id=player.id)

    other_rules = Player(stranger, "Old Hands", ruleset="underhive")
    other_rules.hire("leader", "Ogg")
    other_rules.do(founding.finish_founding, override="A lone wolf")
    campaigner = eschers(stranger, "Campaigners")
    make_campaign(stranger, campaigner)
    for player, reason in ((other_rules, "same ruleset"), (campaigner, "Report its battles there")):
        with pytest.raises(Impossible, match=reason):
            join(player)
    join(violets)
    with pytest.raises(Impossible, match="no longer open"):
        join(eschers(stranger, "Latecomers"))
