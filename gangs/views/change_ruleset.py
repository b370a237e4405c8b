from functools import partial

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from armoury.store import family
from gangs import access
from gangs.actions import change_ruleset
from gangs.forms.gang import MoveTo
from gangs.models import Event
from gangs.selectors import ruleset_change_preview
from gangs.views import action_views


def _moved(request: HttpRequest, event: Event, gang_id: str) -> HttpResponse:
    return action_views.confirm(request, event, reverse("gang", args=[gang_id]))


_move = action_views.action_view(change_ruleset.move_gang, MoveTo, _moved)


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def version(request: HttpRequest, gang_id: str) -> HttpResponse:
    if request.method == "POST":
        return _move(request, gang_id=gang_id)
    roster = access.editable(request.user, gang_id)
    gang = roster.gang
    context = {"gang": gang, "campaign": roster.campaign}
    if roster.campaign or gang.archived:
        return render(request, "gangs/change_ruleset/gang.html", context)
    choices = family.destinations(request.user, gang.version_id)
    require = partial(change_ruleset.require_route, gang.name, gang.version_id, roster.ruleset)
    page = ruleset_change_preview.context(request, gang.version_id, choices, [roster], require)
    return render(request, "gangs/change_ruleset/gang.html", context | page)
