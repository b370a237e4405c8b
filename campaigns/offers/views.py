from django import forms
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from campaigns import access
from campaigns.models import Offer
from campaigns.offers import actions, selectors
from campaigns.offers.forms import OfferForm
from gangs.models import Event
from gangs.roster import Roster
from gangs.views import action_views

CLOSED_A_PAGE = 20


@login_required
@require_safe
def page(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """Only its two gangs and the arbiters see an offer, until it is accepted."""
    seat = access.playing(request.user, campaign_id)
    table = selectors.table(seat)
    found = Offer.objects.filter(campaign=seat.campaign).order_by("-made", "id")
    if not seat.is_arbiter:
        party = Q(proposer__owner=seat.user_id) | Q(recipient__owner=seat.user_id)
        found = found.filter(party | Q(status=Offer.Status.ACCEPTED))
    live = table.see(found.filter(status=Offer.Status.OPEN))
    closed = Paginator(found.exclude(status=Offer.Status.OPEN), CLOSED_A_PAGE)
    context = {
        "seat": seat,
        "campaign": seat.campaign,
        "table": table,
        "live": sorted(live, key=lambda seen: (not seen.mine, not seen.may_answer)),
        "lapsed": selectors.lapsed([seen.proposal for seen in live]),
        "closed": closed.get_page(request.GET.get("page")),
    }
    return render(request, "campaigns/offers/offers.html", context)


@login_required
@require_safe
def new(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = access.playing(request.user, campaign_id)
    table = selectors.table(seat)
    own = next((g for g in table.speaks_for if g.id == request.GET.get("proposer_id")), None)
    other = next((g for g in table.gangs if g.id == request.GET.get("recipient_id")), None)
    if own is None or other is None:
        return redirect("offers", campaign_id)
    if own == other:
        return action_views.refuse(request, ["Choose two different gangs."])
    context = {
        "seat": seat,
        "campaign": seat.campaign,
        "own": own,
        "other": other,
        "sides": [
            (gang, field, selectors.means(Roster.open(gang, seat.user_id).load()).has)
            for gang, field in ((own, "pays"), (other, "wants"))
        ],
        "ticked": request.GET.getlist("things"),
    }
    return render(request, "campaigns/offers/new.html", context)


def _to_offers(request: HttpRequest, event: Event, campaign_id: str, **_: str) -> HttpResponse:
    return action_views.confirm(request, event, reverse("offers", args=[campaign_id]))


make = action_views.action_view(actions.make_offer, OfferForm, _to_offers)
accept = action_views.action_view(actions.accept_offer, forms.Form, _to_offers)
decline = action_views.action_view(actions.decline_offer, forms.Form, _to_offers)
withdraw = action_views.action_view(actions.withdraw_offer, forms.Form, _to_offers)
