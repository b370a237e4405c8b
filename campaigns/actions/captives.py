"""Taking a captive, and letting one go."""

from django.core.exceptions import PermissionDenied
from django.http import Http404

from campaigns import seam
from campaigns.models import Capture
from campaigns.previews import Preview
from gangs.ledger.door import Call, Write, write
from gangs.models import Event, Fighter
from gangs.rules.problems import Impossible

NOT_FOUND = "That fighter does not exist, or their gang is private."


def take_captive(w: Write, preview: Preview) -> None:
    """A step of applying a report."""
    attempt = preview.aftermath.capture
    if attempt is None or attempt.captive is None:
        return
    captor = next(side for side in preview.sides if side.held_field)
    home = next(side for side in preview.sides if side.gang_id == attempt.captive.gang_id)
    fighter = w.rosters[attempt.captive.gang_id].get(Fighter, attempt.captive.fighter.id)
    _end_captivity(w, fighter)  # One that was ended by hand is still open.
    fighter.status, fighter.captor_id = Fighter.Status.CAPTURED, captor.gang_id
    w.add(
        Capture(
            battle=preview.battle,
            fighter=fighter,
            fighter_name=fighter.name,
            side=home,
            captor=captor,
        )
    )


def release_captive(*, call: Call, fighter_id: str) -> Event:
    """By the captor or an arbiter. With no captor on the site, the fighter's own player says so."""
    found = Fighter.objects.filter(id=fighter_id).first()
    if found is None:
        raise Http404(NOT_FOUND)
    campaign = seam.context(found.gang_id, call.actor.pk)
    gang_ids = [found.gang_id, *filter(None, [found.captor_id])]
    with write(call, "release", gang_ids, campaign_id=campaign.id if campaign else "") as w:
        home, captor = w.rosters[found.gang_id], w.rosters.get(found.captor_id or "")
        if not any(roster.may_read for roster in w.rosters.values()):
            raise Http404(NOT_FOUND)
        fighter = home.get(Fighter, fighter_id)
        if fighter.status != Fighter.Status.CAPTURED or fighter.captor_id != found.captor_id:
            raise Impossible(f"{fighter.name} is not a captive.")
        if not ((captor or home).may_edit or (campaign and campaign.is_arbiter)):
            who = (captor or home).gang.name
            raise PermissionDenied(f"Only {who} or an arbiter may release {fighter.name}.")
        _end_captivity(w, fighter)
        fighter.status, fighter.captor_id = Fighter.Status.ACTIVE, None
        if captor is None:
            return w.record(f"{fighter.name} was freed, and is back with {home.gang.name}.")
        return w.record(f"{captor.gang.name} released {fighter.name} to {home.gang.name}.")


def _end_captivity(w: Write, fighter: Fighter) -> None:
    for capture in Capture.objects.filter(fighter=fighter, ending=""):
        w.watch(capture).ending = Capture.Ending.RELEASED
