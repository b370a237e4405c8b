from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.checks import check_usable
from tests.browser.in_place import sign_in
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


def test_changed_cards_can_be_printed_again_after_going_back_or_on_a_later_visit(new_page, dogs):
    page, address = new_page(390), reverse("gang-print", args=[dogs.id])
    sign_in(page, dogs.user)
    page.request.get(reverse("gang-pdf", args=[dogs.id]))
    dogs.arrange("Hask", xp=3)
    summary = page.locator(".press-bar p")

    def choose_changed():
        page.goto(address)
        with page.expect_response(lambda reply: reply.request.method == "POST"):
            page.get_by_label("Changed since").check()

    choose_changed()
    expect(summary).to_contain_text("1 fighter ")
    page.get_by_role("button", name="Browser view").click()  # Headless Chromium shows no PDF.
    page.wait_for_url("**/print/view/*")
    page.go_back()
    expect(summary).to_contain_text("1 fighter ")
    with page.expect_request("**/cards.pdf?*") as asked:
        page.get_by_role("button", name="Open the PDF").click()
    [card] = paper.cards(page.request.get(asked.value.url).body())
    assert paper.letters(card).startswith("Hask")

    choose_changed()
    expect(summary).to_contain_text("0 fighters")
    page.get_by_role("link", name="Print the last cards again").click()
    expect(summary).to_contain_text("1 fighter ")
    page.get_by_role("link", name="Leave them out").click()
    expect(summary).to_contain_text("0 fighters")
