from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from armoury import shipped
from gangs import posting
from gangs.models import Event


@login_required
@require_safe
def new(request: HttpRequest) -> HttpResponse:
    """An invitation narrows the page to its campaign's ruleset and budget."""
    keys = [key for key in shipped.keys() if key == request.GET.get("ruleset")]  # noqa: SIM118
    context = {
        "rulesets": [shipped.load(key) for key in keys or shipped.keys()],
        "budget": request.GET.get("budget", ""),
        "next": posting.next_page(request),
    }
    return render(request, "gangs/new.html", context)


def founded(request: HttpRequest, event: Event, **route: str) -> HttpResponse:
    return posting.confirm(request, event, reverse("gang", args=[event.entries.get().gang_id]))
