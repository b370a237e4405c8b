"""Two phones at one table, one of them with no connection."""

import re

import pytest
from playwright.sync_api import expect

from campaigns.battles.actions import confirming, drafts
from campaigns.models import TapRecord
from gangs.ledger import undo
from tests.browser.checks import check_usable
from tests.browser.tracking import (
    end_battle,
    mark,
    not_counted,
    offline,
    phone,
    press,
    row,
    settle,
    take_out,
)
from tests.campaigns.cast import make_campaign
from tests.campaigns.tracker.phones import Phone, finish, muster
from tests.cast import call


@pytest.fixture
def draft(new_page, arbiter, dogs, violets):
    return muster(dogs, violets, campaign_id=make_campaign(arbiter, dogs, violets).id)


@pytest.fixture
def one(new_page, draft):
    return phone(new_page, "owner", draft.get_absolute_url())


@pytest.fixture
def two(new_page, draft):
    return phone(new_page, "rival", draft.get_absolute_url())


@pytest.fixture
def opponent(rival, draft):
    """Quicker than a second browser, where the other screen does not matter."""
    return Phone(rival, draft)


def log():
    return [record.text for record in TapRecord.objects.all() if record.text]


def test_a_stale_pin_leaves_the_fighter_out_and_is_kept(one, two, draft, owner, violets):
    with offline(one):
        mark(one, "Brakk", "Pinned")
        expect(row(one, "Brakk")).to_contain_text("Pinned")
        take_out(one, "Wren", by="Pup")
        take_out(two, "Brakk", by="Zoë")
        settle(two)
    for _ in ("at once", "after a reload"):
        expect(row(one, "Brakk")).to_contain_text("Out of Action")
        expect(not_counted(one)).to_have_text([re.compile("Brakk Pinned.*rival.*Zoë took Brakk")])
        check_usable(one)
        one.reload()
    expect(row(two, "Wren")).to_contain_text("Out of Action")
    press(not_counted(one), "Discard")
    expect(one.locator("#kept")).to_be_hidden()
    end_battle(one)
    expect(one.get_by_role("group", name="Who won?")).to_be_visible()
    confirming.confirm_report(call=call(owner), draft_id=draft.id, seen=finish(draft, owner))
    assert violets.fighter("Zoë").xp == 3  # For taking part, for Brakk, and for his rank.


def test_take_back_drops_my_waiting_tap_and_asks_before_the_opponents(one, opponent):
    opponent.tap("status", "Pup", "out")
    dock = one.locator(".latest")
    expect(dock).to_contain_text("Pup is Out of Action")
    with offline(one):
        mark(one, "Brakk", "Pinned")
        press(dock, "Take back")
        expect(row(one, "Brakk")).not_to_contain_text("Pinned")
        expect(dock.get_by_role("button")).to_have_count(0)
        dock.get_by_role("link", name="Show the log").click()
        press(one.locator("#log"), "Take back")  # Playwright says no to the question.
    assert log() == ["Pup is Out of Action"]
    one.once("dialog", lambda question: question.accept())
    press(one.locator("#log"), "Take back")
    expect(row(one, "Pup")).not_to_contain_text("Out of Action")


def test_take_back_reaches_a_tap_whose_reply_was_lost(one):
    def lose_the_reply(route):
        route.fetch()
        route.abort()

    one.route("**/tap/", lose_the_reply)
    one.route("**/poll/*", lambda route: route.abort())
    mark(one, "Brakk", "Take a Flesh Wound")
    expect(one.get_by_role("alert")).to_contain_text("Did not reach the server")
    press(one.locator(".latest"), "Take back")
    expect(row(one, "Brakk")).not_to_contain_text("Flesh Wound")
    one.unroute_all(behavior="wait")
    settle(one)
    assert log() == ["Brakk took a Flesh Wound", "Took back: Brakk took a Flesh Wound"]


LOOKS = """() => [
  ...document.querySelectorAll("#turn, .crews > section > header, .fighter > details > summary"),
  ...document.querySelectorAll(".ready, .onward, #prompts legend, #ask-priority"),
].filter((part) => !part.hidden).map((part) => part.textContent.replace(/\\s/g, ""))"""


def test_what_shows_offline_is_what_the_server_then_says(one, opponent):
    opponent.tap("status", "Quill", "seriously-injured")
    opponent.tap("status", "Moth", "seriously-injured")
    opponent.tap("phase", "1", "end")
    mark(one, "Ilse", "Pinned")
    expect(one.locator(".latest")).to_contain_text("Ilse is Pinned")
    with offline(one):
        press(one.locator(".latest"), "Take back")
        press(one.locator(".test", has_text="Quill rolls"), "Out of Action")
        press(one.locator(".test", has_text="Moth rolls"), "Flesh Wound")
        press(one, "Bottles out")
        press(one, "Pup: Ready")
        press(one, "Round 2")
        press(one, "Priority to Slag Dogs")
        mark(one, "Brakk", "Lose a wound", "Take a Flesh Wound", "Blaze", "Engaged", "Ready")
        mark(one, "Nettle", "Out of Ammo", "Reload", "Out of Ammo", "Fails")
        mark(one, "Zoë", *["Take a Flesh Wound"] * 3)
        expect(one.locator("#prompts").get_by_text("Who took Zoë out?")).to_be_visible()
        check_usable(one)
        shown = one.evaluate(LOOKS)
    expect(not_counted(one)).to_have_count(0)
    # The Cool checks of a gang that has bottled are the server's to work out.
    assert [part for part in one.evaluate(LOOKS) if "needs" not in part] == shown


def test_a_tap_that_misses_the_end_can_reopen_the_battle(one, opponent, draft):
    with offline(one):
        take_out(one, "Wren", by="Brakk")
        opponent.tap("end")
    one.reload()
    late = not_counted(one)
    expect(late).to_contain_text(["Wren Out of Action", "Who took Wren out? Brakk"])
    expect(late.first).to_contain_text("The battle has ended")
    press(late.first, "Reopen and send again")
    press(late.first, "Send again")
    end_battle(one)
    expect(one.get_by_role("group", name="Who won?")).to_be_visible()
    draft.refresh_from_db()
    assert [c.fate for _, c in draft.report.combatants() if c.by] == ["out"]


def test_a_browser_with_no_storage_still_queues_its_taps(one, opponent):
    one.add_init_script("Storage.prototype.setItem = () => { throw new Error('Full'); };")
    expect(one.locator("#tracker")).to_be_visible()
    one.reload()
    with offline(one):
        mark(one, "Brakk", "Pinned")
        mark(one, "Pup", "Pinned")
        opponent.tap("status", "Brakk", "out")
    assert log() == ["Brakk is Out of Action", "Pup is Pinned"]
    expect(not_counted(one)).to_contain_text(["Brakk Pinned"])


def test_a_tap_left_waiting_by_an_older_version_of_the_page_is_sent(one, opponent):
    url = opponent.url("tap")
    waiting = [{"url": url, "fields": {"token": "1-2", "tap": "bottle:0:fail"}, "label": "Bottle"}]
    expect(one.locator("#tracker")).to_be_visible()
    one.evaluate("([url, taps]) => localStorage[url] = JSON.stringify(taps)", [url, waiting])
    one.reload()
    expect(one.locator(".latest")).to_contain_text("Slag Dogs bottled out")


def test_a_discarded_battle_still_names_the_taps_that_missed_it(one, draft, rival):
    with offline(one):
        mark(one, "Brakk", "Pinned")
        drafts.discard_report(call=call(rival), draft_id=draft.id)
    expect(not_counted(one)).to_have_text([re.compile("Brakk Pinned.*discarded")])


AS_IOS_15 = """
delete SubmitEvent.prototype.submitter;
delete window.SubmitEvent;
delete AbortSignal.timeout;
delete HTMLDetailsElement.prototype.name;
delete Element.prototype.ariaLabel;
delete Array.prototype.at;
"""


def test_taps_are_named_and_sent_without_what_ios_15_lacks(one):
    one.add_init_script(AS_IOS_15)
    expect(one.locator("#tracker")).to_be_visible()
    one.reload()
    with offline(one):
        mark(one, "Brakk", "Lose a wound")
        expect(one.locator(".latest")).to_contain_text("Waiting: Brakk Lose a wound")
    assert log() == ["Brakk lost a wound, and has 1 left"]


def test_a_tap_that_misses_the_report_is_kept_until_it_is_corrected(
    one, opponent, draft, rival, arbiter
):
    with offline(one):
        mark(one, "Wren", "Fled")
        opponent.tap("end")
        confirming.confirm_report(call=call(rival), draft_id=draft.id, seen=finish(draft, rival))
    for _ in ("at once", "after a reload"):
        expect(one.get_by_text("Reported by rival")).to_be_visible()
        expect(not_counted(one)).to_have_text([re.compile("Wren Fled.*already been applied")])
        one.reload()
    check_usable(one)
    draft.refresh_from_db()
    undo.undo(call=call(arbiter), ref=draft.event_ref)
    one.reload()
    one.get_by_role("link", name="Send them again from the tracker").click()
    press(not_counted(one), "Reopen and send again")
    settle(one)
    assert log()[-2:] == ["Took back: The battle ended", "Wren fled"]
