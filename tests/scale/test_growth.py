"""The rest of a campaign costs a request nothing that it does not show."""

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from campaigns.membership.actions import membership
from campaigns.models import Draft
from campaigns.territories import actions as territory_actions
from config.accounts.forms import registered_name
from gangs.actions import by_hand
from gangs.ledger import dependence, undo
from gangs.roster import load_all
from tests.campaigns.cast import act, fight, join, take_back
from tests.cast import Player, call
from tests.factories import UserFactory


def queries(work):
    with CaptureQueriesContext(connection) as made:
        work()
        return len(made)


def test_more_gangs_cost_no_more_queries(client, campaign, arbiter, dogs, rival):
    client.force_login(arbiter)
    routes = ("campaign-feed", "cycle-next", "turf", "campaign-members", "fixtures", "captives")

    def counts():
        found = {r: queries(lambda r=r: client.get(reverse(r, args=[campaign.id]))) for r in routes}
        gangs = [place.gang for place in campaign.memberships.all()]
        return found | {"rosters": queries(lambda: load_all(gangs, arbiter.pk))}

    few = counts()
    for number in range(3):
        join(campaign, Player(rival, f"Gang {number}"))
    assert counts() == few
    assert few["rosters"] == 5


def test_rosters_loaded_together_are_those_loaded_alone(campaign, arbiter, dogs, violets, owner):
    act(territory_actions.grant, campaign, arbiter, key="workshop", gang_id=dogs.id)
    fight(campaign, violets, dogs, captive="Tusk Pup")
    players = (dogs, violets, Player(owner, "Lone Curs"))
    together = load_all([player.gang for player in players], owner.pk)
    assert [roster.sheet() for roster in together] == [player.sheet for player in players]
    assert [len(roster.captives) for roster in together] == [0, 1, 0]
    assert [bool(roster.campaign) for roster in together] == [True, True, False]


def test_leaving_locks_only_the_gangs_that_share_a_captive(campaign, arbiter, dogs, violets, rival):
    bystander = Player(rival, "Bystanders")
    join(campaign, bystander)
    fight(campaign, violets, dogs, captive="Tusk Pup")
    for leaver in (dogs, violets):
        with CaptureQueriesContext(connection) as made:
            event = act(membership.leave, campaign, arbiter, gang_id=leaver.id)
        assert set(event.rosters) == {dogs.id, violets.id}
        assert not [query for query in made if bystander.id in query["sql"]]
        take_back(event, campaign, arbiter)


def test_undoing_a_gangs_own_event_reads_no_other_gangs(campaign, dogs, violets, monkeypatch):
    own = dogs.do(by_hand.adjust_gang, credits=5, reason="A tip")
    violets.do(by_hand.adjust_gang, credits=5, reason="A tip")
    read, claims = [], dependence.claims
    monkeypatch.setattr(dependence, "claims", lambda event: read.append(event) or claims(event))
    assert dependence.together(own) == read == [own]


def test_the_turf_page_lists_the_gangs_no_more_often_for_more_territory(
    client, campaign, arbiter, dogs, violets
):
    client.force_login(arbiter)
    for key in ("workshop", "settlement"):
        act(territory_actions.grant, campaign, arbiter, key=key, gang_id=dogs.id)
        page = client.get(reverse("turf", args=[campaign.id])).text
        assert page.count(f'<option value="{violets.id}"') == 3  # To grant, move and invent.


def test_a_name_is_found_in_any_case_by_an_index(db):
    UserFactory(username="Ёжик_Ash")
    with CaptureQueriesContext(connection) as made:
        assert registered_name("ёЖИК_aSH") == "Ёжик_Ash"
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SET LOCAL enable_seqscan = off")
            cursor.execute(f"EXPLAIN {made[0]['sql']}")
            assert "user_by_username" in str(cursor.fetchall())


def test_an_applied_report_is_passed_over_until_it_is_undone(campaign, arbiter, dogs, violets):
    fight(campaign, dogs, violets)
    draft = Draft.objects.get()
    assert (draft.settled_by_id, Draft.objects.unapplied().count()) == (draft.id, 0)
    undone = undo.undo(call=call(arbiter), ref=draft.event_ref)
    assert list(Draft.objects.unfinished()) == [draft]
    undo.undo(call=call(arbiter), ref=undone.ref)
    assert not Draft.objects.unapplied()
