from playwright.sync_api import expect


def test_a_newcomer_signs_up_from_the_sign_in_page_and_arrives_where_they_were_going(new_page):
    page = new_page(width=360)
    page.goto("/sign-in/?next=/healthz")
    page.get_by_role("link", name="Create an account").click()
    page.get_by_label("Name").fill("Brakk")
    page.get_by_label("Password").fill("sump-water-9")
    page.get_by_label("Password").press("Enter")
    expect(page).to_have_url("/healthz")
