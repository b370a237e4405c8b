import io

import msgspec
import openpyxl
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from armoury.editor import actions
from armoury.models import HouseRuleset
from armoury.store import catalogue

PIKE = "Name\tStr\tAmmo\tPrice\n<b>Pike</b>\t4\t4\t20"


@pytest.fixture
def house(client, owner):
    """Version 1 has a budget of 800, and the draft one of 700."""
    client.force_login(owner)
    house = actions.begin(owner, "Lean times", catalogue.find(owner, "underhive"))
    house = actions.save_draft(owner, house.id, house.draft | {"budget": 800}, house.revision)
    actions.publish(owner, house.id)
    return actions.save_draft(owner, house.id, house.draft | {"budget": 700}, house.revision)


def get(client, route, key, query=""):
    return client.get(reverse(route, args=[key]) + query)


def upload(client, data):
    return client.post(reverse("ruleset-upload"), {"file": SimpleUploadedFile("r.json", data)})


def send(client, house, **data):
    return client.post(reverse("ruleset-bulk", args=[house.id]), data)


def draft(house):
    return HouseRuleset.objects.get(id=house.id).drafted()


def test_anyone_reads_how_a_shipped_ruleset_differs(client, db):
    assert "How it differs from Underhive" in get(client, "ruleset-differences", "gang-war").text
    assert "stands by itself" in get(client, "ruleset-differences", "underhive").text


def test_only_the_owner_sees_the_draft_and_others_need_it_shared(client, house, stranger):
    assert "700 credits" in get(client, "ruleset-differences", house.key).text
    assert get(client, "ruleset-download", house.key).json()["ruleset"]["budget"] == 800
    assert get(client, "ruleset-download", house.key, "?draft").json()["ruleset"]["budget"] == 700
    client.force_login(stranger)
    assert get(client, "ruleset-differences", house.key).status_code == 404
    assert get(client, "ruleset-download", house.key).status_code == 404
    actions.share(house.owner, house.id, shared=True)
    assert "800 credits" in get(client, "ruleset-differences", house.key).text
    assert get(client, "ruleset-download", house.key, "?draft").json()["ruleset"]["budget"] == 800


def test_a_download_uploads_to_the_same_rules_where_the_original_is_unknown(client, house, rival):
    original = catalogue.find(house.owner, house.key).ruleset
    data = get(client, "ruleset-download", house.key).content
    house.delete()
    client.force_login(rival)
    assert upload(client, data).status_code == 302
    copy = HouseRuleset.objects.get(owner=rival)
    arrived = catalogue.find(rival, copy.key).ruleset
    assert msgspec.structs.replace(arrived, key=original.key) == original
    assert (copy.parent.key, copy.shared) == ("underhive", False)


def test_a_file_never_gives_away_a_private_parent(client, house, owner, rival):
    parent = catalogue.find(owner, house.key)
    child = actions.begin(owner, "Leaner", parent)
    data = get(client, "ruleset-download", child.key).content
    assert parent.version_id.encode() not in data
    client.force_login(rival)
    upload(client, data)
    assert HouseRuleset.objects.get(owner=rival).parent is None


def test_a_refused_upload_names_the_entry_and_leaves_nothing(client, house):
    whole = get(client, "ruleset-download", house.key).json()
    whole["ruleset"]["campaign"]["injuries"].pop()
    response = upload(client, msgspec.json.encode(whole))
    assert response.status_code == 422
    assert "campaign &gt; injuries: no row covers a roll of 66" in response.text
    assert HouseRuleset.objects.count() == 1


def test_a_spreadsheet_is_saved_only_after_its_preview_and_only_once(client, house):
    preview = send(client, house, pasted=PIKE)
    assert "<td>&lt;b&gt;Pike&lt;/b&gt;</td>" in preview.text
    assert draft(house) == house.drafted()
    for _ in range(2):
        assert send(client, house, previewed=preview.context["previewed"]).status_code == 302
    assert draft(house).items[-1].profiles[0].values == {"strength": "4", "ammo": "4+"}
    assert len(draft(house).items) == len(house.drafted().items) + 1


def test_a_stale_or_altered_preview_is_not_saved(client, house):
    previewed = send(client, house, pasted=PIKE).context["previewed"]
    assert "damaged" in send(client, house, previewed=previewed + "x").text
    house = actions.save_draft(house.owner, house.id, house.draft | {"budget": 5}, house.revision)
    assert "draft has changed" in send(client, house, previewed=previewed).text
    assert draft(house) == house.drafted()


def test_a_fault_keeps_what_was_pasted(client, house):
    response = send(client, house, pasted="Name,AP,Price\nPike,-1,lots")
    assert response.status_code == 422
    assert "Row 2, column C (Price)" in response.text
    assert "Pike,-1,lots</textarea>" in response.text


def test_the_template_loads_again_as_no_change(client, house):
    data = get(client, "ruleset-template", house.id).content
    assert openpyxl.load_workbook(io.BytesIO(data)).sheetnames == ["Fighter types", "Weapons"]
    assert "nothing to save" in send(client, house, file=SimpleUploadedFile("t.xlsx", data)).text
    assert get(client, "ruleset-template", house.id, "?csv=weapons").text[1:].startswith("Name,")
