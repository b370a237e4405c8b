from functools import partial

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from armoury import family
from gangs import access, move_page, posting
from gangs.actions import moving
from gangs.forms.gang import MoveTo
from gangs.models import Event


def _moved(request: HttpRequest, event: Event, gang_id: str) -> HttpResponse:
    return posting.confirm(request, event, reverse("gang", args=[gang_id]))


_move = posting.action_view(moving.move_gang, MoveTo, _moved)


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def version(request: HttpRequest, gang_id: str) -> HttpResponse:
    if request.method == "POST":
        return _move(request, gang_id=gang_id)
    roster = access.editable(request.user, gang_id)
    gang = roster.gang
    context = {"gang": gang, "campaign": roster.campaign}
    if roster.campaign or gang.archived:
        return render(request, "moving/gang.html", context)
    choices = family.destinations(request.user, gang.version_id)
    require = partial(moving.require_route, gang.name, gang.version_id, roster.ruleset)
    page = move_page.context(request, gang.version_id, choices, [roster], require)
    return render(request, "moving/gang.html", context | page)
