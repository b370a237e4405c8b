"""Fetching a gang and authorising it in one step. A stranger cannot tell private from absent."""

from django.contrib.auth.models import AnonymousUser, User
from django.core.exceptions import PermissionDenied
from django.db.models import Exists
from django.http import Http404

from gangs.models import Event, Gang
from gangs.roster import Roster

NOT_FOUND = "That gang does not exist, or its owner keeps it private."


def visible(user: User | AnonymousUser, gang_id: str, **annotations: Exists) -> Roster:
    """The gang and its campaign, without its rows."""
    gang = Gang.objects.select_related("owner").annotate(**annotations).filter(id=gang_id).first()
    roster = Roster.open(gang, user.pk) if gang else None
    if roster is None or not roster.may_read:
        raise Http404(NOT_FOUND)
    return roster


def readable(user: User | AnonymousUser, gang_id: str) -> Roster:
    return visible(user, gang_id).load()


def editable(user: User | AnonymousUser, gang_id: str) -> Roster:
    roster = visible(user, gang_id)
    require_editor(roster)
    return roster.load()


def may_read_in_full(roster: Roster, event: Event) -> bool:
    """A campaign's event tells of other gangs too, which sharing this one does not give away."""
    if roster.is_owner or not (event.shared and event.campaign_id):
        return True
    campaign = roster.campaign
    return bool(campaign and campaign.id == event.campaign_id and campaign.readable)


def require_editor(roster: Roster) -> None:
    if not roster.may_read:
        raise Http404(NOT_FOUND)
    if not roster.may_edit:
        raise PermissionDenied(
            f"{roster.gang.name} is someone else's gang. Only its owner or arbiter may change it."
        )


def require_owner(roster: Roster) -> None:
    require_editor(roster)
    if not roster.is_owner:
        raise PermissionDenied(f"Only the owner of {roster.gang.name} may do that.")
