"""Late taps and second endings, through the tracker's addresses."""

from dataclasses import replace

import pytest

from campaigns.battles.actions import confirming, drafts
from campaigns.models import TapRecord
from tests.campaigns.tracker.phones import Phone, finish, muster
from tests.cast import call

HTMX = {"HX-Request": "true"}


@pytest.fixture
def draft(campaign, dogs, violets):
    return muster(dogs, violets, campaign_id=campaign.id)


@pytest.fixture
def mine(owner, draft):
    return Phone(owner, draft)


@pytest.fixture
def theirs(rival, draft):
    return Phone(rival, draft)


def offline(serial):
    """What a phone adds to its taps, having seen none of the others."""
    return {"seen": 0, "round": 1, "phone": "p", "serial": serial, "token": f"t{serial}"}


def standing(phone):
    return [line.text for line in phone.get().context["table"].log if not line.taken_back]


def test_without_javascript_a_stale_tap_is_offered_again(mine, theirs):
    assert 'name="seen" value="0"' in mine.get().text
    theirs.tap("status", "Brakk", "out")
    refusal = mine.tap("status", "Brakk", "pinned", seen=0, round=1)
    assert refusal.status_code == 422
    assert "rival has since tapped “Brakk is Out of Action”" in refusal.text
    assert 'name="seen" value="1"' in refusal.text
    assert standing(mine) == ["Brakk is Out of Action"]
    mine.tap("status", "Brakk", "pinned", seen=1, round=1)
    assert standing(mine)[-1] == "Brakk is Pinned"


def test_a_tap_that_says_nothing_of_what_it_saw_is_taken_at_its_word(mine, theirs):
    theirs.tap("status", "Brakk", "out")
    mine.tap("status", "Brakk", "pinned")
    assert standing(mine)[-1] == "Brakk is Pinned"


@pytest.mark.parametrize("bad", [{"seen": -1}, {"seen": ""}, {"serial": 2**63}, {"phone": "a.b"}])
def test_a_garbled_account_of_what_was_seen_is_refused(mine, bad):
    assert mine.tap("status", "Brakk", "out", **offline(1) | bad).status_code == 422
    assert not TapRecord.objects.exists()


@pytest.mark.parametrize("order", [1, -1], ids=["it had arrived", "it arrives afterwards"])
def test_a_tap_with_no_reply_can_be_recalled(mine, theirs, order):
    theirs.tap("status", "Zoë", "out")
    sent = [(("flesh", "Brakk", "take"), offline(1)), (("back", "", "p.1"), offline(2))]
    for tap, fields in sent[::order]:
        mine.tap(*tap, **fields)
    assert standing(mine) == ["Zoë is Out of Action"]


def test_the_dock_offers_to_take_back_only_ones_own_tap(mine, theirs):
    theirs.tap("status", "Zoë", "out")
    docks = (p.get().text.split('class="latest"')[1].split("</form>")[0] for p in (mine, theirs))
    assert ["Take back" in dock for dock in docks] == [False, True]


def test_once_applied_only_a_tap_that_never_counted_is_refused(draft, mine, owner):
    def send(serial):
        fields = {"tap": "roll:D6:", **offline(serial)}
        return mine.client.post(mine.url("tap"), fields, headers=HTMX)

    send(1)
    mine.tap("end")
    confirming.confirm_report(call=call(owner), draft_id=draft.id, seen=finish(draft, owner))
    assert send(1)["HX-Redirect"] == draft.get_absolute_url()
    assert "already been applied" in send(2).text


@pytest.mark.parametrize("with_findings", [True, False])
def test_reopening_and_ending_keeps_the_outcomes_corrections(draft, mine, owner, with_findings):
    def fallen():
        draft.refresh_from_db()
        return [c.fate for _, c in draft.report.combatants() if c.fate != "standing"]

    mine.tap("status", "Brakk", "out")
    mine.tap("end")
    if not with_findings:
        TapRecord.objects.update(findings=None)
    assert fallen() == ["out"]
    dogs, violets = draft.report.sides
    crew = tuple(replace(c, fate="fled") if c.fate == "out" else c for c in dogs.crew)
    corrected = replace(draft.report, sides=(replace(dogs, crew=crew), violets))
    drafts.tell_outcome(call=call(owner), draft_id=draft.id, report=corrected)
    mine.tap("back", "2")
    mine.tap("status", "Zoë", "seriously-injured")
    mine.tap("end")
    assert fallen() == ["fled", "seriously-injured"]
