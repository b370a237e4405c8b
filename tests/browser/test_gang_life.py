from playwright.sync_api import expect

from tests.browser.checks import check_usable
from tests.cast import PASSWORD


def sign_in(page, gang_id):
    page.goto(f"/gangs/{gang_id}/settings/")
    page.locator("[name=username]").fill("owner")
    page.locator("[name=password]").fill(PASSWORD)
    page.keyboard.press("Enter")
    page.get_by_role("link", name="← Slag Dogs").click()
    page.wait_for_load_state()


def check_page(page, heading):
    expect(page.get_by_role("heading", name=heading).first).to_be_visible()
    check_usable(page)


def press(page, name):
    page.get_by_role("button", name=name).click()


def test_an_advancement_takes_two_clicks_and_no_page_load(new_page, dogs):
    dogs.arrange("Hask", xp=7)
    page = new_page(color_scheme="dark")
    sign_in(page, dogs.id)
    page.evaluate("window.samePage = true")
    card = page.locator(".card", has_text="Hask")

    card.get_by_role("link", name="Advance").click()
    page.get_by_role("button", name="Movement").dblclick()

    expect(card).to_contain_text("+1 Movement")
    assert page.evaluate("window.samePage")
    assert (dogs.stat("Hask", "M"), dogs.fighter("Hask").xp) == ('5"', 0)
    check_page(page, "Hask")

    page.get_by_role("link", name="History").click()
    check_page(page, "History")
    page.go_back()
    expect(card).to_contain_text("+1 Movement")

    page.get_by_role("link", name="History").click()
    press(page, "Undo: Hired Hask")
    check_page(page, "Undo this?")
    press(page, "Undo all")
    expect(page.locator("#notice")).to_contain_text("Undid")
    assert "Hask" not in [card.name for card in dogs.sheet.cards]


def test_a_rule_is_bent_and_a_fighter_buried_on_a_phone(new_page, dogs):
    page = new_page(width=360)
    sign_in(page, dogs.id)
    panel, notice = page.locator("#panel"), page.locator("#notice")
    card = page.locator(".card", has_text="Pup")

    card.get_by_role("link", name="Equip").click()
    panel.locator("#buy-krumper-rivet-cannon").click()
    expect(page.get_by_role("button", name="Do it anyway")).to_be_in_viewport(ratio=1)
    check_page(page, "Pup")
    page.get_by_label("Why it is allowed").fill("A prize")
    press(page, "Do it anyway")
    expect(page.locator("#holdings")).to_contain_text("A prize")

    page.go_back()
    expect(panel).to_be_hidden()
    card.get_by_role("link", name="Pup").click()
    check_page(page, "Characteristics")
    press(page, "Kill")
    expect(notice).to_contain_text("went to the stash")
    assert dogs.gang.rating == 530 - 25
    press(page, "Undo")
    expect(notice).to_contain_text("Undid")
    assert dogs.item("krumper-rivet-cannon").fighter_id == dogs.fighter("Pup").id
