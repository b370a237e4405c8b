"""The battle tracker's page, its taps and its poll, and joining a skirmish."""

from typing import cast

import segno
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from campaigns import tracker_sheet
from campaigns.actions import skirmishes, tracking
from campaigns.desk import Desk, authorised, screen
from campaigns.forms.skirmishes import JoinForm
from campaigns.forms.tracker import TapForm
from campaigns.models import Battle, Draft, TapRecord
from campaigns.rules import scenarios
from campaigns.rules.tracker import fold
from campaigns.rules.tracker.staleness import Stale
from campaigns.rules.tracker.table import BaseTable
from gangs import posting
from gangs.ledger.door import Call


@require_safe
@screen
def page(desk: Desk) -> HttpResponse:
    return _show(desk, "tracker/page.html") if desk.has_crews else desk.go("crews")


@require_POST
def tap(request: posting.HtmxRequest, battle_id: str) -> HttpResponse:
    reply = _tap(request, battle_id)
    if reply.status_code == 422 and request.htmx:
        # If only its reply was lost, the tap counted, though the report is applied by now.
        sent = TapRecord.objects.filter(draft_id=battle_id, token=posting.token_of(request))
        if sent.exists():
            return HttpResponseClientRedirect(reverse("battle", args=[battle_id]))
    return reply


@screen
def _tap(desk: Desk) -> HttpResponse:
    request, form = desk.request, TapForm(desk.posted)
    by_script = bool(cast(posting.HtmxRequest, request).htmx)

    def act(call: Call) -> BaseTable | Stale:
        try:
            return tracking.tap(call=call, draft_id=desk.draft.id, **form.arguments())
        except Stale as stale:
            return stale

    def done(result: BaseTable | Stale) -> HttpResponse:
        if isinstance(result, Stale):
            return posting.refuse(request, [str(result)]) if by_script else _ask_again(desk, result)
        ending = form.arguments()["kind"] == fold.END and result.ended
        if not by_script:
            return desk.go("outcome" if ending else "tracker")
        if ending:
            return HttpResponseClientRedirect(desk.url("outcome"))
        return _show(desk, "tracker/_table.html")

    return posting.perform(request, form, act, done)


def _ask_again(desk: Desk, stale: Stale) -> HttpResponse:
    context = {
        "draft": desk.draft,
        "table": tracking.table_of(desk.draft, desk.gangs),
        "reason": str(stale),
        "tap": desk.request.POST["tap"],
    }
    return render(desk.request, "tracker/stale.html", context, status=422)


@login_required
@require_safe
def poll(request: HttpRequest, battle_id: str) -> HttpResponse:
    """While nothing has happened, no fighter is loaded and nothing is sent."""
    draft = authorised(request, battle_id).draft
    if Battle.objects.filter(id=battle_id).exists():
        return HttpResponseClientRedirect(draft.get_absolute_url())
    if request.GET.get("seen") == str(_stamp(draft)):
        return HttpResponse(status=204)
    return _changes(request, battle_id)


@screen
def _changes(desk: Desk) -> HttpResponse:
    return _show(desk, "tracker/_table.html")


def _stamp(draft: Draft) -> int:
    """It only rises, so a phone can tell a late reply from a new one."""
    return draft.revision + draft.taps.count()


def _show(desk: Desk, template: str) -> HttpResponse:
    request, draft = desk.request, desk.draft
    stamp = _stamp(draft)  # First, so that a tap made meanwhile is fetched again, not missed.
    table = tracking.table_of(draft, desk.gangs)
    own = draft.taps.filter(author=request.user.get_username(), number__lte=table.taps).last()
    whole_log = request.GET.get("log") == "all"
    context = tracker_sheet.build(desk, table, whole_log=whole_log) | {
        "draft": draft,
        "scenario": scenarios.played(draft.report, desk.gangs),
        "stamp": stamp,
        "landed": own.origin if own else "",
        "query": "?log=all" if whole_log else "",
    }
    if skirmishes.is_open(draft):
        link = request.build_absolute_uri(reverse("skirmish-join", args=[draft.invitation]))
        context |= {"link": link, "code": segno.make(link).svg_data_uri(light="#fff")}
    return render(request, template, context)


@login_required
def join(request: HttpRequest, invitation: str) -> HttpResponse:
    draft, user = skirmishes.invited_to(invitation), posting.signed_in(request)
    if request.method == "POST":
        form = JoinForm(request.POST)
        return posting.perform(
            request,
            form,
            lambda call: skirmishes.join(call=call, invitation=invitation, **form.cleaned_data),
            lambda joined: redirect("battle-tracker", joined.id),
        )
    if draft.gangs.filter(owner=user).exists():
        return redirect("battle-tracker", draft.id)
    host = draft.gangs.first() if skirmishes.is_open(draft) else None
    gangs = skirmishes.opponents(user, host) if host else ()
    context = {"host": host, "gangs": gangs, "taken": skirmishes.TAKEN}
    return render(request, "tracker/join.html", context)
