"""Counts in the database, so that every process shares one allowance."""

import math
from datetime import timedelta
from ipaddress import IPv6Address, IPv6Network, ip_address

from django.conf import settings
from django.db.models import F
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from armoury.common.wording import count
from config.limits.models import Counter
from config.limits.table import Limit


class Exceeded(Exception):
    """Its text is for the person who asked."""

    def __init__(self, limit: Limit, whose: str, wait: timedelta) -> None:
        self.seconds = max(1, math.ceil(wait.total_seconds()))
        minutes = math.ceil(self.seconds / 60)
        delay = count(minutes, "minute") if minutes <= 90 else count(-(-minutes // 60), "hour")
        super().__init__(f"Too many {limit.what} {whose}. Try again in {delay}.")


def network(request: HttpRequest) -> str | None:
    """The caller's address. One IPv6 subscriber holds a whole /64, so that counts as one."""
    try:
        address = ip_address(request.META.get("REMOTE_ADDR", ""))
    except ValueError:
        return None
    if not isinstance(address, IPv6Address):
        return str(address)
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False)[0])


def charge(limit: Limit, request: HttpRequest) -> None:
    if limit.per_account and request.user.is_authenticated:
        spend(limit, f"account {request.user.pk}", limit.per_account, "from your account")
    else:
        spend(limit, f"network {network(request)}", limit.per_address, "from your network")


def spend(limit: Limit, who: str, allowed: int, whose: str) -> None:
    """Uses one of `allowed`, or raises `Exceeded`. A period begins with its first use."""
    if not settings.LIMIT_SCALE:
        return
    allowed = math.ceil(allowed * settings.LIMIT_SCALE)
    key, now = salted_hmac(limit.what, who, algorithm="sha256").hexdigest(), timezone.now()
    running = Counter.objects.filter(key=key, ends__gt=now)
    # One statement both checks and counts, so two processes cannot take the same last place.
    while not running.filter(used__lt=allowed).update(used=F("used") + 1):
        if full := running.filter(used__gte=allowed).first():
            raise Exceeded(limit, whose, full.ends - now)
        Counter.objects.filter(ends__lte=now).delete()
        fresh = Counter(key=key, ends=now + limit.period)
        Counter.objects.bulk_create([fresh], ignore_conflicts=True)
