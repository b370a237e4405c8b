"""What a route's roles do not settle: how much each reader sees, and who brings a gang back."""

import pytest
from django.urls import reverse

from gangs.models import Event
from tests.campaigns.deals import newcomer
from tests.permissions import scenes
from tests.permissions.rows import ARBITER, OWNER, RIVAL, SIGNED_OUT, STRANGER

pytestmark = pytest.mark.django_db

INCOME = "Nightshades drew"


@pytest.mark.parametrize(
    ("role", "scene", "told"),
    [
        (SIGNED_OUT, None, False),
        (STRANGER, None, False),
        (STRANGER, scenes.public, True),
        (RIVAL, None, True),
        (OWNER, scenes.archived, True),
    ],
)
def test_a_shared_gangs_history_does_not_open_up_its_campaign(world, role, scene, told):
    world = world.given(scenes.shared, scene)
    page = world.send(role, "GET", reverse("gang-history", args=[world.gang.id])).text
    assert "Cycle 2 started" in page
    assert (INCOME in page, "Quill" in page) == (told, told)


@pytest.mark.parametrize(("role", "told"), [(STRANGER, False), (RIVAL, True), (ARBITER, True)])
def test_nor_does_the_page_that_undoes_an_event(world, role, told):
    address = reverse("undo", args=[world.names["cycle"]])
    page = world.given(scenes.shared).send(role, "GET", address).text
    assert "Cycle 2 started" in page
    assert (INCOME in page) == told


def test_an_offers_terms_are_kept_from_other_players(world):
    third, offers = newcomer(world.campaign).user, reverse("offers", args=[world.campaign.id])
    assert "Hush money" in world.send(RIVAL, "GET", offers).text
    world.client.cookies.clear()
    world.client.force_login(third)
    page = world.client.get(offers)
    assert (page.status_code, "Hush money" in page.text) == (200, False)


@pytest.mark.parametrize("kind", ["leave", "battle"])
def test_an_arbiter_cannot_undo_a_players_departure_that_freed_a_captive(world, kind):
    world = world.given(scenes.rival_left)
    also = " ".join(Event.objects.filter(kind="leave").values_list("ref", flat=True))
    address = reverse("undo", args=[Event.objects.get(kind=kind).ref])
    response = world.send(ARBITER, "POST", address, {"also": also})
    assert response.wrote == []
    assert "cannot be undone" in response.text
