"""Holds the routes in the table to their limits. Any other costs one look in a dictionary."""

from typing import cast

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin
from django_htmx.http import reselect

from config.limits.counting import Exceeded, charge
from config.limits.table import ROUTES
from gangs.views import action_views

# These are asked for again, since a page must never hold one.
PASSWORD_LABELS = {
    "password": "Password",
    "new_password1": "New password",
    "new_password2": "New password again",
}


class LimitsMiddleware(MiddlewareMixin):
    """It comes after the CSRF check, so that another site's form cannot spend an allowance."""

    def process_view(self, request: HttpRequest, *view: object) -> HttpResponse | None:
        route = request.resolver_match.view_name if request.resolver_match else ""
        limit, methods = ROUTES.get(route, (None, ()))
        if limit and request.method in methods:
            try:
                charge(limit, request)
            except Exceeded as error:
                return too_many(request, error)
        return None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return too_many(request, error) if isinstance(error, Exceeded) else None


def too_many(request: HttpRequest, error: Exceeded) -> HttpResponse:
    response: HttpResponse
    if request.path_info.startswith("/api/"):
        response = JsonResponse({"detail": str(error)}, status=429)
    elif cast(action_views.HtmxRequest, request).htmx:
        response = action_views.refuse(request, [str(error)], status=429)
        reselect(response, ".toast")  # Or a form's own hx-select would find nothing to show.
    else:
        response = _page(request, error)
    response["Retry-After"] = str(error.seconds)
    return response


def _page(request: HttpRequest, error: Exceeded) -> HttpResponse:
    """It carries what was posted, to be sent again."""
    context = {
        "reason": str(error),
        "posted": [
            (name, value)
            for name, values in request.POST.lists()
            for value in values
            if name not in ("csrfmiddlewaretoken", *PASSWORD_LABELS)
        ],
        "passwords": [each for each in PASSWORD_LABELS.items() if each[0] in request.POST],
        "files": [(name, file.name) for name, sent in request.FILES.lists() for file in sent],
    }
    return render(request, "429.html", context, status=429)
