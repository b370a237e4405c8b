from playwright.sync_api import expect

from tests.factories import PASSWORD, UserFactory


def test_an_administrator_looks_up_a_gang_and_suspends_its_owner(new_page, dogs):
    """`new_page` fails on anything that the CSP blocks."""
    UserFactory(username="keeper", is_staff=True)
    page = new_page()
    page.goto("/sign-in/?next=/site/")
    page.locator("[name=username]").fill("keeper")
    page.locator("[name=password]").fill(PASSWORD)
    page.keyboard.press("Enter")
    page.get_by_role("link", name="the admin").click()
    page.locator(".model-gang").get_by_role("link", name="Gangs").click()
    page.get_by_role("link", name="Slag Dogs").click()
    expect(page.locator(".field-credits")).to_contain_text("470")
    page.get_by_role("link", name="owner").click()
    page.set_viewport_size({"width": 390, "height": 800})
    page.get_by_label("Active").uncheck()
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator(".messagelist")).to_contain_text("changed successfully")
