from collections.abc import Iterator
from functools import partial

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods

from armoury import family
from campaigns import access
from campaigns.actions import moving, setup
from campaigns.views.campaign import to_campaign
from gangs import move_page, posting
from gangs.forms.gang import MoveTo
from gangs.models import Gang
from gangs.roster import Roster, load_all

_move = posting.action_view(moving.move_campaign, MoveTo, to_campaign)


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def version(request: HttpRequest, campaign_id: str) -> HttpResponse:
    if request.method == "POST":
        return _move(request, campaign_id=campaign_id)
    seat = access.arbitrating(request.user, campaign_id)
    campaign = seat.campaign
    context = {"seat": seat, "campaign": campaign}
    if campaign.archived:
        return render(request, "moving/campaign.html", context)
    empty = not campaign.memberships.exists()
    editions = family.destinations(request.user, campaign.version_id, any_family=empty)
    choices = [edition for edition in editions if edition.ruleset.campaign]
    require = partial(moving.require_route, campaign)
    page = move_page.context(request, campaign.version_id, choices, _rosters(seat), require)
    return render(request, "moving/campaign.html", context | page)


def _rosters(seat: access.Seat) -> Iterator[Roster]:
    """Loaded only if there is a move to preview."""
    gangs = Gang.objects.filter(id__in=setup.gang_ids(seat.campaign.id)).select_related("owner")
    yield from load_all(gangs.order_by("name"), seat.user_id)
