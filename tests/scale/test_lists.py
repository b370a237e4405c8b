"""A list that can grow without end is shown a page at a time, and all of it can be reached."""

import copy

from django.urls import reverse

from campaigns.models import Arbiter, Battle, Campaign, Capture, Offer, Side
from campaigns.offers import actions as offer_actions
from gangs.actions import departures, hiring
from gangs.ledger import undo
from gangs.models import Gang, new_id
from tests.campaigns.cast import act, fight, make_campaign
from tests.cast import Player, call


def copies(row, count, **values):
    made = [copy.copy(row) for _ in range(count)]
    for each in made:
        vars(each).update(values, id=new_id())
    return type(row).objects.bulk_create(made)


def pages(client, url, shown, **query):
    """How many things each page shows, following its link to the next."""
    counts = []
    while True:
        reply = client.get(url, query | {"page": len(counts) + 1})
        counts.append(len(shown(reply.context)))
        if f"page={len(counts) + 1}" not in reply.text:
            return counts


def test_the_front_page_begins_each_list(client, campaign, dogs, owner, arbiter):
    copies(dogs.gang, 24)
    copies(dogs.gang, 1, archived=True)
    copies(make_campaign(arbiter, public=True), 25)
    Arbiter.objects.bulk_create(Arbiter(campaign=c, user=owner) for c in copies(campaign, 24))
    client.force_login(owner)
    reply = client.get("/")
    lists = ("gangs", "campaigns", "public")
    assert [len(reply.context[name]) for name in lists] == [24, 24, 12]
    assert all(f'href="?show={name}"' in reply.text for name in lists)
    seen = [pages(client, "/", lambda context: context["page"], show=name) for name in lists]
    assert seen == [[24, 2], [24, 1], [24, 2]]
    assert len(client.get("/?show=gangs&page=2").context["archived"]) == 1
    client.logout()
    assert "Public campaigns" in client.get("/?show=gangs&page=x").text
    assert pages(client, "/", lambda context: context["page"], show="public") == [24, 2]


def test_an_offer_to_a_gang_beyond_the_front_page_still_waits_there(
    client, campaign, dogs, violets, owner
):
    act(
        offer_actions.make_offer,
        campaign,
        violets.user,
        proposer_id=violets.id,
        recipient_id=dogs.id,
        wants=1,
    )
    copies(dogs.gang, 24, chores=[])
    client.force_login(owner)
    reply = client.get("/")
    assert dogs.gang not in [gang for gang, _ in reply.context["gangs"]]
    assert "Violet Static has made you an offer." in reply.text


def test_the_api_lists_public_and_own_campaigns_once_each(client, campaign, owner, arbiter):
    copies(make_campaign(owner, public=True), 200)
    make_campaign(arbiter, name="Not theirs")
    client.force_login(owner)
    replies = [client.get(reverse("api:campaigns"), {"page": n}).json() for n in (1, 2)]
    assert [bool(reply["next"]) for reply in replies] == [True, False]
    expected = Campaign.objects.exclude(name="Not theirs").order_by("-created", "id")
    assert [row["id"] for reply in replies for row in reply["items"]] == [c.id for c in expected]


def test_an_invitation_pages_a_players_gangs_with_the_free_ones_first(
    client, campaign, dogs, owner
):
    copies(Player(owner, "Lone Curs").gang, 11)
    dogs.hire("ganger", "Newest")
    client.force_login(owner)
    url = campaign.invitations.get().get_absolute_url()
    assert pages(client, url, lambda context: context["ready"]) == [12, 0]
    assert "Slag Dogs is already in Dust Falls." in client.get(url, {"page": 2}).text


def test_past_offers_captives_and_skirmishes_are_paged(client, campaign, dogs, violets, owner):
    parties = {"proposer_id": dogs.id, "recipient_id": violets.id}
    act(offer_actions.make_offer, campaign, owner, pays=1, **parties)
    copies(Offer.objects.get(), 21, status="declined")
    fight(campaign, violets, dogs, captive="Tusk Pup")
    copies(Capture.objects.get(), 22, ending="released")
    lone, side = Player(owner, "Lone Curs"), Side.objects.first()
    for battle in copies(Battle.objects.get(), 23, campaign_id=None, cycle_id=None):
        Side.objects.create(
            battle=battle, gang_id=lone.id, position=0, result=side.result, held_field=True
        )
    client.force_login(owner)
    for route, key, shown, last in (
        ("offers", campaign.id, lambda context: context["closed"], 1),
        ("captives", campaign.id, lambda context: context["past"], 2),
        ("gang-battles", lone.id, lambda context: context["battles"]["applied"], 3),
    ):
        assert pages(client, reverse(route, args=[key]), shown) == [20, last]


def test_the_roll_of_the_fallen_is_paged(client, dogs, owner):
    dogs.do(departures.kill, fighter_id=dogs.fighter("Pup").id)
    *_, last = copies(dogs.fighter("Pup"), 12, name="Cur")
    client.force_login(owner)
    url = dogs.gang.get_absolute_url()
    assert pages(client, url, lambda context: context["sheet"].former) == [12, 1]
    assert "Bring back" in client.get(reverse("fighter", args=[dogs.id, last.id])).text


def test_a_gang_shows_its_latest_overrides_and_its_history_has_them_all(client, dogs, owner):
    Gang.objects.filter(id=dogs.id).update(credits=0)
    notes = [f"Loan {number}" for number in range(11)]
    for note in notes:
        last = dogs.do(hiring.hire, override=note, fighter_type="juve")

    def shown():
        return [each["override"] for each in dogs.gang.overrides]

    assert shown() == notes[1:]
    client.force_login(owner)
    history = client.get(reverse("gang-history", args=[dogs.id]), {"kind": "overrides"})
    assert [entry.event.override for entry in history.context["page"]] == notes[::-1]
    undone = undo.undo(call=call(owner), ref=last.ref)
    assert shown() == notes[:-1]
    undo.undo(call=call(owner), ref=undone.ref)
    assert shown() == notes[1:]
