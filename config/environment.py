"""Reads the variables that describe the site, and refuses a bad value by name."""

import os
import re
from zoneinfo import ZoneInfo

from config.errors import StartError

_HOST = r"(?:[a-z0-9-]+(?:\.[a-z0-9-]+)*|\[[a-f0-9]*:[a-f0-9]*:[a-f0-9:.]*\])"
USUAL_PORTS = {"http": 80, "https": 443}
SHORTEST_KEY = 50  # As Django's deployment check asks.
# `turfbook serve` puts its address on the local network in each request, under this key.
NETWORK_URL = "turfbook.network_url"


def site_url() -> str:
    """As a browser writes an origin: lower case, with no usual port and no trailing slash."""
    text = os.environ.get("TURFBOOK_URL", "").strip().lower()
    if not text:
        return ""
    match = re.fullmatch(rf"(https?)://({_HOST})(?::([0-9]{{1,5}}))?/?", text)
    if match:
        scheme, host, port = match[1], match[2], int(match[3] or USUAL_PORTS[match[1]])
        if 0 < port <= 65535:
            return f"{scheme}://{host}" + ("" if port == USUAL_PORTS[scheme] else f":{port}")
    raise StartError(
        "TURFBOOK_URL should look like https://turf.example.org or http://192.168.1.20:8000: "
        "a host in ASCII, perhaps a port, and no path."
    )


def host_names() -> list[str]:
    names = os.environ.get("TURFBOOK_HOSTS", "").lower().replace(",", " ").split()
    for name in names:
        if not re.fullmatch(rf"\*|\.?{_HOST}", name):
            raise StartError(
                f"TURFBOOK_HOSTS takes bare names such as turf.example.org, not {name!r}."
            )
    if url := site_url():
        names.append(re.sub(r":[0-9]+$", "", url.partition("://")[2]))
    return names


def proxies() -> int:
    text = os.environ.get("TURFBOOK_PROXIES", "").strip() or "0"
    if not re.fullmatch("[0-9]", text):
        raise StartError(
            "TURFBOOK_PROXIES should be how many proxies stand before the site, from 0 to 9, "
            f"not {text!r}."
        )
    return int(text)


def secret_key() -> str:
    key = os.environ.get("TURFBOOK_SECRET_KEY", "")
    if 0 < len(key) < SHORTEST_KEY:
        raise StartError(
            f"TURFBOOK_SECRET_KEY, or the secret-key file, needs {SHORTEST_KEY} or more random "
            "characters. `openssl rand -hex 32` makes one."
        )
    return key


def time_zone() -> str:
    name = os.environ.get("TURFBOOK_TIME_ZONE", "").strip()
    try:
        return ZoneInfo(name).key if name else "UTC"
    except (KeyError, ValueError, OSError):
        raise StartError(
            f"TURFBOOK_TIME_ZONE should be a zone such as Europe/London, not {name!r}."
        ) from None
