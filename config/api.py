"""The JSON API. Each app brings a router; who may read what is the same as on the pages."""

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import path, re_path
from django.views.decorators.csrf import csrf_exempt
from ninja import NinjaAPI
from ninja.errors import HttpError

import armoury.api
import campaigns.api
import campaigns.odds.api
import gangs.api
from config.accounts.api_auth import PersonalToken, visitor
from config.http.api_pages import Pages

api = NinjaAPI(
    title="Turfbook",
    version="1",
    description="Gangs, campaigns, rules and odds as JSON, for chat bots and virtual tabletops.",
    urls_namespace="api",
    docs=Pages(),
    auth=[PersonalToken(), visitor],
)
api.add_router("", armoury.api.router)
api.add_router("", campaigns.api.router)
api.add_router("", campaigns.odds.api.router)
api.add_router("", gangs.api.router)


@api.exception_handler(Http404)
def not_found(request: HttpRequest, error: Exception) -> HttpResponse:
    return api.create_response(request, {"detail": str(error) or "Not found."}, status=404)


@api.exception_handler(PermissionDenied)
def forbidden(request: HttpRequest, error: Exception) -> HttpResponse:
    return api.create_response(request, {"detail": str(error)}, status=403)


@api.exception_handler(HttpError)
def refused(request: HttpRequest, error: HttpError) -> HttpResponse:
    response = api.create_response(request, {"detail": str(error)}, status=error.status_code)
    if error.status_code == 401:
        response["WWW-Authenticate"] = "Bearer"
    return response


@csrf_exempt
def no_such_route(request: HttpRequest) -> HttpResponse:
    hint = "No such route. Routes have no trailing slash, and /api/v1/docs lists them."
    return not_found(request, Http404(hint))


urlpatterns = [
    path("", no_such_route),
    path("", api.urls),
    re_path("", no_such_route, name="api-unknown"),
]
