"""The JSON API. Each app brings a router; who may read what is the same as on the pages."""

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import path, re_path
from django.views.decorators.csrf import csrf_exempt
from ninja import NinjaAPI

import armoury.api
import campaigns.api
import campaigns.odds_api
import gangs.api

# No Swagger page: it needs a CDN or megabytes of script. docs/api.md and openapi.json stand in.
api = NinjaAPI(title="Turfbook", version="1", urls_namespace="api", docs_url=None)
api.add_router("", armoury.api.router)
api.add_router("", campaigns.api.router)
api.add_router("", campaigns.odds_api.router)
api.add_router("", gangs.api.router)


@api.exception_handler(Http404)
def not_found(request: HttpRequest, error: Exception) -> HttpResponse:
    return api.create_response(request, {"detail": str(error) or "Not found."}, status=404)


@api.exception_handler(PermissionDenied)
def forbidden(request: HttpRequest, error: Exception) -> HttpResponse:
    return api.create_response(request, {"detail": str(error)}, status=403)


@csrf_exempt
def no_such_route(request: HttpRequest) -> HttpResponse:
    hint = "No such route. Routes have no trailing slash, and /api/v1/openapi.json lists them."
    return not_found(request, Http404(hint))


urlpatterns = [
    path("", no_such_route),
    path("", api.urls),
    re_path("", no_such_route, name="api-unknown"),
]
