"""The screens of a report: crews, outcome, dice and preview."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaigns import battle_access, previews
from campaigns.actions import battles, drafts
from campaigns.forms.report import ApplyForm, CrewsForm, DiceForm, OutcomeForm
from campaigns.models import Battle, Draft
from campaigns.previews import Rosters
from campaigns.rules import prompts, report_checks
from campaigns.rules.report_checks import Gangs
from gangs import posting
from gangs.ledger.door import Call
from gangs.models import Event
from gangs.rules.problems import Impossible

STEPS = {"crews": "Crews", "outcome": "Outcome", "dice": "Dice", "preview": "Preview"}


@dataclass(frozen=True)
class Desk:
    """A draft that this user may fill in, and its gangs as they are now."""

    request: HttpRequest
    draft: Draft
    rosters: Rosters
    gangs: Gangs

    @property
    def posted(self) -> QueryDict | None:
        return self.request.POST if self.request.method == "POST" else None

    @property
    def has_crews(self) -> bool:
        return any(side.crew for side in self.draft.report.sides)

    def go(self, step: str) -> HttpResponse:
        return redirect(f"battle-{step}", self.draft.id)

    def save(self, form: forms.Form, act: Callable[[Call], Draft], then: str) -> HttpResponse:
        return posting.perform(self.request, form, act, lambda _: self.go(then))

    def show(self, step: str, **context: Any) -> HttpResponse:
        reached = 4 if self.draft.told else 2 if self.has_crews else 1
        steps = [
            (label, reverse(f"battle-{key}", args=[self.draft.id]), key == step, number < reached)
            for number, (key, label) in enumerate(STEPS.items())
        ]
        context |= {
            "draft": self.draft,
            "steps": steps,
            "may_discard": drafts.may_discard(self.draft, self.request.user.pk),
            "may_override": all(roster.may_override for roster in self.rosters.values()),
        }
        return render(self.request, f"battles/{step}.html", context)


def _screen(view: Callable[[Desk], HttpResponse]) -> posting.View:
    """Authorises, and turns a draft that the gangs have outgrown into a page that says why."""

    @login_required
    @wraps(view)
    def screen(request: HttpRequest, battle_id: str) -> HttpResponse:
        draft = battle_access.find_draft(battle_id)
        rosters = battle_access.open_rosters(draft.report.gang_ids, request.user.pk)
        battle_access.require_reporter(draft, rosters, request.user.pk)
        posted = request.method == "POST"
        if not posted and Battle.objects.filter(id=battle_id).exists():
            return redirect(draft)
        desk = Desk(request, draft, rosters, {})
        try:
            if posted:
                drafts.require_unapplied(draft)
            loaded = {gang_id: roster.load() for gang_id, roster in rosters.items()}
            desk = Desk(request, draft, loaded, previews.states(draft, loaded))
            return view(desk)
        except Impossible as error:
            if posted:
                return posting.refuse(request, [str(error)])
            return desk.show("stale", reason=str(error), mendable=bool(desk.gangs))

    return screen


@_screen
def crews(desk: Desk) -> HttpResponse:
    draft = desk.draft
    form = CrewsForm(desk.posted, draft.report, desk.gangs, draft.revision)
    if desk.posted is None:
        return desk.show("crews", form=form)
    return desk.save(
        form,
        lambda call: drafts.choose_crews(
            call=call, draft_id=draft.id, crews=form.crews(), revision=form.cleaned_data["revision"]
        ),
        then="outcome",
    )


@_screen
def outcome(desk: Desk) -> HttpResponse:
    if not desk.has_crews:
        return desk.go("crews")
    draft = desk.draft
    report_checks.check(draft.report, desk.gangs)
    form = OutcomeForm(desk.posted, draft.report, desk.gangs, draft.revision, told=draft.told)
    if desk.posted is None:
        return desk.show("outcome", form=form)
    return desk.save(
        form,
        lambda call: drafts.tell_outcome(
            call=call,
            draft_id=draft.id,
            report=form.report(),
            revision=form.cleaned_data["revision"],
        ),
        then="preview",
    )


@_screen
def dice(desk: Desk) -> HttpResponse:
    if not desk.draft.told:
        return desk.go("outcome")
    if desk.posted is not None:
        form = DiceForm(desk.posted)
        return desk.save(
            form,
            lambda call: drafts.roll_dice(call=call, draft_id=desk.draft.id, **form.cleaned_data),
            then="preview",
        )
    worked = previews.build(desk.draft, desk.rosters)
    tables = next(iter(desk.gangs.values())).tables
    asked = prompts.for_rolls(tables, worked.aftermath, worked.dice.rolls.values())
    site_only = previews.site_dice_only(desk.rosters)
    return desk.show(
        "dice",
        # Open rolls come first, or a new one could be out of sight on a phone.
        prompts=sorted(asked, key=lambda prompt: prompt.roll.shows is not None),
        waiting=worked.dice.waiting,
        site_only=site_only,
        typeable=not site_only and any(not prompt.roll.by_site for prompt in asked),
    )


@require_safe
@_screen
def preview(desk: Desk) -> HttpResponse:
    """Also where a report resumes, since it hands back to the first step that is unfinished."""
    if not desk.draft.told:
        return desk.go("outcome")
    worked = previews.build(desk.draft, desk.rosters)
    if worked.dice.waiting:
        return desk.go("dice")
    patients = [
        (gang, fighter)
        for gang in desk.gangs.values()
        for fighter in gang.members
        if fighter.critical
    ]
    return desk.show("preview", preview=worked, patients=patients)


def _apply(*, call: Call, battle_id: str, seen: str) -> Event:
    return battles.apply_report(call=call, draft_id=battle_id, seen=seen)


def _applied(request: HttpRequest, event: Event, battle_id: str) -> HttpResponse:
    return posting.confirm(request, event, reverse("battle", args=[battle_id]))


apply = posting.action_view(_apply, ApplyForm, _applied)


@login_required
@require_POST
def discard(request: HttpRequest, battle_id: str) -> HttpResponse:
    def discarded(draft: Draft) -> HttpResponse:
        messages.info(request, "The report was discarded. No gang has changed.")
        return redirect("campaign", draft.campaign_id) if draft.campaign_id else redirect("home")

    return posting.perform(
        request,
        forms.Form(request.POST),
        lambda call: drafts.discard_report(call=call, draft_id=battle_id),
        discarded,
    )
