import pytest
from django.core.exceptions import PermissionDenied

from armoury.dice import BadRoll
from campaigns.battles.actions import drafts
from campaigns.battles.rules.report import Report
from campaigns.models import Campaign, Draft
from tests.campaigns.battles import begin, fought, id_of, injury, side, with_dice
from tests.cast import call


@pytest.fixture
def draft(campaign, dogs, violets):
    dreg = fought("Dreg", "out", by="Zoë")
    return begin(campaign, dogs.user, side(dogs, "Brakk", dreg), side(violets, "Zoë", "Wren"))


def roll(user, draft, shows=None, seed=1, **more):
    typed = {} if shows is None else {injury("Dreg"): shows}
    rolled = drafts.roll_dice(call=with_dice(user, typed, seed=seed), draft_id=draft.id, **more)
    return rolled.rolls.get(injury("Dreg"))


def tell(user, draft, *sides, **more):
    return drafts.tell_outcome(call=call(user), draft_id=draft.id, report=Report(sides), **more)


def test_the_other_player_starts_the_same_report(campaign, dogs, violets, draft):
    gang_ids = [violets.id, dogs.id]
    assert draft == drafts.start_report(
        call=call(violets.user), campaign_id=campaign.id, gang_ids=gang_ids
    )


def test_a_site_roll_survives_going_back_and_typing_over_it(dogs, violets, draft):
    first = roll(dogs.user, draft)
    tell(dogs.user, draft, side(dogs, "Dreg"), side(violets, "Zoë"))
    roll(dogs.user, draft, seed=2)
    tell(dogs.user, draft, *draft.report.sides)
    assert first.by_site
    assert roll(dogs.user, draft, shows=13 if first.shows == 12 else 12, seed=3) == first


def test_a_typed_roll_is_kept_and_can_be_corrected(dogs, draft):
    roll(dogs.user, draft, 52)
    assert roll(dogs.user, draft).shows == 52
    assert roll(dogs.user, draft, 25).shows == 25


def test_a_roll_can_wait_for_real_dice(dogs, draft):
    assert roll(dogs.user, draft, "", wait=True) is None


def test_a_campaign_may_insist_on_the_sites_dice(dogs, draft):
    roll(dogs.user, draft, 12)
    Campaign.objects.update(site_dice_only=True)
    with pytest.raises(BadRoll, match="rolled by the site"):
        roll(dogs.user, draft, 13)
    assert roll(dogs.user, draft).by_site


def test_changing_a_crew_keeps_what_was_said_of_the_rest(dogs, violets, draft):
    crews = {dogs.id: [id_of("Tusk"), id_of("Dreg")], violets.id: [id_of("Wren")]}
    report = drafts.choose_crews(call=call(dogs.user), draft_id=draft.id, crews=crews).report
    assert report.sides[0].crew == (fought("Dreg", "out"), fought("Tusk"))


def test_ones_own_old_page_overwrites(dogs, violets, draft):
    sides = side(dogs, "Brakk"), side(violets, "Zoë")
    assert tell(dogs.user, draft, *sides, revision=0).revision == 2


def test_discarding_the_sites_rolls_takes_an_arbiter(arbiter, dogs, draft):
    roll(dogs.user, draft)
    with pytest.raises(PermissionDenied, match="only an arbiter may discard"):
        drafts.discard_report(call=call(dogs.user), draft_id=draft.id)
    drafts.discard_report(call=call(arbiter), draft_id=draft.id)
    assert not Draft.objects.exists()
