"""One gang's whole way: imported, tracked from two phones, corrected a cycle later, and printed."""

from pathlib import Path

from django.urls import reverse
from playwright.sync_api import expect

from campaigns.models import Battle, Standing
from gangs.ledger import audit
from gangs.models import Gang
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
from tests.cast import Player
from tests.gangs.printing import paper

YAKTRIBE = Path(__file__).parents[1] / "gangs/files/examples/yaktribe.json"
RUST, VIOLETS = "Rust & Ruin", "Violet Static"


def at_step(page, step):
    expect(page.locator(".report-steps [aria-current=step]")).to_have_text(step)
    check_usable(page)


def type_dice(page, rolls):
    at_step(page, "Dice")
    for label, shows in rolls.items():
        page.get_by_label(label).fill(str(shows))
    press(page, "Use my dice")
    at_step(page, "Preview")


def import_and_join(page):
    page.get_by_role("link", name="Import a gang").click()
    page.get_by_label("Choose a file").set_input_files(YAKTRIBE)
    press(page, "Preview")
    press(page, "Save the gang")
    press(page, f"Enter {RUST}")
    expect(page.locator("#notice")).to_contain_text("joined")


def track(one, two, campaign):
    one.goto(reverse("battle-new", args=[campaign.id]))
    press(one, "Choose the crews")
    one.get_by_label("Scenario").select_option(label="Stand-off")
    press(one, "Track this battle")
    press(one, f"Priority to {RUST}")
    two.goto(one.url)
    with offline(one):
        mark(one, "Lamp", "Pinned")
        take_out(one, "Wren", by="Ma Rivet’s Boy")
        take_out(two, "Lamp", by="Zoë")
        settle(two)
    expect(row(one, "Lamp")).to_contain_text("Out of Action")
    expect(not_counted(one)).to_contain_text("Pinned")
    expect(row(two, "Wren")).to_contain_text("Out of Action")
    press(not_counted(one), "Discard")
    end_battle(one)


def report(one, two):
    at_step(one, "Outcome")
    two.goto(one.url)
    for page in (one, two):
        page.get_by_role("group", name="Who won?").get_by_label(RUST).check()
    for page in (one, two):
        press(page, "Next: the dice")
        at_step(page, "Dice")
    type_dice(
        one, {"Lamp's lasting injury": 12, "credits for": 3, "Fixer": 2, "Special Territory": 1}
    )
    type_dice(two, {"Wren's lasting injury": 52, "credits for": 2})
    press(two, "Apply the report")
    expect(two.get_by_role("heading", level=1)).to_have_text(f"{RUST} beat {VIOLETS}")


def correct(page):
    page.goto(Battle.objects.get().get_absolute_url())
    page.get_by_text("Is something wrong?").click()
    press(page, "Undo and correct")
    page.get_by_role("link", name="Outcome").click()
    page.get_by_role("group", name="Who won?").get_by_label(VIOLETS).check()
    press(page, "Next: the dice")
    type_dice(page, {f"credits for {VIOLETS}": 4, f"credits for {RUST}": 1, "Special Territory": 1})
    expect(page.get_by_text(f"{RUST} drew 20 and is due 10")).to_be_visible()
    press(page, "Apply the report")
    expect(page.get_by_role("heading", level=1)).to_have_text(f"{VIOLETS} beat {RUST}")


def test_an_imported_gang_is_tracked_corrected_and_printed(new_page, owner, arbiter, violets):
    campaign = make_campaign(arbiter, violets, cycle_count=2)
    one = phone(new_page, "owner", campaign.invitations.get().get_absolute_url())
    import_and_join(one)
    rust = Player.of(owner, Gang.objects.get(name=RUST).id)
    two = phone(new_page, "rival", campaign.get_absolute_url())
    expect(two.get_by_role("heading", level=1)).to_have_text(campaign.name)
    track(one, two, campaign)
    report(one, two)

    judge = phone(new_page, "arbiter", reverse("cycle-next", args=[campaign.id]))
    judge.get_by_role("button", name="Start").click()
    expect(judge.locator("#notice")).to_contain_text("Cycle 2")
    correct(judge)

    # The file's 35 credits and 7 Reputation, a loser's 5, its Fixer's 20, a first meeting, income.
    assert (rust.gang.credits, rust.gang.reputation, rust.gang.turf_size) == (
        35 + 5 + 20 + 10,
        8,
        1,
    )
    # A winner's 2 Reputation and no more, since cycle 1 was not the Apotheosis.
    assert (violets.gang.credits, violets.gang.reputation) == (600 + 40 + 20, 1 + 1 + 2)
    assert Battle.objects.get().cycle.number == 1
    assert Standing.objects.get(won=1).membership.gang_id == violets.id
    assert (rust.fighter("Ma Rivet’s Boy").kills, violets.fighter("Zoë").kills) == (1, 1)
    assert audit.differences(rust.gang) + audit.differences(violets.gang) == []

    one.goto(reverse("gang-print", args=[rust.id]))
    with one.expect_request("**/cards.pdf?*") as asked:
        press(one, "Open the PDF")
    printed = [paper.letters(card) for card in paper.cards(one.request.get(asked.value.url).body())]
    assert any(card.startswith("Lamp") and "Shotgun" in card for card in printed)
