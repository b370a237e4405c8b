"""Fetching house rules and authorising in one step. A stranger cannot tell private from absent."""

from django.contrib.auth.models import AnonymousUser, User
from django.http import Http404

from armoury.models import HouseRuleset

NOT_FOUND = "Those house rules do not exist, or they are someone else's."


def owned(user: User | AnonymousUser, ruleset_id: str, *, lock: bool = False) -> HouseRuleset:
    """Only the owner sees a draft. Others read published versions, through the catalogue."""
    rows = HouseRuleset.objects.select_for_update() if lock else HouseRuleset.objects.all()
    house_rules = rows.filter(id=ruleset_id).first() if ruleset_id.isalnum() else None
    if house_rules is None or house_rules.owner_id != user.pk:
        raise Http404(NOT_FOUND)
    return house_rules
