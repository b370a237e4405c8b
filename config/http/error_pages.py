"""What a request gets when it cannot be served. None of these replies needs the database."""

import logging
import sys

from django.core.exceptions import DisallowedHost, RequestDataTooBig
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.urls import is_valid_path
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin
from django.utils.http import escape_leading_slashes

from armoury.schema.upgrades import TooNew
from config.database.faults import is_busy, is_down
from config.errors import first_line

MOST_BODY_BYTES = 32 * 1024 * 1024
# More than the largest picture, so that one a little too large still gets its form's own error.
MOST_PORTRAIT_BODY_BYTES = 128 * 1024 * 1024

UNREADABLE = "That request could not be read, so nothing was changed. Go back and try again."
TOO_LARGE = "That was more than the site takes at once, so nothing was changed. Send less."
WRONG_HOST = "This site does not answer to that address. If you run it, its log says what to set."
WRONG_METHOD = "That address cannot be opened in that way. Go back and use the page's own buttons."
BROKEN = "The fault is ours, and nothing was half saved. Try again in a moment."
BUSY = "The site was busy with another change, so yours was not made. Try again."
DOWN = "The site cannot reach its database just now. Nothing is half saved. Try again in a moment."
TOO_NEW = (
    "This was saved by a newer Turfbook than the one that runs the site. "
    "Nothing is lost: it will open again once the site is upgraded."
)

logger = logging.getLogger(__name__)


class FaultMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        length = str(request.META.get("CONTENT_LENGTH", ""))
        if length.isdecimal() and (len(length) > 20 or _is_too_large(request, int(length))):
            return _reply(request, 413, TOO_LARGE, "400.html")
        return None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return _unavailable(request, error)

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if response.status_code != 405:  # Django's own is a blank page.
            return response
        allowed = response.get("Allow", "GET")
        reason = f"This route takes only {allowed}." if _is_api(request) else WRONG_METHOD
        refusal = _reply(request, 405, reason, "400.html")
        refusal["Allow"] = allowed
        return refusal


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    reason = TOO_LARGE if isinstance(exception, RequestDataTooBig) else UNREADABLE
    if isinstance(exception, DisallowedHost):
        reason = WRONG_HOST
        logger.warning(
            "Refused a request for the host %r. If that is this site, set TURFBOOK_URL to its "
            "address, or add the name to TURFBOOK_HOSTS.",
            request.META.get("HTTP_HOST", "")[:100],
        )
    return _reply(request, 400, reason, "400.html")


def server_error(request: HttpRequest) -> HttpResponse:
    """The database can also fail outside a view, as when a session is saved."""
    error = sys.exception()
    return (error and _unavailable(request, error)) or _reply(request, 500, BROKEN, "500.html")


def _is_too_large(request: HttpRequest, length: int) -> bool:
    if length <= MOST_BODY_BYTES:
        return False
    route = is_valid_path(request.path_info)
    return length > MOST_PORTRAIT_BODY_BYTES or not route or route.view_name != "gang-portrait"


def _unavailable(request: HttpRequest, error: BaseException) -> HttpResponse | None:
    if isinstance(error, TooNew):
        logger.warning("%s", error)
        return _reply(request, 503, TOO_NEW, "503.html")
    busy = is_busy(error)
    if not busy and not is_down(error):
        return None
    logger.warning("The database is %s: %s", "busy" if busy else "down", first_line(error))
    response = _reply(request, 503, BUSY if busy else DOWN, "503.html")
    response["Retry-After"] = "1" if busy else "5"
    return response


def _reply(request: HttpRequest, status: int, reason: str, template: str) -> HttpResponse:
    response: HttpResponse
    if _is_api(request):
        response = JsonResponse({"detail": reason}, status=status)
    else:
        # Drawn without the request, whose user would have to be fetched.
        here = escape_leading_slashes(request.get_full_path())
        context = {"reason": reason, "posted": request.method == "POST", "here": here}
        context["has_home"] = reason != WRONG_HOST
        response = HttpResponse(render_to_string(template, context), status=status)
    add_never_cache_headers(response)
    return response


def _is_api(request: HttpRequest) -> bool:
    return request.path.startswith("/api/")
