from playwright.sync_api import expect


def test_weapons_are_filtered_sorted_and_compared_on_a_phone_without_javascript(new_page):
    page = new_page(360, java_script_enabled=False)
    page.goto("/armoury/gang-war/weapons/")
    page.get_by_text("Ruleset:").click()
    page.get_by_role("link", name="Underhive").click()
    page.get_by_label("Compare Lasgun").check()
    page.get_by_label("Kind").select_option("Pistols")
    page.get_by_role("button", name="Filter").click()
    page.get_by_role("button", name="Str").click()
    expect(page.locator("tbody .name a").first).to_have_text("Plasma pistol")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.get_by_label("Compare Plasma pistol").check()
    page.get_by_role("button", name="Compare the ticked").click()
    expect(page.locator(".compared thead")).to_contain_text("Plasma pistol")
    expect(page.locator(".compared thead")).to_contain_text("Lasgun")
