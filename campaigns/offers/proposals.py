"""What offers, challenges and sales share: who may speak for a gang, and answering."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from django.core.exceptions import PermissionDenied
from django.http import Http404

from campaigns import access
from campaigns.access import Seat
from campaigns.models.offers import Proposal
from gangs.access import require_editor
from gangs.ledger.write import ActionRequest, Write, write
from gangs.models import Gang
from gangs.roster import Roster
from gangs.rules.problems import Impossible

P = TypeVar("P", bound=Proposal)
NOT_HERE = "That gang is not in this campaign. Reload the page."


@contextmanager
def dealing(
    call: ActionRequest, kind: str, campaign_id: str, gang_ids: Iterable[str] = ()
) -> Iterator[tuple[Write, Seat]]:
    """`write`, for a player or arbiter of a running campaign."""
    access.playing(call.actor, campaign_id)  # Before anything is locked for them.
    with write(call, kind, gang_ids, campaign_id=campaign_id) as w:
        seat = access.playing(call.actor, campaign_id)
        access.require_running(seat.campaign)
        yield w, seat


def parties(w: Write, proposer_id: str, recipient_id: str) -> tuple[Roster, Roster]:
    """The caller's gang, and the one that it turns to, which is read and not changed."""
    own, other = w.rosters[proposer_id], Gang.objects.filter(id=recipient_id).first()
    require_editor(own)
    if other is None:
        raise Impossible(NOT_HERE)
    if other.id == own.gang.id:
        raise Impossible("Choose two different gangs.")
    return entered(w, own), entered(w, Roster.open(other, w.call.actor.pk))


def entered(w: Write, roster: Roster) -> Roster:
    if roster.campaign is None or roster.campaign.id != w.campaign_id:
        raise Impossible(NOT_HERE)
    if roster.gang.founding:
        raise Impossible(f"{roster.gang.name} has not finished founding.")
    return roster


def find(model: type[P], campaign_id: str, proposal_id: str) -> P:
    found = model._default_manager.filter(campaign_id=campaign_id, id=proposal_id).first()
    if found is None:
        raise Http404(access.NOT_FOUND)
    return found


def answer(w: Write, seat: Seat, proposal: P, status: str) -> P:
    """Accepts or declines for the recipient, or withdraws for the proposer."""
    withdrawing = status == Proposal.Status.WITHDRAWN
    gang_id = proposal.proposer_id if withdrawing else proposal.recipient_id
    name = proposal.proposer_name if withdrawing else proposal.recipient_name
    roster = w.rosters.get(gang_id or "")
    if not (seat.is_arbiter or (roster and roster.is_owner)):
        verb = "withdraw" if withdrawing else "answer"
        raise PermissionDenied(f"Only {name} or an arbiter may {verb} that.")
    if proposal.status != Proposal.Status.OPEN:
        raise Impossible(f"That has already been {proposal.status}. Reload the page.")
    proposal = w.watch(proposal)
    proposal.status = status
    return proposal
