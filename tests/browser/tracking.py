"""Steps for a phone at the battle tracker."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.cast import PASSWORD


def phone(new_page, username, url, **options):
    page = new_page(width=390, **options)
    page.goto(f"/sign-in/?next={url}")
    page.locator("[name=username]").fill(username)
    page.locator("[name=password]").fill(PASSWORD)
    page.keyboard.press("Enter")
    return page


def press(where, name):
    where.get_by_role("button", name=name, exact=True).click()


def row(page, name):
    return page.locator(".fighter > details > summary", has_text=name)


def sheet(page, name):
    row(page, name).click()
    return page.get_by_role("region", name=name, exact=True)


def mark(page, name, *buttons):
    """Opens a fighter's sheet, presses these and shuts it."""
    opened = sheet(page, name)
    for button in buttons:
        press(opened, button)
    press(opened, "Close")


def take_out(page, name, *, by):
    mark(page, name, "Out of Action", by)


def end_battle(page):
    page.locator("#more > summary").click()
    press(page.locator("#more"), "End the battle")


def settle(page):
    """A tap shows before the server has it. This waits until each is counted or refused."""
    page.wait_for_function("() => window.taps && !taps.waiting().length")


@contextmanager
def offline(page):
    """On leaving, the phone reconnects and sends its taps."""
    expect(page.locator("#tracker")).to_be_visible()
    page.wait_for_load_state()
    settle(page)
    page.context.set_offline(True)
    yield
    page.context.set_offline(False)
    settle(page)


def not_counted(page):
    """The list items of this phone's refused taps."""
    return page.locator("#kept li")
