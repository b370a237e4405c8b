from django.urls import reverse
from playwright.sync_api import expect

from gangs.actions.custom import grant_skill
from tests.browser.checks import check_usable
from tests.campaigns.cast import fight, make_campaign, start_cycle
from tests.campaigns.turf import grant
from tests.cast import PASSWORD
from tests.gangs.actions.test_effects import injure


def sign_in(page, path, username):
    page.goto(f"{reverse('sign-in')}?next={path}")
    page.locator("[name=username]").fill(username)
    page.locator("[name=password]").fill(PASSWORD)
    page.keyboard.press("Enter")
    page.wait_for_url(f"**{path}")


def press(page, button, confirmation):
    page.get_by_role("button", name=button).click()
    expect(page.locator("#notice")).to_contain_text(confirmation)


def test_a_player_takes_their_post_battle_actions_on_a_phone(new_page, arbiter, dogs, violets):
    campaign = make_campaign(arbiter, dogs, violets)
    for key in ("mine-workings", "friendly-doc", "chem-pit", "gambling-den", "settlement"):
        grant(campaign, dogs, key)
    dogs.do(grant_skill, override="A gift", fighter_id=dogs.fighter("Hask").id, name="savvy-trader")
    fight(campaign, dogs, violets, captive="Quill Wren")
    injure(dogs, "Dreg", 61)
    start_cycle(campaign, arbiter, 2)
    page = new_page(width=360)
    sign_in(page, f"/gangs/{dogs.id}/", "owner")
    page.get_by_role("link", name="Use them").click()
    expect(page.get_by_role("heading", name="Escort Dreg to the Doc")).to_be_visible()
    check_usable(page)

    page.get_by_label("The Doc's fee").fill("4")
    press(page, "Take to the Doc", "30 credits (10 off for the Friendly Doc)")
    mine = page.get_by_role("region", name="Mine Workings")
    mine.get_by_label("Takings").first.fill("9")
    press(page, "Work the Mine Workings", "cannot show 9")
    mine.get_by_label("Takings").first.fill("5")
    press(page, "Work the Mine Workings", "paid Slag Dogs 50 credits")
    page.get_by_label("Availability roll").fill("6")
    press(page, "Roll for availability", "Hask found goods up to Rare (8)")

    page.get_by_role("link", name="Go to the Trading Post").click()
    page.get_by_role("link", name="Basic weapons").click()
    page.get_by_label("Use Hask's discount").check()
    press(page, "Buy 55: Boltgun", "35 credits, with Hask's discount")


def test_an_arbiter_grants_invents_and_moves_territories(new_page, arbiter, dogs, violets):
    campaign = make_campaign(arbiter, dogs, violets)
    page = new_page(width=360)
    sign_in(page, f"/campaigns/{campaign.id}/turf/", "arbiter")
    page.get_by_label("If rolled").fill("42")
    press(page, "Grant it", "Slag Dogs was granted the Drinking Hole")
    page.get_by_text("Change hands").click()
    page.get_by_label("New holder").select_option(label="Violet Static")
    press(page, "Hand it over", "Slag Dogs lost the Drinking Hole to Violet Static")
    page.get_by_text("Add a territory of your own").click()
    page.get_by_label("Name").fill("Sump Still")
    page.get_by_label("Dice for more credits").fill("D3x10")
    check_usable(page)
    page.get_by_label("Held by").select_option(label="Nobody")
    press(page, "Add it", "The Sump Still is on the map, unclaimed")
    press(page, "Remove it", "struck off the map")
