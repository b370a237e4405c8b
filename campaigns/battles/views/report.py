"""The screens of a report, other than its dice: crews, outcome and preview."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from campaigns import battle_access, earlier_reports, previews
from campaigns.actions import confirming, drafts, presence, tracking
from campaigns.corrections import place as places
from campaigns.desk import Desk, authorised, screen, stamp
from campaigns.forms.crews import CrewsForm
from campaigns.forms.outcome import OutcomeForm
from campaigns.forms.report import ApplyForm, DiscardForm
from campaigns.forms.rewards import RewardsForm
from campaigns.models import Cycle, Draft
from campaigns.rules import report_checks
from campaigns.views import report_dice
from gangs import posting
from gangs.ledger.door import Call
from gangs.models import Event
from gangs.rules.wording import listed


@screen
def crews(desk: Desk) -> HttpResponse:
    draft = desk.draft
    form = CrewsForm(desk.posted, draft.report, desk.gangs, draft.revision)
    if desk.posted is None:
        own = [gang_id for gang_id, roster in desk.rosters.items() if roster.may_edit]
        rescues = form.declarations(own)
        # Someone else's declaration stands, so the form only carries it along.
        fixed = next((r["key"] for r in rescues if r["chosen"] and not r["own"]), "")
        first = draft.campaign if not (desk.has_crews or draft.event_ref) else None
        recent = earlier_reports.recent_battle(first, desk.gangs) if first else None
        return desk.show("crews", form=form, own=own, rescues=rescues, fixed=fixed, recent=recent)
    track = "track" in desk.posted

    def choose(call: Call) -> Draft:
        chosen = drafts.choose_crews(
            call=call,
            draft_id=draft.id,
            crews=form.crews(),
            terms=form.terms(),
            draws=form.draws(),
            revision=form.cleaned_data["revision"],
        )
        return tracking.begin(call=call, draft_id=draft.id) if track else chosen

    then = "tracker" if track else "crews" if desk.posted.get("draw") else "outcome"
    return desk.save(form, choose, then)


@screen
def outcome(desk: Desk) -> HttpResponse:
    if not desk.has_crews:
        return desk.go("crews")
    draft = desk.draft
    report_checks.check(draft.report, desk.gangs)
    form = OutcomeForm(desk.posted, desk.report, desk.gangs, draft.revision, desk.only)
    if desk.posted is None:
        desk.note_presence(filling=True)
        return desk.show("outcome", form=form)
    return _tell(desk, form, desk.only)


@require_POST
@screen
def rewards(desk: Desk) -> HttpResponse:
    if not desk.draft.told:
        return desk.go("outcome")
    return _tell(desk, RewardsForm(desk.posted, desk.report, desk.gangs, desk.draft.revision))


def _tell(
    desk: Desk, form: OutcomeForm | RewardsForm, only: list[str] | None = None
) -> HttpResponse:
    return desk.save(
        form,
        lambda call: drafts.tell_outcome(
            call=call,
            draft_id=desk.draft.id,
            report=form.report(),
            revision=form.cleaned_data["revision"],
            only=only,
        ),
        then="preview",
    )


@require_safe
@screen
def preview(desk: Desk) -> HttpResponse:
    """Also where a report resumes, since it hands back to the first step that is unfinished."""
    draft = desk.draft
    if not desk.has_told:
        return desk.go("outcome")
    desk.note_presence()
    worked = previews.build(draft, desk.rosters)
    if any(prompt.roll.shows is None for prompt in report_dice.for_desk(desk, worked)):
        return desk.go("dice")
    if not draft.told or worked.dice.waiting:
        return desk.show("preview", "waiting")
    owing = battle_access.yet_to_confirm(draft, desk.rosters, worked.digest)
    confirmed = set(desk.gangs) - set(draft.awaiting) if draft.agreed == worked.digest else set()
    # An arbiter who has no gang in it is asked only about a player who is at work on it.
    unheard = desk.others(presence.FILLING, *((presence.LOOKED, None) if desk.own else ()))
    return desk.show(
        "preview",
        preview=worked,
        first=places.to_correct_first(draft, worked.place),
        is_late=not worked.place and _began_before_this_cycle(draft),
        unheard=desk.names([key for key in unheard if key not in confirmed]),
        patients=[(g, f) for g in desk.gangs.values() for f in g.members if f.critical],
        form=RewardsForm(None, draft.report, desk.gangs, draft.revision),
        owing=listed(desk.gangs[gang_id].name for gang_id in owing),
        confirmed=listed(gang.name for gang in desk.gangs.values() if gang.id in confirmed),
        has_confirmed=bool(owing) and confirmed >= set(desk.own),
        overrules=draft.campaign and draft.campaign.confirm_reports and not (owing or confirmed),
    )


def _began_before_this_cycle(draft: Draft) -> bool:
    return Cycle.objects.filter(campaign=draft.campaign_id, started__gt=draft.started).exists()


@login_required
@require_safe
def pulse(request: HttpRequest, battle_id: str) -> HttpResponse:
    """Polled by a page that waits for the other player."""
    unchanged = stamp(authorised(request, battle_id).draft) == request.GET.get("stamp")
    return HttpResponse(status=204) if unchanged else HttpResponseClientRefresh()


@login_required
@require_POST
def apply(request: HttpRequest, battle_id: str) -> HttpResponse:
    def done(result: Event | Draft) -> HttpResponse:
        if isinstance(result, Draft):
            return redirect("battle-preview", battle_id)
        return posting.confirm(request, result, reverse("battle", args=[battle_id]))

    form = ApplyForm(request.POST)
    return posting.perform(
        request,
        form,
        lambda call: confirming.confirm_report(call=call, draft_id=battle_id, **form.cleaned_data),
        done,
    )


@login_required
@require_POST
def discard(request: HttpRequest, battle_id: str) -> HttpResponse:
    def discarded(draft: Draft) -> HttpResponse:
        messages.info(request, "The report was discarded.")
        return redirect("campaign", draft.campaign_id) if draft.campaign_id else redirect("home")

    form = DiscardForm(request.POST)
    return posting.perform(
        request,
        form,
        lambda call: drafts.discard_report(call=call, draft_id=battle_id, **form.cleaned_data),
        discarded,
    )
