from django import forms
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_safe

from campaigns import access
from campaigns.cycles import selectors as cycle_selectors
from campaigns.overview.selectors import current_standings, news
from campaigns.setup.actions import archiving, setup
from campaigns.setup.forms import SettingsForm
from campaigns.setup.views.new_campaign import to_campaign
from gangs.views import action_views

save = action_views.action_view(setup.change_settings, SettingsForm, to_campaign)
_archive = action_views.action_view(archiving.archive, forms.Form, to_campaign)


@login_required
@require_safe
def page(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = access.arbitrating(request.user, campaign_id)
    context = {"seat": seat, "campaign": seat.campaign, "form": SettingsForm.of(seat.campaign)}
    reopen_ref = _reopen_ref(request, campaign_id) if seat.campaign.archived else ""
    return render(request, "campaigns/setup/settings.html", {**context, "reopen_ref": reopen_ref})


def _reopen_ref(request: HttpRequest, campaign_id: str) -> str:
    """The event to undo, unless a gang has since gone elsewhere."""
    event = news.everything(campaign_id).filter(kind=archiving.ARCHIVING).standing().first()
    return action_views.undo_offer(request, event) if event else ""


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def archive(request: HttpRequest, campaign_id: str) -> HttpResponse:
    if request.method == "POST":
        return _archive(request, campaign_id=campaign_id)
    seat = access.arbitrating(request.user, campaign_id)
    campaign = seat.campaign
    loose_ends = cycle_selectors.loose_ends(campaign, current_standings.lines(campaign))
    context = {"seat": seat, "campaign": campaign, "loose_ends": loose_ends}
    return render(request, "campaigns/setup/archive.html", context)
