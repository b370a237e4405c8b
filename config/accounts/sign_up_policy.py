"""Who may make an account.

On a site that is by invitation, any member can start a campaign and publish its link. Each
member's links therefore admit only so many, and the links of those whom they admit, nobody.
"""

from collections.abc import Callable
from functools import partial
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.auth.models import User
from django.db.models import F
from django.http import HttpRequest
from django.urls import Resolver404, resolve

from campaigns.models import Invitation
from config.accounts.models import Guest, SignUpLink
from config.accounts.options import INVITATION, OPEN
from gangs.models import Event

MOST_GUESTS = 60

# Takes a place for a new account, in its transaction. False means that the last has just gone.
Admit = Callable[[User], bool]


def way_in(link_id: str, next_page: str) -> Admit | None:
    """For a visitor with an administrator's link, or on the way to a campaign's invitation."""
    if settings.SIGN_UP == OPEN:
        return lambda user: True
    if settings.SIGN_UP != INVITATION:
        return None
    if link_id:
        link = SignUpLink.live().filter(id=link_id)
        return (lambda user: bool(link.update(places=F("places") - 1))) if link.exists() else None
    sponsor = _sponsor(next_page)
    return partial(_as_guest, sponsor) if sponsor and _has_room(sponsor) else None


def context(request: HttpRequest) -> dict[str, object]:
    """For every template. `invitation_admits` costs queries only where it is used."""
    return {
        "sign_up": settings.SIGN_UP,
        "most_guests": MOST_GUESTS,
        "invitation_admits": lambda: bool(way_in("", request.path)),
    }


def _sponsor(page: str) -> User | None:
    """Who made the live invitation at this address. Not an arbiter: one can be added unasked."""
    try:
        match = resolve(urlsplit(page).path)
    except Resolver404:
        return None
    if match.view_name != "invitation":
        return None
    live = Invitation.objects.select_related("campaign").filter(revoked=False)
    invitation = live.filter(id=match.kwargs["invitation_id"]).first()
    if invitation is None or invitation.campaign.archived:
        return None
    events = Event.objects.filter(
        campaign_id=invitation.campaign_id,
        kind__in=("campaign", "invitation"),
        changes__icontains=invitation.id,
    )
    made = events.select_related("actor").order_by("id").first()
    return made.actor if made else None


def _has_room(sponsor: User) -> bool:
    vouches = sponsor.is_staff or not Guest.objects.filter(user=sponsor).exists()
    return sponsor.is_active and vouches and sponsor.guests.count() < MOST_GUESTS


def _as_guest(sponsor: User, user: User) -> bool:
    locked = User.objects.select_for_update(no_key=True).filter(pk=sponsor.pk).first()
    if not (locked and _has_room(locked)):
        return False
    Guest.objects.create(user=user, sponsor=locked)
    return True
