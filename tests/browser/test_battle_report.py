from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.campaigns.cast import make_campaign
from tests.cast import PASSWORD


def check_page(page, heading):
    expect(page.locator("[aria-current=step]")).to_have_text(heading)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    found = Axe().run(page)
    assert not found.violations_count, found.generate_report()


def test_a_battle_is_reported_on_a_phone_with_real_dice(new_page, arbiter, dogs, violets):
    campaign = make_campaign(arbiter, dogs, violets)
    page = new_page(width=360)
    page.goto(f"/campaigns/{campaign.id}/battles/new/")
    page.locator("[name=username]").fill("owner")
    page.locator("[name=password]").fill(PASSWORD)
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Choose the crews").click()
    check_page(page, "Crews")
    page.get_by_label("Pup").uncheck()
    page.get_by_role("button", name="Next: the outcome").click()

    check_page(page, "Outcome")
    page.get_by_role("group", name="Who won?").get_by_label("Slag Dogs").check()
    page.get_by_role("group", name="Who held the field?").get_by_label("Slag Dogs").check()
    for name in ("Zoë", "Wren"):
        fighter = page.get_by_role("group", name=name)
        fighter.get_by_label("Out of action").check()
        fighter.get_by_label("Taken out by").select_option(label="Brakk")
    page.get_by_label("Credits").first.fill("40")
    page.get_by_role("button", name="Next: the dice").click()

    check_page(page, "Dice")
    page.get_by_label("Zoë's lasting injury").fill("17")
    page.get_by_label("Wren's lasting injury").fill("12")
    page.get_by_label("Capture roll").fill("11")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("a D66 cannot show 17")
    page.get_by_label("Zoë's lasting injury").fill("52")
    page.keyboard.press("Enter")
    page.get_by_label("The captive drawn").fill("2")
    page.get_by_role("button", name="Use my dice").click()

    check_page(page, "Preview")
    expect(page.get_by_text("Slag Dogs captured Wren")).to_be_visible()
    page.get_by_role("button", name="Apply the report").dblclick()
    expect(page.get_by_role("heading", level=1)).to_have_text("Slag Dogs beat Violet Static")
    assert (dogs.gang.credits, dogs.fighter("Brakk").xp, dogs.fighter("Pup").xp) == (510, 4, 0)
    assert violets.fighter("Wren").status == "captured"
