from django.contrib.auth.decorators import login_required
from django.forms.models import model_to_dict
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from gangs import access
from gangs.forms.gang import Adjust, Budget, Describe


@login_required
@require_safe
def settings(request: HttpRequest, gang_id: str) -> HttpResponse:
    roster = access.editable(request.user, gang_id)
    gang = roster.gang
    context = {
        "gang": gang,
        "form": Describe(initial=model_to_dict(gang)),
        "may_override": roster.may_override,
        "budget_form": Budget(initial={"budget": gang.budget}),
        "adjust_form": Adjust(),
        "link": request.build_absolute_uri(gang.get_absolute_url()),
    }
    return render(request, "gangs/settings.html", context)
