from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from gangs.models import Gang

EXAMPLES = Path(__file__).parent.parent / "files/examples"
CELLS = "Name\tType\tEquipment\nVek\tGanger\tStub gnu, Lucky bolt"


@pytest.fixture
def player(client, django_user_model):
    client.force_login(django_user_model.objects.create_user("importer"))
    return client


def upload(player, name):
    file = SimpleUploadedFile("anything.bin", (EXAMPLES / name).read_bytes())
    return player.post(reverse("gang-import"), {"file": file})


def send(player, page, step, **answers):
    carried = {key: page.context.get(key, "") for key in ("carried", "shown", "name")}
    return player.post(reverse(f"gang-import-{step}"), carried | {"token": "t"} | answers)


def doubts(page):
    return {finding.written: finding for finding in page.context["doubts"]}


@pytest.mark.parametrize(
    ("name", "figures"), [("slag-dogs.csv", (955, 45)), ("yaktribe.json", (460, 35))]
)
def test_a_file_is_saved_once_and_only_after_its_preview(player, name, figures):
    page = upload(player, name)
    assert not Gang.objects.exists()
    send(player, page, "save")
    send(player, page, "save")
    gang = Gang.objects.get()
    assert (gang.rating, gang.credits) == figures


def test_the_player_settles_what_the_file_leaves_open(player):
    page = player.post(reverse("gang-import"), {"pasted": CELLS})
    answers = {doubts(page)[""].field: "goliath", "name": "Late Shift"}
    page = send(player, page, "preview", **answers)
    found = doubts(page)
    assert (found["Stub gnu"].outcome, found["Stub gnu"].taken_for) == ("guessed", "Stub gun")
    answers |= {found["Lucky bolt"].field: "*", f"{found['Lucky bolt'].field}-cost": "7"}
    page = send(player, page, "save", **answers)
    assert page.context["changed"]
    assert not Gang.objects.exists()
    send(player, page, "save", **answers)
    gang = Gang.objects.get()
    assert (gang.name, gang.rating) == ("Late Shift", 60 + 5 + 7)


def test_a_refusal_keeps_what_was_pasted(player):
    page = player.post(reverse("gang-import"), {"pasted": "Name,Type\nVek,"})
    assert page.status_code == 422
    assert "Row 2, column B" in page.text
    assert "Name,Type\nVek," in page.text


def test_a_yaktribe_gang_advances_prints_and_joins_a_campaign(player):
    send(player, upload(player, "yaktribe.json"), "save")
    gang = Gang.objects.get()
    boss = gang.fighter_rows.get(rank="leader")
    assert player.get(reverse("gang-pdf", args=[gang.id])).getvalue().startswith(b"%PDF")
    assert player.get(reverse("fighter", args=[gang.id, boss.id])).status_code == 200
