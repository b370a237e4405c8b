from playwright.sync_api import expect

from tests.browser.checks import check_usable


def test_the_chart_follows_the_questions_without_a_page_load(new_page):
    page = new_page(width=360)
    page.goto("/")
    page.get_by_role("link", name="Odds", exact=True).click()
    page.wait_for_load_state()
    page.evaluate("window.stayed = true")
    out = page.get_by_role("row", name="Out of action")

    page.get_by_label("Weapon", exact=True).select_option(label="Lasgun")
    expect(out).to_contain_text("4.6%")
    page.get_by_label("Aimed").check()
    expect(out).to_contain_text("5.8%")
    page.get_by_label("Attack", exact=True).select_option(label="Close combat")
    page.get_by_label("Charging").check()
    expect(page.get_by_text("2 attack dice")).to_be_visible()

    assert page.evaluate("window.stayed")
    check_usable(page)
    page.reload()
    expect(page.get_by_label("Charging")).to_be_checked()


def test_the_header_follows_the_ruleset_that_is_chosen(new_page):
    page = new_page(width=360)
    page.goto("/odds/")
    page.get_by_label("Ruleset").focus()
    page.get_by_label("Ruleset").select_option("underhive")
    rules = page.get_by_role("link", name="Rules", exact=True)
    expect(rules).to_have_attribute("href", "/reference/underhive/")
    expect(page.get_by_label("Ruleset")).to_be_focused()
    page.reload()
    expect(page.get_by_label("Ruleset")).to_have_value("underhive")
