"""Two phones at one table."""

from playwright.sync_api import expect

from campaigns.fixtures import actions as fixture_actions
from campaigns.models import Fixture, TapRecord
from tests.browser.checks import check_usable
from tests.browser.tracking import phone, press, row, settle, sheet
from tests.campaigns.cast import act, make_campaign


def test_two_phones_play_a_battle_through_to_its_report(new_page, arbiter, dogs, violets):
    campaign = make_campaign(arbiter, dogs, violets)
    act(
        fixture_actions.challenge, campaign, dogs.user, proposer_id=dogs.id, recipient_id=violets.id
    )
    act(
        fixture_actions.accept_challenge,
        campaign,
        violets.user,
        fixture_id=Fixture.objects.get().id,
    )
    one = phone(new_page, "owner", Fixture.objects.get().get_absolute_url())
    press(one, "Track this battle")
    for name in ("Ilse", "Quill", "Moth"):
        one.get_by_role("checkbox", name=name).uncheck()
    press(one, "Track this battle")
    expect(one.get_by_role("heading", name="Who has Priority?")).to_be_visible()
    two = phone(new_page, "rival", campaign.get_absolute_url(), color_scheme="dark")
    two.get_by_role("link", name="Open the tracker").click()

    press(one, "Priority to Slag Dogs")
    expect(two.locator("[aria-current=step]")).to_have_text("Action")
    nettle = sheet(two, "Nettle")
    press(nettle, "Out of Ammo")
    zoe = sheet(one, "Zoë")
    zoe.get_by_label("Take a Flesh Wound").dblclick()
    expect(row(one, "Zoë")).to_contain_text("T 1 · 2 Flesh Wounds")
    press(zoe, "Take a Flesh Wound")
    press(zoe, "Brakk")
    press(zoe, "Close")
    # The other phone catches up behind its open sheet.
    expect(two.locator(".latest")).to_contain_text("Brakk took Zoë out")
    expect(nettle).to_contain_text("Lasgun: empty")
    check_usable(two)
    press(nettle.get_by_role("group", name="Nerve test"), "Fails")
    expect(nettle).to_contain_text("Run for Cover")
    press(nettle, "Close")

    press(sheet(one, "Wren"), "Out of Action")
    expect(one.locator(".latest")).to_contain_text("Wren is Out of Action")
    press(one.locator(".latest"), "Take back")
    press(one, "Seriously Injured")
    press(one.locator(".onward"), "Close")
    press(one, "End phase")
    expect(two.get_by_text("Violet Static bottles out on 2+")).to_be_visible()
    check_usable(two)
    press(two, "Bottles out")
    press(two, "Serious Injury")
    press(two, "Rallies")
    press(two, "Round 2")
    press(two, "Priority to Violet Static")
    press(two.get_by_role("group", name="Nettle needs"), "Flees")
    expect(one.get_by_text("Only Slag Dogs is still in the fight")).to_be_visible()
    press(one, "End the battle")

    expect(one.get_by_role("group", name="Who won?").get_by_label("Slag Dogs")).to_be_checked()
    expect(two.get_by_role("heading", name="The battle is over")).to_be_visible()
    one.get_by_role("link", name="Every side").click()
    expect(one.get_by_role("group", name="Zoë")).to_be_visible()
    press(one, "Next: the dice")
    one.get_by_label("Zoë's lasting injury").fill("12")
    one.locator("[name^=roll-succumb]").fill("6")
    one.get_by_label("Capture roll").fill("2")
    press(one, "Use my dice")
    one.get_by_label("Apply it for Violet Static too").check()
    press(one, "Apply the report")
    for page in (one, two):
        expect(page.get_by_role("heading", level=1)).to_have_text("Slag Dogs beat Violet Static")
    earned = (dogs.fighter("Brakk").xp, violets.fighter("Nettle").xp, violets.fighter("Ilse").xp)
    assert earned == (3, 2, 0)


def test_a_lost_tap_says_so_and_counts_once_however_often_it_is_sent(new_page, dogs):
    page = phone(new_page, "owner", f"/gangs/{dogs.id}/battles/")
    press(page, "Choose the crew")
    press(page, "Track this battle")

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    brakk = sheet(page, "Brakk")
    page.route("**/tap/", lose_the_reply)
    press(brakk, "Take a Flesh Wound")
    press(brakk, "Pinned")
    lost = "Did not reach the server: Brakk Take a Flesh Wound, Brakk Pinned."
    expect(page.get_by_role("alert")).to_contain_text(lost)
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text(lost)
    expect(row(page, "Brakk")).to_contain_text("1 Flesh Wound")
    press(page, "Retry")
    page.unroute_all(behavior="wait")
    settle(page)
    expect(row(page, "Brakk")).to_contain_text("Pinned")
    expect(page.get_by_role("alert")).to_be_hidden()
    assert [record.kind for record in TapRecord.objects.all()] == ["flesh", "status"]
