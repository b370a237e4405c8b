from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.checks import check_usable
from tests.cast import PASSWORD
from tests.gangs.printing import paper


def test_a_phone_picks_a_fighter_sees_the_preview_and_opens_the_pdf(new_page, dogs):
    page, address = new_page(360), reverse("gang-print", args=[dogs.id])
    page.goto(f"{reverse('sign-in')}?next={address}")
    page.fill("[name=username]", "owner")
    page.fill("[name=password]", PASSWORD)
    page.press("[name=password]", "Enter")
    summary = page.locator(".press-bar p")
    expect(summary).to_have_text("6 fighters · 3 pages")

    page.get_by_label("Pick fighters").check()
    page.get_by_label("Hask").check()
    page.get_by_label("Large").check()
    page.get_by_label("Gang roster").uncheck()
    expect(summary).to_have_text("1 fighter · 2 pages", timeout=15_000)
    first = page.get_by_alt_text("Page 1 of the PDF")
    assert first.evaluate("img => img.decode().then(() => img.naturalWidth > img.naturalHeight)")
    check_usable(page)

    with page.expect_request("**/cards.pdf?*") as asked:
        page.get_by_role("button", name="Open the PDF").click()
    [card] = paper.cards(page.request.get(asked.value.url).body(), paper.LARGE)
    assert paper.letters(card).startswith("Hask")

    again = page.context.new_page()
    again.goto(address)
    expect(again.get_by_label("Large")).to_be_checked()
    expect(again.get_by_label("Every fighter")).to_be_checked()
