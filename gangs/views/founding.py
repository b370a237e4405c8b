from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from armoury.store import catalogue, shipped
from gangs.models import Event
from gangs.views import action_views


@login_required
@require_safe
def new(request: HttpRequest) -> HttpResponse:
    """An invitation fixes the ruleset, as its campaign's own version, and the budget."""
    key = request.GET.get("ruleset") or shipped.DEFAULT
    chosen, next_page = catalogue.find(request.user, key), action_views.next_page(request)
    editions = (
        [] if chosen and next_page and "ruleset" in request.GET else catalogue.offered(request.user)
    )
    tabs = {edition.version_id: (edition.key, edition) for edition in editions}
    if chosen and tabs:
        tabs.setdefault(chosen.version_id, (key, chosen))
    context = {
        "key": key,
        "chosen": chosen,
        "tabs": tabs.values(),
        "budget": request.GET.get("budget", ""),
        "next": next_page,
    }
    return render(request, "gangs/new.html", context)


def founded(request: HttpRequest, event: Event, **route: str) -> HttpResponse:
    return action_views.confirm(request, event, reverse("gang", args=[event.entries.get().gang_id]))
