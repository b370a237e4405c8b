from collections.abc import Sequence
from urllib.parse import urlencode

from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db.models import F, OuterRef, Prefetch, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from gangs import access, posting
from gangs.forms.history import OVERRIDES, Filter, Undo
from gangs.ledger import undo as undoing
from gangs.models import Entry, Event, Fighter
from gangs.roster import Roster
from gangs.rules.problems import Impossible

PAGE_SIZE = 50


@require_safe
def history(request: HttpRequest, gang_id: str) -> HttpResponse:
    roster = access.visible(request.user, gang_id)
    # Not a join, for which a long history makes the database read every event on the site.
    its = Event.objects.filter(id=OuterRef("event_id"))
    entries = Entry.objects.filter(gang_id=gang_id).alias(
        kind=Subquery(its.values("kind")), override=Subquery(its.values("override"))
    )
    kinds = sorted(entries.values_list(F("kind"), flat=True).distinct())
    form = Filter(
        request.GET,
        fighters=Fighter.objects.filter(gang_id=gang_id).order_by("name").values_list("id", "name"),
        kinds=[*kinds, OVERRIDES] if roster.gang.overrides else kinds,
    )
    form.is_valid()
    if fighter := form.cleaned_data.get("fighter"):
        entries = entries.filter(fighters__contains=fighter)
    if (kind := form.cleaned_data.get("kind")) == OVERRIDES:
        entries = entries.exclude(override="")
    elif kind:
        entries = entries.filter(kind=kind)
    events = Event.objects.prefetch_related("entries")
    if roster.is_owner or not roster.may_edit:
        # Only what an arbiter may undo turns on the recorded rows.
        events = events.defer("changes")
    entries = entries.order_by("-event_id").prefetch_related(Prefetch("event", events))
    page = Paginator(entries, PAGE_SIZE).get_page(request.GET.get("page"))
    campaign = roster.campaign

    def undoable(event: Event) -> bool:
        arbitrates = bool(campaign and campaign.is_arbiter and campaign.id == event.campaign_id)
        standing = not (event.final or event.undone_by_id or event.kind == "undo")
        return standing and not undoing.obstacle(event, [roster], arbitrates=arbitrates)

    context = {
        "gang": roster.gang,
        "form": form,
        "page": page,
        "lines": [
            (
                entry,
                roster.may_edit and undoable(entry.event),
                not access.may_read_in_full(roster, entry.event),
            )
            for entry in page
        ],
    }
    return render(request, "gangs/history.html", context)


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def undo(request: HttpRequest, ref: str) -> HttpResponse:
    """A POST undoes at once, unless other events depend on it. A GET names those."""
    if request.method != "POST":
        return _preview(request, ref)
    form = Undo(request.POST)
    try:
        return posting.perform(
            request,
            form,
            lambda call: undoing.undo(call=call, ref=ref, also=form.cleaned_data["also"].split()),
            lambda event: posting.confirm(request, event, _home_of(request, event)),
        )
    except undoing.HasDependents:
        return redirect(f"{request.path}?{urlencode({'next': posting.next_page(request)})}")


def _preview(request: HttpRequest, ref: str) -> HttpResponse:
    user = posting.signed_in(request)
    event = undoing.find(user, ref)
    others, obstacle = [], ""
    try:
        events = undoing.plan(user, event)
        rosters = undoing.open_gangs(user, events)
        others = [(each, _is_brief(user, each, rosters)) for each in events if each.id != event.id]
        undoing.authorise(user, events, rosters)
    except (Impossible, PermissionDenied) as error:
        obstacle = str(error)
    context = {
        "event": event,
        "brief": _is_brief(user, event, undoing.open_gangs(user, [event])),
        "others": others,
        "obstacle": obstacle,
        "next": posting.next_page(request) or _home_of(request, event),
    }
    return render(request, "gangs/undo.html", context)


def _is_brief(user: User, event: Event, rosters: Sequence[Roster]) -> bool:
    """Whether its details are kept from the user, as the history keeps them."""
    readable = (access.may_read_in_full(each, event) for each in undoing.touched(event, rosters))
    return not (any(readable) or undoing.is_arbiter(user, event))


def _home_of(request: HttpRequest, event: Event) -> str:
    rosters = undoing.open_gangs(posting.signed_in(request), [event])
    return rosters[0].gang.get_absolute_url() if len(rosters) == 1 and rosters[0].may_read else "/"
