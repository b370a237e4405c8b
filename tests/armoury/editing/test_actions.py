from django.contrib.auth.models import AnonymousUser
from django.test import Client
from django.urls import reverse

from armoury.models import RulesetVersion
from armoury.store import catalogue, shipped, versions
from armoury.validation import ruleset as validation
from tests.armoury.editing.desk import Desk


def test_a_draft_changes_nothing_until_it_is_published(desk):
    key = desk.house.key
    assert catalogue.find(desk.user, key) is None
    desk.press("publish")
    first = catalogue.find(desk.user, key)
    desk.save("basics", {"budget": 2000})
    assert catalogue.newer(first.version_id) is None
    desk.press("publish")
    second = catalogue.newer(first.version_id)
    assert (second.number, second.ruleset.budget) == (2, 2000)
    assert versions.ruleset(first.version_id).budget == 1500
    assert catalogue.offered(desk.user)[-1] == second


def test_going_back_to_old_rules_is_still_a_newer_version(desk):
    for budget in (1000, 2000, 1000):
        desk.save("basics", {"budget": budget})
        desk.press("publish")
    assert catalogue.find(desk.user, desk.house.key).number == 3
    assert "Nothing has changed" in desk.press("publish").text


def test_a_gap_in_a_table_is_kept_in_the_draft_and_refused_for_publishing(desk):
    desk.save("injuries", {"high": 25}, entry="out-cold")
    assert "Injury table: no row covers a roll of 26." in desk.read("section", "injuries")
    assert desk.press("publish").status_code == 422
    assert desk.house.published is None
    desk.save("injuries", {"name": "Rattled", "low": 26, "high": 26, "outcome": "none"}, entry="")
    assert desk.press("publish").status_code == 302
    assert desk.draft.campaign.injuries[2].name == "Rattled"


def test_a_missing_reference_names_its_entry_and_links_to_it(desk):
    desk.save("weapons", {"profiles-1-traits": "Shiny"}, entry="lasgun")
    page = desk.press("publish").text
    assert "Weapons › Lasgun: there is no trait “Shiny”." in page
    assert desk.url("entry", "weapons", entry="lasgun") in page


def test_discarding_goes_back_to_the_last_version_or_the_parent(desk):
    desk.save("basics", {"budget": 1})
    desk.press("discard")
    assert (desk.draft.name, desk.draft.budget) == ("Club rules", 1500)
    desk.save("basics", {"budget": 2})
    desk.press("publish")
    desk.save("basics", {"budget": 3})
    desk.press("discard")
    assert desk.draft.budget == 2


def test_sharing_opens_the_published_rules_to_anyone_with_the_link(desk, stranger):
    desk.press("publish")
    key, extend = desk.house.key, f"{reverse('house-rules')}?extend={desk.house.key}"
    other = Client()
    other.force_login(stranger)
    assert catalogue.find(stranger, key) is None
    assert other.get(extend).status_code == 404
    desk.press("share", shared="yes")
    assert catalogue.find(AnonymousUser(), key).ruleset.name == "Club rules"
    assert "Club rules" in other.get(extend).text
    assert key not in [edition.key for edition in catalogue.offered(stranger)]
    desk.press("share")
    assert catalogue.find(stranger, key) is None


def test_a_draft_takes_in_a_newer_parent_and_keeps_its_own_changes(desk):
    desk.press("publish")
    child = Desk(desk.client, desk.user, desk.house.key)
    child.save("basics", {"name": "Tuesdays", "budget": 900})
    child.save("prices", {"prices-stub-gun": 7}, house="goliath")
    child.remove("traits", "knockback")
    desk.save("basics", {"budget": 2000, "composition.max_champions": 4})
    ram = {"name": "Ram", "profiles-1-traits": "Melee, Knockback", "prices-goliath": 30}
    desk.save("weapons", ram, entry="")
    desk.press("publish")
    assert "Take in version 2" in child.read("ruleset")
    child.press("take-in")
    merged = validation.build(child.house.draft)
    assert (merged.name, merged.budget, merged.composition.max_champions) == ("Tuesdays", 900, 4)
    assert [merged.house["goliath"].prices[key] for key in ("stub-gun", "ram")] == [7, 30]
    assert merged.item["ram"].profiles[0].traits == ("Melee",)
    assert "no newer version" in child.press("take-in").text


def test_deleting_leaves_the_versions_that_gangs_may_have_pinned(desk):
    desk.press("publish")
    key, version_id = desk.house.key, desk.house.published_id
    desk.press("delete")
    assert catalogue.find(desk.user, key) is None
    assert catalogue.find(AnonymousUser(), version_id).ruleset.name == "Club rules"


def test_reading_the_catalogue_stores_nothing(stranger):
    RulesetVersion.objects.all().delete()
    edition = catalogue.find(stranger, "underhive")
    assert catalogue.find(stranger, edition.version_id) == edition
    assert [each.key for each in catalogue.offered(stranger)] == list(shipped.keys())
    assert not RulesetVersion.objects.exists()
    assert catalogue.pin(edition) == versions.current("underhive")


def test_a_draft_is_checked_once_until_it_changes(desk, monkeypatch):
    checked = []
    monkeypatch.setattr(validation, "build", lambda document: checked.append(document["budget"]))
    for _ in range(2):
        desk.read("ruleset")
    desk.save("basics", {"budget": 2000})
    desk.read("section", "houses")
    assert checked == [1500, 2000]
