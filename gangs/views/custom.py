"""Entering a fighter, weapon or piece of wargear by hand, and correcting it later."""

from functools import partial
from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods

from gangs import access
from gangs.actions.correcting import correct_fighter, correct_item, custom_copies
from gangs.actions.custom import add_custom_ammunition, add_custom_item, hire_custom
from gangs.builder import kit
from gangs.forms.custom import CustomForm
from gangs.forms.custom_fighter import CustomFighter
from gangs.forms.custom_item import CustomAmmunition, CustomItem, CustomWargear, CustomWeapon
from gangs.models import Fighter, Item
from gangs.roster import Roster
from gangs.views import action_views
from gangs.views.gang import reply

ITEM_FORMS: dict[str, type[CustomItem]] = {"weapon": CustomWeapon, "wargear": CustomWargear}
# What stands over each kind's row of cells.
HEADINGS = {
    "fighter": "Characteristics",
    "weapon": "Profile",
    "ammunition": "Profile",
    "wargear": "Improves the bearer by (negative makes worse)",
}


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def custom(request: HttpRequest, gang_id: str, kind: str) -> HttpResponse:
    if kind not in HEADINGS:
        raise Http404
    roster = access.editable(request.user, gang_id)
    gang, typed = roster.state(), request.POST if request.method == "POST" else None
    if kind == "fighter":
        return _answer(request, roster, kind, CustomFighter(gang, typed), hire_custom)
    fighter = next((f for f in gang.members if f.id == request.GET.get("fighter")), None)
    if kind == "ammunition":
        load = CustomAmmunition(gang, typed)
        load.initial["weapon_id"] = request.GET.get("weapon")
        return _answer(request, roster, kind, load, add_custom_ammunition, fighter=fighter)
    form = ITEM_FORMS[kind](gang, typed)
    form.initial["fighter_id"] = fighter and fighter.id
    return _answer(request, roster, kind, form, add_custom_item, fighter=fighter)


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def correct(request: HttpRequest, gang_id: str, row_id: str) -> HttpResponse:
    roster = access.editable(request.user, gang_id)
    gang, typed = roster.state(), request.POST if request.method == "POST" else None
    row = roster.parts.get(row_id)
    if isinstance(row, Fighter) and row.custom_type:
        old = gang.fighter(row_id)
        form = CustomFighter(gang, typed, old=old, paid=row.paid)
        return _answer(request, roster, "fighter", form, correct_fighter, fighter=old)
    if not isinstance(row, Item):
        raise Http404
    holder, gear = gang.find(row_id)
    if not (kind := kit.form_for(gear)):
        raise Http404
    copies = len(custom_copies(roster, row.key))
    item, asked = gear.item, request.GET.get("kind", kind)
    if asked != kind and asked in ITEM_FORMS:
        item, kind = kit.as_kind(item, asked), asked
    item_form = ITEM_FORMS[kind](gang, typed, old=item, copies=copies)
    action = partial(correct_item, item_id=row_id)
    more = {"fighter": holder, "kinds": ITEM_FORMS, "recast": item is not gear.item}
    return _answer(request, roster, kind, item_form, action, **more)


def _answer(
    request: HttpRequest,
    roster: Roster,
    kind: str,
    form: CustomForm,
    action: action_views.Action,
    **more: Any,
) -> HttpResponse:
    gang = roster.gang
    if form.is_bound:
        return action_views.perform(
            request,
            form,
            lambda call: action(call=call, gang_id=gang.id, **form.cleaned_data),
            lambda event: reply(request, event, gang.id),
        )
    context = {"gang": gang, "kind": kind, "form": form, "heading": HEADINGS[kind]}
    return render(request, "gangs/custom.html", context | more)
