from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.exceptions import PermissionDenied
from django.db import connection
from django.http import Http404

from campaigns.battles.actions import battles, confirming, drafts, revisions
from campaigns.battles.rules.report import Force
from campaigns.battles.selectors import previews
from campaigns.models import Battle, Draft
from gangs.ledger.write import Repeated
from gangs.models import Fighter
from gangs.rules.problems import Impossible, Refused
from tests.campaigns.battles import begin, fight, fought, injury, side, succumb, with_dice
from tests.campaigns.cast import join, make_campaign, start_cycle
from tests.cast import Player, call


def apply(user, draft, **more):
    return battles.apply_report(call=call(user), draft_id=draft.id, **more)


def test_xp_follows_from_the_report(campaign, dogs, violets):
    fallen = [fought(name, "out", by="Brakk") for name in ("Zoë", "Ilse", "Nettle")]
    fight(
        campaign,
        dogs.user,
        side(dogs, "Brakk", fought("Dreg", rallies=2), fought("Tusk", "fled")),
        side(violets, *fallen, fought("Quill", "out")),
        rolls={injury(name): 12 for name in ("Zoë", "Ilse", "Nettle", "Quill")},
    )
    earned = {f.name: (f.xp, f.kills, f.battles) for f in dogs.state.fighters if f.battles or f.xp}
    assert earned == {"Brakk": (1 + 2 + 2 + 1, 3, 1), "Dreg": (3, 0, 1), "Tusk": (1, 0, 1)}


def test_rewards_are_paid_and_losses_stop_at_the_floors(campaign, dogs, violets):
    event = fight(
        campaign,
        dogs.user,
        side(dogs, "Brakk", won=True, credits=40, reputation=2, turf_size=1),
        side(violets, "Zoë", credits=-700, reputation=-1, turf_size=-3),
    )
    amounts = [(g.credits, g.reputation, g.turf_size) for g in (dogs.gang, violets.gang)]
    assert amounts == [(510, 3, 2), (0, 1, 1)]
    sides = [(s.result, s.credits, s.reputation) for s in Battle.objects.get().sides.all()]
    assert sides == [("won", 40, 2), ("lost", -600, 0)]
    assert (event.text, event.shared) == ("Slag Dogs beat Violet Static.", True)
    assert "Slag Dogs: +40 credits, +2 Reputation and +1 Turf Size." in event.details


def test_with_no_winner_it_is_a_draw_in_the_current_cycle(campaign, arbiter, dogs, violets):
    start_cycle(campaign, arbiter, 2)
    fight(campaign, arbiter, side(dogs, "Brakk"), side(violets, "Zoë"))
    battle = Battle.objects.get()
    assert (battle.cycle.number, [s.result for s in battle.sides.all()]) == (2, ["drew", "drew"])


def test_actions_go_to_leaders_and_champions_who_were_and_are_fit(campaign, dogs, violets):
    dogs.arrange("Hask", recovery="next-battle", has_action=True)
    dogs.arrange(rarity=9)
    sides = side(dogs, fought("Brakk", "out"), "Dreg"), side(violets, fought("Zoë", "out"))
    fight(campaign, dogs.user, *sides, rolls={injury("Brakk"): 12, injury("Zoë"): 31})
    assert {f.name for f in Fighter.objects.filter(has_action=True)} == {"Brakk", "Ilse"}
    assert dogs.gang.rarity == 0


def test_an_override_fields_a_fighter_in_recovery_who_may_be_hurt_again(campaign, dogs, violets):
    dogs.arrange("Dreg", recovery="next-battle")
    sides = side(dogs, fought("Dreg", "out")), side(violets, "Zoë")
    event = fight(campaign, dogs.user, *sides, rolls={injury("Dreg"): 31}, override="Agreed")
    assert event.overruled == ["Dreg is in recovery, and cannot fight."]
    assert dogs.fighter("Dreg").recovery == "next-battle"


def test_a_gang_still_founding_cannot_fight(campaign, dogs, stranger):
    late = Player(stranger, "Latecomers")
    late.hire("leader", "Grist")
    join(campaign, late)
    with pytest.raises(Impossible, match="Latecomers cannot fight until its founding"):
        fight(campaign, dogs.user, side(dogs, "Brakk"), side(late, "Grist"), override="Go on")


def test_a_gang_from_outside_the_campaign_cannot_be_reported(arbiter, dogs, violets):
    campaign = make_campaign(arbiter, dogs)
    violets.arrange(shared=True)
    with pytest.raises(Impossible, match="Violet Static is not in this campaign"):
        fight(campaign, dogs.user, side(dogs, "Brakk"), side(violets, "Zoë"))


@pytest.mark.parametrize(
    ("dreg", "cause"),
    [
        ({"fate": "out", "by": "Brakk"}, "must be in an enemy crew"),
        ({"fate": "out", "by": "Wren"}, "must be in an enemy crew"),
        ({"fate": "fled", "by": "Zoë"}, "did not go out of action"),
        ({"fate": "out", "injury_rolls": 0}, "from 1 to 6 injury rolls"),
        ({"rallies": -1}, "can rally up to"),
        ({"unnamed_takedowns": ("",)}, "Every gang is named"),
    ],
)
def test_nonsense_is_refused_by_name(campaign, dogs, violets, dreg, cause):
    sides = side(dogs, "Brakk", fought("Dreg", **dreg)), side(violets, "Zoë")
    with pytest.raises(Impossible, match=cause):
        fight(campaign, dogs.user, *sides)


def test_a_gang_in_no_campaign_fights_an_unnamed_opponent(dogs):
    brakk = fought("Brakk", unnamed_takedowns=("leader", ""))
    event = fight(None, dogs.user, side(dogs, brakk, won=True), Force(name="Sam's Orlocks"))
    assert (event.text, event.shared) == ("Slag Dogs beat Sam's Orlocks.", False)
    assert (dogs.fighter("Brakk").xp, dogs.fighter("Brakk").kills) == (1 + 2 + 1, 2)


def test_a_campaign_gang_cannot_report_outside_it(campaign, dogs):
    with pytest.raises(Impossible, match="Report its battles there"):
        fight(None, dogs.user, side(dogs, "Brakk", credits=500), Force())


def test_a_report_applies_once(campaign, dogs, violets):
    draft = begin(campaign, dogs.user, side(dogs, "Brakk", credits=40), side(violets, "Zoë"))
    click = call(dogs.user)
    battles.apply_report(call=click, draft_id=draft.id)
    with pytest.raises(Repeated):
        battles.apply_report(call=click, draft_id=draft.id)
    with pytest.raises(Impossible, match="already been applied"):
        apply(violets.user, draft)
    assert dogs.gang.credits == 510


def test_a_double_click_that_waited_for_the_report_is_a_repeat(
    campaign, dogs, violets, monkeypatch
):
    draft = begin(campaign, dogs.user, side(dogs, "Brakk", credits=40), side(violets, "Zoë"))
    click, revising = call(dogs.user), revisions.revising

    def after_the_first_click(*arguments):
        battles.apply_report(call=click, draft_id=draft.id)
        return revising(*arguments)

    monkeypatch.setattr(revisions, "revising", after_the_first_click)
    with pytest.raises(Repeated):
        confirming.confirm_report(call=click, draft_id=draft.id, seen="")
    assert dogs.gang.credits == 510


@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
def test_both_players_confirming_at_once_applies_it_once(campaign, dogs, violets):
    draft = begin(campaign, dogs.user, side(dogs, "Brakk", credits=40), side(violets, "Zoë"))

    def confirm(user):
        try:
            return apply(user, draft).kind
        except Impossible as error:
            return str(error)
        finally:
            connection.close()

    with ThreadPoolExecutor() as pool:
        assert set(pool.map(confirm, [dogs.user, violets.user])) == {"battle", revisions.APPLIED}
    assert dogs.gang.credits == 510


def test_a_report_with_open_rolls_does_not_apply(campaign, dogs, violets):
    draft = begin(campaign, dogs.user, side(dogs, fought("Dreg", "out")), side(violets, "Zoë"))
    with pytest.raises(Impossible, match="not finished"):
        apply(dogs.user, draft)


def test_a_stale_draft_says_why_and_loses_nothing(campaign, dogs, violets):
    sides = side(dogs, "Brakk", "Dreg", credits=40), side(violets, "Zoë")
    draft = begin(campaign, dogs.user, *sides)
    dogs.arrange("Dreg", status="retired")
    with pytest.raises(Impossible, match="Dreg is now retired"):
        apply(dogs.user, draft)
    assert Draft.objects.get().report == draft.report
    assert violets.fighter("Zoë").xp == 0


def test_nothing_is_applied_that_the_preview_did_not_show(campaign, dogs, violets):
    draft = begin(campaign, dogs.user, side(dogs, "Brakk", reputation=-1), side(violets, "Zoë"))
    seen = previews.build(draft, {p.id: p.roster for p in (dogs, violets)}).digest
    dogs.arrange(reputation=5)
    with pytest.raises(Impossible, match="changed since this preview"):
        apply(dogs.user, draft, seen=seen)


def test_only_those_who_fought_or_an_arbiter_may_apply(campaign, dogs, violets, stranger):
    draft = begin(campaign, dogs.user, side(dogs, "Brakk"), side(violets, "Zoë"))
    with pytest.raises(Http404):
        apply(stranger, draft)
    join(campaign, Player(stranger, "Onlookers"))
    with pytest.raises(PermissionDenied):
        apply(stranger, draft)


def test_where_arbiters_keep_overrides_a_player_has_none(arbiter, dogs, violets):
    campaign = make_campaign(arbiter, dogs, violets)
    type(campaign).objects.update(players_override=False)
    dogs.arrange("Dreg", recovery="next-battle")
    with pytest.raises(Refused):
        fight(campaign, dogs.user, side(dogs, "Dreg"), side(violets, "Zoë"), override="Please")


def test_the_event_says_which_rolls_were_typed(campaign, dogs, violets):
    sides = side(dogs, fought("Dreg", "seriously-injured")), side(violets, "Zoë")
    draft = begin(campaign, dogs.user, *sides)
    drafts.roll_dice(call=with_dice(dogs.user, {succumb("Dreg"): 1}), draft_id=draft.id)
    rolls = apply(dogs.user, draft).rolls
    assert [(roll["dice"], roll["by_site"]) for roll in rolls[:2]] == [("D6", False), ("D66", True)]
