"""The tracker's page under battle rules that bring no script of their own."""

from django.urls import reverse
from playwright.sync_api import expect

from armoury.store import versions
from gangs.models import Gang
from tests.browser.tracking import phone, press
from tests.campaigns.battle_rules.test_second_game import ruleset  # noqa: F401
from tests.campaigns.cast import make_campaign
from tests.campaigns.tracker.phones import muster


def test_a_tap_reaches_the_other_phone_as_it_types(new_page, arbiter, dogs, violets, ruleset):  # noqa: F811
    campaign = make_campaign(arbiter, dogs, violets)
    Gang.objects.update(version_id=versions.store(ruleset))
    draft = muster(dogs, violets, campaign_id=campaign.id)
    address = reverse("battle-tracker", args=[draft.id])
    one, two = phone(new_page, "owner", address), phone(new_page, "rival", address)
    two.locator("#tactics > summary").click()
    card = two.get_by_label("A card drawn by Slag Dogs")
    card.fill("High No")

    press(one.get_by_role("listitem").filter(has_text="Brakk"), "Step out")
    for page in (one, two):
        expect(page.locator("#crews")).to_contain_text("Brakk (seen)")
    expect(card).to_have_value("High No")
    expect(card).to_be_focused()
