"""Chromium, with what iOS 15.0 lacks renamed or deleted, so that only the fallbacks are left."""

import re

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from campaigns.battles.actions import drafts
from tests.browser import tracking
from tests.browser.checks import check_usable
from tests.browser.in_place import settle, sign_in
from tests.campaigns.cast import make_campaign
from tests.cast import call
from tests.compatibility import newer

NEWER = newer.names()
UNKNOWN_CSS = re.compile(
    "|".join(
        [
            rf"(?<=:)(?:{'|'.join(NEWER['selectors'])})(?![\w-])",
            rf"(?<![\w-])(?:{'|'.join(NEWER['types'])})(?=\()",
            rf"(?<=[\s{{])(?:{'|'.join(NEWER['properties'])})(?=: )",
            r"(?<=\d)dvh|\banywhere\b|\bsafe |\bfrom(?= currentColor)|(?<=\()width(?= [<>])",
        ]
    )
)
UNKNOWN_HTML = re.compile(r"(?<= )popover\b")
# Playwright's own scripts run in the page too, so only what the site might reach for is deleted.
FORGET = """
delete AbortSignal.timeout;
delete Element.prototype.checkVisibility;
delete HTMLDetailsElement.prototype.name;
delete HTMLFormElement.prototype.requestSubmit;
for (const name of ["popover", "showPopover", "hidePopover"]) delete HTMLElement.prototype[name];
for (const name of ["findLast", "toSorted", "toReversed"]) delete Array.prototype[name];
Object.defineProperty(SubmitEvent.prototype, "submitter", { get: () => null });
"""


@pytest.fixture
def old_page(new_page):
    def age(route):
        unknown = {"stylesheet": UNKNOWN_CSS, "document": UNKNOWN_HTML}
        if not (pattern := unknown.get(route.request.resource_type)):
            return route.continue_()
        reply = route.fetch(max_redirects=0)
        return route.fulfill(response=reply, body=pattern.sub(r"x\g<0>", reply.text()))

    def open_page(width=390, **options):
        page = new_page(width, **options)
        page.add_init_script(FORGET)
        page.route("**/*", age)
        return page

    return open_page


@pytest.mark.parametrize(
    ("scheme", "paper", "other"),
    [
        ("light", "rgb(235, 233, 227)", "rgb(17, 19, 21)"),
        ("dark", "rgb(17, 19, 21)", "rgb(235, 233, 227)"),
    ],
)
def test_both_themes_can_be_read(old_page, scheme, paper, other):
    page = old_page(color_scheme=scheme)
    page.goto("/")
    expect(page.locator("body")).to_have_css("background-color", paper)
    check_usable(page)
    page.get_by_label("Switch between dark and light").click()
    expect(page.locator("body")).to_have_css("background-color", other)
    page.emulate_media(media="print")
    expect(page.locator("body")).to_have_css("color", "rgb(23, 25, 28)")


def test_a_phone_equips_a_fighter_reads_a_rule_and_picks_a_card_to_print(old_page, dogs):
    page = old_page()
    sign_in(page, dogs.user)
    page.goto(dogs.gang.get_absolute_url())
    expect(page.get_by_role("link", name="Settings")).to_be_in_viewport()
    expect(page.get_by_role("button", name="More")).to_be_hidden()
    expect(page.locator("#panel header")).to_be_hidden()
    card = page.locator(".card", has_text="Tusk")

    card.get_by_role("link", name="Equip").click()
    page.locator("#buy-frag-grenade").click()
    expect(card).to_contain_text("Frag grenade")
    settle(page)
    check_usable(page)
    page.get_by_role("link", name="Close").click()
    expect(page.locator("#panel header")).to_be_hidden()

    card.get_by_role("link", name="Blast").first.click()
    expect(page.locator("#tip")).to_be_in_viewport(ratio=1)
    page.get_by_role("heading", level=1).click()
    expect(page.locator("#tip")).to_be_hidden()

    page.goto(reverse("gang-print", args=[dogs.id]))
    page.get_by_label("Pick fighters").check()
    page.get_by_label("Tusk").check()
    expect(page.locator(".press-bar p")).to_contain_text("1 fighter ")


def test_a_phone_tracks_a_battle(old_page, arbiter, dogs, violets):
    campaign = make_campaign(arbiter, dogs, violets)
    ids = [dogs.id, violets.id]
    draft = drafts.start_report(call=call(dogs.user), campaign_id=campaign.id, gang_ids=ids)
    page = old_page()
    sign_in(page, dogs.user)
    page.goto(reverse("battle-crews", args=[draft.id]))
    page.get_by_role("button", name="Track this battle").click()
    page.get_by_role("button", name="Priority to Slag Dogs").click()
    expect(page.locator("[aria-current=step]")).to_have_text("Action")
    tracking.take_out(page, "Wren", by="Brakk")
    tracking.settle(page)
    expect(page.locator(".latest")).to_contain_text("Brakk took Wren out")
