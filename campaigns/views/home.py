"""The front page. It reads stored totals only, however many gangs there are."""

from django.contrib.auth.models import User
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from armoury import versions
from campaigns import access, table
from campaigns.board import inbox
from campaigns.models import Campaign
from gangs.models import Gang

PUBLIC_SHOWN = 12


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    user = request.user
    mine = Q(access.arbitrates(user.pk)) | Q(access.plays(user.pk))
    public = _campaigns().filter(~mine, public=True)[:PUBLIC_SHOWN]
    if not isinstance(user, User):
        return render(request, "home_signed_out.html", {"public": public})
    gangs = (
        Gang.objects.filter(owner=user)
        .annotate(playing=table.running_campaign())
        .order_by("-touched")
    )
    campaigns = _campaigns().filter(mine).annotate(is_arbiter=access.arbitrates(user.pk))
    kept = [gang for gang in gangs if not gang.archived]
    context = {
        "gangs": [(gang, _house(gang)) for gang in kept],
        "archived": [gang for gang in gangs if gang.archived],
        "campaigns": campaigns,
        "inbox": inbox.gather(kept, list(campaigns), [c for c in campaigns if c.is_arbiter]),
        "public": public,
    }
    return render(request, "home.html", context)


def _campaigns() -> QuerySet[Campaign]:
    playing = Q(memberships__departure="")
    counted = Campaign.objects.annotate(gangs=Count("memberships__gang", filter=playing))
    return counted.order_by("-created")


def _house(gang: Gang) -> str:
    ruleset = versions.ruleset(gang.version_id)
    return f"{gang.house_in(ruleset).name} · {ruleset.name}"
