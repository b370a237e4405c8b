"""Starting a report, and the page of a battle that has been applied."""

from dataclasses import dataclass

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from campaigns import access, battle_access
from campaigns.actions import drafts, skirmishes
from campaigns.forms.report import SidesForm
from campaigns.forms.skirmishes import SkirmishForm
from campaigns.models import Battle, Draft, Side
from campaigns.rules import errands
from campaigns.rules.errands import Errand
from gangs import access as gang_access
from gangs import posting
from gangs.models import Event, Fighter, Gang
from gangs.roster import Roster
from gangs.sheet import Captive

SKIRMISHES_A_PAGE = 20


@dataclass(frozen=True, slots=True)
class Agenda:
    roster: Roster
    errands: list[Errand]

    @property
    def releasable(self) -> list[Captive | Fighter]:
        """The gang's captives, and those of its own whom an unnamed opponent holds."""
        if not self.roster.may_edit:
            return []
        taken = (f for f in self.roster.all(Fighter) if f.status == Fighter.Status.CAPTURED)
        return [*self.roster.captives, *(fighter for fighter in taken if not fighter.captor_id)]


@login_required
def new(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = access.playing(request.user, campaign_id)
    entered = Gang.objects.filter(memberships__campaign=seat.campaign, memberships__active=True)
    gangs = list(entered.filter(archived=False).select_related("owner").order_by("name"))
    if request.method == "POST":
        form = SidesForm(request.POST, gangs)
        return posting.perform(
            request,
            form,
            lambda call: drafts.start_report(
                call=call, campaign_id=campaign_id, **form.cleaned_data
            ),
            lambda draft: _to_track(draft) if "track" in request.POST else redirect(draft),
        )
    ready = [gang for gang in gangs if not gang.founding]
    mine = [gang for gang in ready if gang.owner_id == request.user.pk]
    asked = [gang for gang in ready if gang.id in request.GET.getlist("gangs")]
    context = {
        "campaign": seat.campaign,
        "gangs": sorted(gangs, key=lambda gang: (gang.founding, gang not in mine)),
        "enough": len(ready) >= 2,
        "ticked": asked or (ready if len(ready) == 2 else mine[:1]),
    }
    return render(request, "battles/new.html", context)


@login_required
def new_for_gang(request: HttpRequest, gang_id: str) -> HttpResponse:
    """A gang in no campaign fights an unnamed opponent, or another gang of its owner's."""
    roster = gang_access.visible(request.user, gang_id)
    gang_access.require_editor(roster)
    if roster.campaign:
        return redirect("battle-new", roster.campaign.id)
    rivals = skirmishes.opponents(posting.signed_in(request), roster.gang)
    if request.method == "POST":
        form = SkirmishForm(request.POST, rivals)
        return posting.perform(
            request,
            form,
            lambda call: drafts.start_report(call=call, **form.arguments(gang_id)),
            lambda draft: redirect(draft),
        )
    gang = roster.gang
    fought = Battle.objects.filter(sides__gang=gang, campaign=None).order_by("-reported")
    page = Paginator(fought, SKIRMISHES_A_PAGE).get_page(request.GET.get("page"))
    unfinished = gang.drafts.unapplied().filter(campaign=None) if page.number == 1 else ()
    context = {
        "gang": gang,
        "page": page,
        "form": SkirmishForm(None, rivals),
        "battles": {"applied": page, "unfinished": unfinished},
    }
    return render(request, "battles/new_for_gang.html", context)


@require_safe
def page(request: HttpRequest, battle_id: str) -> HttpResponse:
    battle = Battle.objects.select_related("campaign", "cycle").filter(id=battle_id).first()
    if battle is None:
        draft, user_id = battle_access.find_draft(battle_id), request.user.pk
        opened = battle_access.open_rosters(draft.report.gang_ids, user_id)
        if not battle_access.may_report(draft, opened, user_id):
            battle_access.require_onlooker(draft, opened)
        return redirect("battle-tracker" if draft.tracking else "battle-preview", draft.id)
    sides = list(battle.sides.select_related("gang"))
    rosters = [Roster.open(side.gang, request.user.pk) for side in sides if side.gang]
    within = battle.campaign and access.may_read(request.user, battle.campaign)
    fought = any(roster.is_owner for roster in rosters)
    if not (fought or (within if battle.campaign else battle_access.all_readable(rosters))):
        raise Http404(battle_access.NOT_FOUND)
    # Once a gang has fought again, what it has to do belongs to that later battle.
    later = Side.objects.filter(
        gang__in=[roster.gang for roster in rosters], battle__reported__gt=battle.reported
    )
    moved_on = set(later.values_list("gang_id", flat=True))
    agendas = [
        Agenda(roster.load(), errands.for_gang(roster.state()))
        for roster in sorted(rosters, key=lambda roster: not roster.is_owner)
        if roster.may_read and roster.gang.id not in moved_on
    ]
    context = {
        "battle": battle,
        "within": within,
        "sides": sides,
        "agendas": agendas,
        "undo_ref": _undo_ref(request, battle),
        "fought": fought,
        "overlord": _overlord(battle, sides) if within and not moved_on else "",
    }
    return render(request, "battles/battle.html", context)


def _overlord(battle: Battle, sides: list[Side]) -> str:
    """The winner, if it holds the title."""
    reigning = battle.campaign.overlord_name if battle.campaign else ""
    won = any(side.name == reigning and side.result == Side.Result.WON for side in sides)
    return reigning if won else ""


def _to_track(draft: Draft) -> HttpResponse:
    if draft.tracking or draft.told:
        return redirect(draft)
    return redirect(f"{reverse('battle-crews', args=[draft.id])}?track=1")


def _undo_ref(request: HttpRequest, battle: Battle) -> str:
    applied_by = Draft.objects.filter(id=battle.id).values("event_ref")
    event = Event.objects.filter(ref__in=applied_by).first()
    return posting.undo_offer(request, event) if event and request.user.is_authenticated else ""
