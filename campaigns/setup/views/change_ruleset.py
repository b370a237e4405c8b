from collections.abc import Iterator
from functools import partial

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods

from armoury.store import family
from campaigns import access
from campaigns.setup.actions import change_ruleset, setup
from campaigns.setup.views.new_campaign import to_campaign
from gangs.forms.gang import MoveTo
from gangs.models import Gang
from gangs.roster import Roster, load_all
from gangs.selectors import ruleset_change_preview
from gangs.views import action_views

_move = action_views.action_view(change_ruleset.move_campaign, MoveTo, to_campaign)


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def version(request: HttpRequest, campaign_id: str) -> HttpResponse:
    if request.method == "POST":
        return _move(request, campaign_id=campaign_id)
    seat = access.arbitrating(request.user, campaign_id)
    campaign = seat.campaign
    context = {"seat": seat, "campaign": campaign}
    if campaign.archived:
        return render(request, "campaigns/setup/change_ruleset.html", context)
    empty = not campaign.memberships.exists()
    editions = family.destinations(request.user, campaign.version_id, any_family=empty)
    choices = [edition for edition in editions if edition.ruleset.campaign]
    require = partial(change_ruleset.require_route, campaign)
    page = ruleset_change_preview.context(
        request, campaign.version_id, choices, _rosters(seat), require
    )
    return render(request, "campaigns/setup/change_ruleset.html", context | page)


def _rosters(seat: access.Seat) -> Iterator[Roster]:
    """Loaded only if there is a move to preview."""
    gangs = Gang.objects.filter(id__in=setup.gang_ids(seat.campaign.id)).select_related("owner")
    yield from load_all(gangs.order_by("name"), seat.user_id)
