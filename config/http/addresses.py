"""Where a request really came from, and the address that the site gives out in links."""

import ipaddress
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from urllib.parse import urljoin, urlsplit

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.http.request import split_domain_port, validate_host
from django.utils.encoding import iri_to_uri

from config.environment import NETWORK_URL
from config.http.middleware import Handler

THIS_MACHINE = [".localhost", "127.0.0.1", "[::1]", "0.0.0.0"]


def true_addresses(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        if settings.PROXIES and (client := _forwarded_client(request)):
            request.META["REMOTE_ADDR"] = client
        if origin := settings.SITE_URL or _network_url(request):
            # Every link and QR code is made by this method, so none can miss the address.
            request.build_absolute_uri = partial(_link, origin, request.get_full_path())  # type: ignore[method-assign]
        return get_response(request)

    return middleware


def template_context(request: HttpRequest) -> dict[str, Callable[[], object]]:
    """`{{ site_url }}{% url ... %}` is a link to hand to someone else."""

    def site_url() -> str:
        return request.build_absolute_uri("/").removesuffix("/")

    return {"site_url": site_url, "links_are_local": lambda: _is_local(urlsplit(site_url()).netloc)}


def _link(origin: str, here: str, location: str | None = None) -> str:
    return iri_to_uri(urljoin(origin + here, str(location or "")))


def _is_local(host_and_port: str) -> bool:
    return validate_host(split_domain_port(host_and_port)[0], THIS_MACHINE)


def _forwarded_client(request: HttpRequest) -> str:
    """Each proxy appends whom it heard from, so anything further left may be forged."""
    hops = request.META.get("HTTP_X_FORWARDED_FOR", "").split(",")
    if len(hops) < settings.PROXIES:
        return ""
    hop = hops[-settings.PROXIES].strip()
    for text in (hop, hop.rpartition(":")[0]):  # Some proxies add the port.
        with suppress(ValueError):
            address = ipaddress.ip_address(text.strip("[]").partition("%")[0])
            return str(getattr(address, "ipv4_mapped", None) or address)
    return ""


def _network_url(request: HttpRequest) -> str:
    """Only for someone at the server's own keyboard, whose address no phone could open."""
    url: str = request.META.get(NETWORK_URL, "")
    return url if url and _is_local(request.META.get("HTTP_HOST", "")) else ""
