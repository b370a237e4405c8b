from django.urls import reverse

from campaigns.models import Battle, Territory
from campaigns.setup.actions import archiving
from campaigns.territories import actions as territory_actions
from gangs.actions import details
from tests.campaigns.cast import act, fight, start_cycle
from tests.campaigns.turf import by_arbiter, grant
from tests.cast import post


def grant_all(campaign, player):
    return {
        kind.key: grant(campaign, player, kind.key) for kind in campaign.ruleset.turf.territories
    }


def test_territories_cost_the_gang_page_no_query(
    client, campaign, dogs, django_assert_max_num_queries
):
    grant_all(campaign, dogs)
    client.force_login(dogs.user)
    with django_assert_max_num_queries(8):
        assert "Spore Cave" in client.get(reverse("gang", args=[dogs.id])).text
    assert "Spore Cave" in client.get(reverse("gang-print-view", args=[dogs.id])).text


def test_each_role_is_shown_only_its_own_forms(client, campaign, arbiter, dogs, violets, stranger):
    grant_all(campaign, dogs)
    start_cycle(campaign, arbiter, 2)
    url, seen = reverse("turf", args=[campaign.id]), {}
    for user in (dogs.user, violets.user, arbiter):
        client.force_login(user)
        page = client.get(url).text
        seen[user.username] = ("Work the Chem-pit" in page, "Grant a territory" in page)
    assert seen == {"owner": (True, False), "rival": (False, False), "arbiter": (False, True)}
    client.force_login(stranger)
    assert client.get(url).status_code == 404


def test_work_posted_from_the_post_battle_page_returns_there(client, campaign, arbiter, dogs):
    mine = grant(campaign, dogs, "mine-workings")
    start_cycle(campaign, arbiter, 2)
    client.force_login(dogs.user)
    here = reverse("post-battle", args=[dogs.id])
    assert "Work the Mine Workings" in client.get(here).text
    sent = {"territory_id": mine, "worker_ids": ["", dogs.fighter("Tusk").id], "roll-shift-2-1": 5}
    reply = post(client, reverse("territory-work", args=[dogs.id]), next=here, **sent)
    assert (reply.url, dogs.gang.credits) == (here, 530)
    assert "Work the Mine Workings" not in client.get(here).text


def test_a_gang_on_its_own_has_a_post_battle_page(client, dogs):
    dogs.arrange("Brakk", has_action=True)
    client.force_login(dogs.user)
    assert "Who works the turf" in client.get(reverse("post-battle", args=[dogs.id])).text


def test_bad_dice_for_an_arbiters_territory_keep_what_was_typed(client, campaign, arbiter):
    client.force_login(arbiter)
    reply = post(client, reverse("territory-invent", args=[campaign.id]), name="Still", takings="x")
    assert (reply.status_code, Territory.objects.count()) == (422, 0)
    assert 'value="Still"' in reply.text


def test_an_arbiters_words_stay_text(client, campaign, dogs):
    by_arbiter(campaign, territory_actions.invent, name="<i>Still", text="<i>Hot", gang_id=dogs.id)
    client.force_login(dogs.user)
    for url in (reverse("turf", args=[campaign.id]), reverse("gang", args=[dogs.id])):
        page = client.get(url).text
        assert "&lt;i&gt;Hot" in page
        assert "<i>Still" not in page


def test_unspent_actions_lead_to_the_post_battle_page(client, campaign, dogs, violets):
    fight(campaign, dogs, violets)
    client.force_login(dogs.user)
    link = f'href="{reverse("post-battle", args=[dogs.id])}"'
    for url in ("/", Battle.objects.get().get_absolute_url(), dogs.gang.get_absolute_url()):
        assert link in client.get(url).text


def test_an_archive_shows_the_turf_as_it_ended(client, campaign, arbiter, dogs, violets):
    grant(campaign, dogs, "drinking-hole")
    dogs.arrange(turf_size=3, reputation=2)
    act(archiving.archive, campaign, arbiter)
    dogs.arrange(turf_size=9, reputation=7)
    dogs.do(details.describe_gang, name="Gone Quiet", colour="#123456", story="", shared=False)
    client.force_login(violets.user)
    page = client.get(reverse("turf", args=[campaign.id]))
    first = page.context["holdings"][0]
    assert (first["gang"].name, first["gang"].turf_size) == ("Slag Dogs", 3)
    assert first["income"].credits == 30 + 20
    assert "Gone Quiet" not in page.text
