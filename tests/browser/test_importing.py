"""Importing a file that needs the player's help."""

import pytest
from playwright.sync_api import expect

from gangs.actions import buying
from tests.browser.checks import check_usable
from tests.browser.in_place import settle
from tests.cast import PASSWORD, make_user

CELLS = (
    "Gang,Ruleset,House,Name,Type,Equipment\n"
    'Łysi,gang-war,Goliath,Łukasz,Leader,"Inferno Pistol, Lasgun (Hotshot las pack)"\n'
    ",,,Vek,Specialist,Inferno Pistol + 2 stub guns\n"
)


def importing(page, username):
    page.goto("/gangs/import/")
    page.locator("[name=username]").fill(username)
    page.locator("[name=password]").fill(PASSWORD)
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Import a gang")).to_be_visible()
    return page


@pytest.mark.parametrize("width", [390, 1280])
def test_a_polish_list_with_an_unknown_weapon(new_page, width):
    make_user("importer")
    page = importing(new_page(width), "importer")
    file = {"name": "gang.csv", "mimeType": "text/csv", "buffer": CELLS.encode("cp1250")}
    page.get_by_label("Choose a file").set_input_files(file)
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_text("is read as Windows-1252")).to_be_visible()
    page.get_by_label("Encoding").select_option("Windows-1250")
    expect(page.get_by_label("Gang name")).to_have_value("Łysi")
    settle(page)
    page.get_by_label("Item “Inferno Pistol”", exact=True).select_option("*weapon")
    page.get_by_label("Str", exact=True).fill("8")
    page.get_by_label("Traits").fill("Melta")
    page.get_by_role("button", name="Update the preview").click()
    expect(page.get_by_label("Str", exact=True)).to_have_value("8")
    check_usable(page)
    page.get_by_role("button", name="Save the gang").click()
    for name in ("Łukasz", "Vek"):
        expect(page.locator(".card", has_text=name)).to_contain_text("Melta")
    expect(page.locator("#bar")).to_contain_text("to do")


def test_wealth_shows_on_a_phone(new_page, dogs):
    dogs.do(buying.buy, "Looted", item="heavy-stubber", fighter_id=dogs.fighter("Tusk").id)
    dogs.arrange(credits=1250)
    page = importing(new_page(390), "owner")
    page.goto(dogs.gang.get_absolute_url())
    expect(page.locator("#bar").get_by_text("Wealth")).to_be_in_viewport(ratio=1)
    page.get_by_text("1 overridden").click()
    check_usable(page)
