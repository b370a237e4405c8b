import pytest
from django.contrib.auth.models import User

from armoury.editor import actions as editing
from armoury.models import HouseRuleset
from armoury.store import catalogue
from campaigns.membership.actions import membership
from campaigns.models import Campaign
from campaigns.setup.actions import archiving, setup
from config.accounts.delete_account import delete_account
from gangs.models import Event, Fighter, Gang
from tests.campaigns.cast import act, fight, make_campaign, start_cycle
from tests.campaigns.deals import assert_clean, propose
from tests.cast import PASSWORD, Player

pytestmark = pytest.mark.sqlite


def arbiters(campaign):
    return [row.user for row in campaign.arbiters.all()]


def test_it_takes_the_password(client, dogs):
    client.force_login(dogs.user)
    assert client.post("/account/delete/", {"password": "a guess"}).status_code == 422
    assert Gang.objects.exists()
    page = client.post("/account/delete/", {"password": PASSWORD}, follow=True)
    assert "Your account has been deleted." in page.text
    assert [model.objects.count() for model in (User, Gang, Event)] == [0, 0, 0]


def test_the_campaign_plays_on_with_its_captives_home_and_a_new_arbiter(client, dogs, violets):
    campaign = make_campaign(dogs.user, dogs, violets)
    fight(campaign, dogs, violets, captive="Quill Wren")
    propose(campaign, dogs, violets, pays=5)
    assert Fighter.objects.filter(status="captured").exists()
    delete_account(dogs.user)
    assert not Fighter.objects.filter(status="captured").exists()
    assert (arbiters(campaign), campaign.offers.get().status) == ([violets.user], "withdrawn")
    start_cycle(campaign, violets.user, 2)
    assert_clean()
    client.force_login(violets.user)
    for page in (campaign, campaign.battles.get()):
        assert "Slag Dogs" in client.get(page.get_absolute_url()).text


def test_another_arbiter_carries_on_alone(arbiter, stranger, dogs):
    campaign = make_campaign(arbiter, dogs)
    act(setup.add_arbiter, campaign, arbiter, username="stranger")
    delete_account(arbiter)
    assert arbiters(campaign) == [stranger]


def test_an_archived_campaign_passes_on_too(dogs, violets):
    campaign = make_campaign(dogs.user, dogs, violets)
    act(archiving.archive, campaign, dogs.user)
    delete_account(dogs.user)
    assert arbiters(campaign) == [violets.user]


def test_with_no_players_a_campaign_is_archived_or_if_nobody_joined_deleted(dogs, violets):
    make_campaign(dogs.user, dogs, name="Solitaire")
    deserted = make_campaign(dogs.user, violets, name="Deserted")
    act(membership.leave, deserted, violets.user, gang_id=violets.id)
    delete_account(dogs.user)
    assert list(Campaign.objects.values_list("name", "stage")) == [("Deserted", "archived")]
    assert_clean()


def test_house_rules_go_but_a_pinned_version_stays(client, owner, rival):
    house = editing.begin(owner, "Club rules", catalogue.find(owner, "gang-war"))
    editing.publish(owner, house.id)
    editing.share(owner, house.id, shared=True)
    guest = Player(rival, ruleset=house.key)
    delete_account(owner)
    guest.hire("juve", "Pup")
    client.force_login(rival)
    assert "Club rules" in client.get(guest.gang.get_absolute_url()).text
    assert not HouseRuleset.objects.exists()
