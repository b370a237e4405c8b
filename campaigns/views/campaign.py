from django.contrib.auth.decorators import login_required
from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from campaigns import access, battle_lists, steps, table
from campaigns.actions import setup
from campaigns.forms.setup import CampaignForm
from gangs import posting
from gangs.models import Entry, Event

FEED_LENGTH = 10
# Shopping and renaming would drown the news. Each gang's own history has them.
UNREMARKABLE = ("buy", "edit")
LATEST_BATTLES, MOST_BATTLES = 6, 1000


def to_campaign(request: HttpRequest, event: Event, **route: str) -> HttpResponse:
    return posting.confirm(request, event, reverse("campaign", args=[event.campaign_id]))


_create = posting.action_view(setup.create_campaign, CampaignForm, to_campaign)


@login_required
def new(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _create(request)
    return render(request, "campaigns/new.html", {"form": CampaignForm()})


@require_safe
def page(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = access.readable(request.user, campaign_id)
    campaign = seat.campaign
    lines = table.lines(campaign)
    every_battle = request.GET.get("battles") == "all"
    battles = battle_lists.battles(seat, MOST_BATTLES if every_battle else LATEST_BATTLES)
    invitation = campaign.invitations.filter(revoked=False).first() if seat.is_arbiter else None
    context = {
        "seat": seat,
        "campaign": campaign,
        "lines": lines,
        "steps": steps.next_steps(seat, lines, battles.unfinished),
        "may_report": seat.takes_part and steps.may_battle(lines),
        "battles": battles,
        "more_battles": not every_battle and len(battles.applied) == LATEST_BATTLES,
        "captives": battle_lists.captives(seat),
        "feed": _feed(campaign_id),
        "invitation": invitation and request.build_absolute_uri(invitation.get_absolute_url()),
    }
    return render(request, "campaigns/campaign.html", context)


def _feed(campaign_id: str) -> QuerySet[Event]:
    events = Event.objects.standing().filter(campaign_id=campaign_id)
    news = events.filter(~Q(kind__in=UNREMARKABLE) | ~Q(override=""))
    first_gang = Entry.objects.filter(event=OuterRef("pk")).values("gang_name")[:1]
    news = news.annotate(gang_name=Subquery(first_gang)).defer("changes", "rolls")
    return news.order_by("-id")[:FEED_LENGTH]
