"""What becomes of a campaign when one of its arbiters deletes their account."""

from dataclasses import dataclass
from typing import Literal

from django.contrib.auth.models import User
from django.db.models import Exists, OuterRef, QuerySet

from campaigns import access
from campaigns.models import Arbiter, Campaign
from campaigns.setup.actions import archiving
from gangs.ledger.write import ActionRequest, write
from gangs.models import Entry, Event


@dataclass(frozen=True, slots=True)
class ArbiterHandover:
    campaign: Campaign
    fate: Literal["continues", "passes", "closes", "goes"]
    heir: User | None = None


def arbitrated(user: User) -> QuerySet[Campaign]:
    return Campaign.objects.filter(access.arbitrates(user.pk)).order_by("id")


def plan(campaign: Campaign, user: User) -> ArbiterHandover:
    """With no other arbiter, it passes to the player who has had an account longest."""
    if campaign.arbiters.exclude(user=user).exists():
        return ArbiterHandover(campaign, "continues")
    others = campaign.memberships.filter(player__isnull=False).exclude(player=user)
    if place := others.filter(departure="").order_by("player_id").first():
        return ArbiterHandover(campaign, "passes", place.player)
    return ArbiterHandover(campaign, "closes" if others.exists() else "goes")


def step_down(*, call: ActionRequest, campaign_id: str) -> None:
    """For good, and from an archived campaign too. The caller's gangs must be gone already."""
    with write(call, "arbiter", campaign_id=campaign_id) as w:
        campaign = access.arbitrating(call.actor, campaign_id).campaign
        succession = plan(campaign, call.actor)
        if succession.fate == "goes":
            _delete(campaign)
            return
        if succession.fate == "closes" and not campaign.archived:
            archiving.archive(call=ActionRequest(call.actor), campaign_id=campaign_id)
        text = f"{call.actor.username} is no longer an arbiter."
        if succession.heir:
            w.add(Arbiter(campaign=campaign, user=succession.heir))
            text += f" {succession.heir.username} took over."
        w.remove(campaign.arbiters.get(user=call.actor))
        w.record(text, shared=True, final=True)


def _delete(campaign: Campaign) -> None:
    """A gang whose joining was undone has no place here, yet its history must stay whole."""
    in_a_history = Exists(Entry.objects.filter(event=OuterRef("id"), gang__isnull=False))
    Event.objects.filter(~in_a_history, campaign_id=campaign.id).delete()
    campaign.delete()
