from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods

from gangs import access, posting
from gangs.actions.custom import add_custom_item, hire_custom
from gangs.forms.custom import CustomFighter, CustomForm, CustomWargear, CustomWeapon
from gangs.views.gang import reply

# Each kind's action, form, and the heading over its row of cells.
KINDS: dict[str, tuple[posting.Action, type[CustomForm], str]] = {
    "fighter": (hire_custom, CustomFighter, "Characteristics"),
    "weapon": (add_custom_item, CustomWeapon, "Profile"),
    "wargear": (add_custom_item, CustomWargear, "Improves the bearer by (negative makes worse)"),
}


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def custom(request: HttpRequest, gang_id: str, kind: str) -> HttpResponse:
    if kind not in KINDS:
        raise Http404
    action, form_class, heading = KINDS[kind]
    roster = access.editable(request.user, gang_id)
    if request.method == "POST":
        form = form_class(roster.ruleset, request.POST)
        return posting.perform(
            request,
            form,
            lambda call: action(call=call, gang_id=gang_id, **form.cleaned_data),
            lambda event: reply(request, event, gang_id),
        )
    wanted = request.GET.get("fighter") if kind != "fighter" else None
    fighter = next((f for f in roster.state().members if f.id == wanted), None)
    form = form_class(roster.ruleset, initial={"fighter_id": fighter and fighter.id})
    context = {
        "gang": roster.gang,
        "kind": kind,
        "form": form,
        "heading": heading,
        "fighter": fighter,
    }
    return render(request, "gangs/custom.html", context)
