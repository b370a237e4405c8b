"""Every campaign system, by the key that a campaign stores."""

from functools import cache
from typing import TYPE_CHECKING, cast

from django.utils.module_loading import import_string

if TYPE_CHECKING:
    from campaigns.systems.base import CampaignSystem

DEFAULT = "turf-war"
# Paths rather than imports, since a system is built on the code that looks it up.
SYSTEMS = {"turf-war": "campaigns.systems.turf_war.system.TurfWar"}


def named(key: str) -> "type[CampaignSystem]":
    return _load(SYSTEMS[key])


@cache
def _load(path: str) -> "type[CampaignSystem]":
    return cast("type[CampaignSystem]", import_string(path))
