"""Reads the variables for sign-up, mail and limits, and refuses a bad value by name."""

import os
import re
from email.utils import parseaddr
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from config.errors import StartError

SIGN_UP_MODES = OPEN, INVITATION, CLOSED = ("open", "invitation", "closed")
MAIL_PORTS = {"smtp": 25, "smtp+starttls": 587, "smtps": 465}
# It never quotes the address, which may hold a password.
UNREADABLE = (
    "TURFBOOK_EMAIL_URL should look like smtp+starttls://user:password@host:587, with any "
    "@ : / ? # in the user or password percent-encoded. It may also begin smtps:// or smtp://."
)


class Mail(NamedTuple):
    host: str = ""  # With none, the site sends no mail.
    port: int = 25
    user: str = ""
    password: str = ""
    starttls: bool = False
    tls: bool = False
    sender: str = ""


def sign_up() -> str:
    text = os.environ.get("TURFBOOK_SIGN_UP", "").strip() or OPEN
    if text.lower() not in SIGN_UP_MODES:
        raise StartError(f"TURFBOOK_SIGN_UP should be open, invitation or closed, not {text!r}.")
    return text.lower()


def limit_scale() -> float:
    text = os.environ.get("TURFBOOK_LIMIT_SCALE", "").strip() or "1"
    if not re.fullmatch(r"[0-9]{1,3}(\.[0-9]+)?", text):
        raise StartError(
            "TURFBOOK_LIMIT_SCALE should be a number under 1000, such as 2 to double every limit "
            f"or 0 for none, not {text!r}."
        )
    return float(text)


def mail(site_url: str) -> Mail:
    text = os.environ.get("TURFBOOK_EMAIL_URL", "").strip()
    if not text:
        return Mail()
    try:
        url = urlsplit(text)
        port = url.port or MAIL_PORTS.get(url.scheme, 0)
    except ValueError:
        raise StartError(UNREADABLE) from None
    extra = url.path.strip("/") or url.query or url.fragment
    if url.scheme not in MAIL_PORTS or not url.hostname or extra:
        raise StartError(UNREADABLE)
    if not site_url:
        raise StartError("TURFBOOK_EMAIL_URL needs TURFBOOK_URL, which the links in mail lead to.")
    return Mail(
        host=url.hostname,
        port=port,
        user=unquote(url.username or ""),
        password=unquote(url.password or ""),
        starttls=url.scheme == "smtp+starttls",
        tls=url.scheme == "smtps",
        sender=_sender(),
    )


def _sender() -> str:
    text = os.environ.get("TURFBOOK_EMAIL_FROM", "").strip()
    if not text.isprintable() or not re.fullmatch(r"[^@\s]+@[^@\s]+", parseaddr(text)[1]):
        raise StartError(
            "TURFBOOK_EMAIL_FROM should be the address that mail comes from, such as "
            f"'Turfbook <turf@example.org>', not {text!r}."
        )
    return text
