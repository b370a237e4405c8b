"""What `battles/_list.html` and `battles/_captives.html` show, in a fixed number of queries."""

from dataclasses import dataclass

from django.db.models import Exists, OuterRef, Q

from campaigns.access import Seat
from campaigns.models import Battle, Draft
from gangs.models import Fighter, Gang

LATEST = 100


@dataclass(frozen=True, slots=True)
class BattleList:
    applied: list[Battle]
    unfinished: list[Draft]  # Only those that this user may fill in.


@dataclass(frozen=True, slots=True)
class Held:
    fighter: Fighter
    may_release: bool


def battles(seat: Seat, limit: int = LATEST) -> BattleList:
    """Newest first, in two queries at most."""
    applied = seat.campaign.battles.select_related("cycle")
    drafts = Draft.objects.unapplied().filter(campaign=seat.campaign).order_by("-started")
    if not seat.is_arbiter:
        mine = Gang.objects.filter(drafts=OuterRef("pk"), owner_id=seat.user_id or 0)
        drafts = drafts.filter(Exists(mine))
    return BattleList(
        list(applied.order_by("-reported")[:limit]), list(drafts) if seat.takes_part else []
    )


def captives(seat: Seat) -> list[Held]:
    """In one query."""
    here = Q(gang__memberships__campaign=seat.campaign, gang__memberships__active=True)
    fighters = Fighter.objects.filter(here, status=Fighter.Status.CAPTURED)
    return [
        Held(fighter, seat.is_arbiter or (fighter.captor or fighter.gang).owner_id == seat.user_id)
        for fighter in fighters.select_related("gang", "captor").order_by("name", "id")
    ]
