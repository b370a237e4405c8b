"""What the pages that move a gang and a campaign share: the choices, and one's preview."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest

from armoury.store import catalogue, differences, family, versions
from armoury.store.catalogue import RulesetChoice
from armoury.store.differences import Difference
from gangs.actions import change_ruleset
from gangs.models import Gang
from gangs.roster import Roster
from gangs.rules.change_ruleset import Outcome
from gangs.rules.problems import Impossible

MOST_SHOWN = 200  # Differences in each section.
_KEY_IN_LINK = re.compile(r"(?:house-)?[0-9a-f]{16}")


@dataclass(frozen=True)
class GangPreview:
    gang: Gang
    outcome: Outcome
    differences: list[Difference]  # In what it uses.


def context(
    request: HttpRequest,
    version_id: str,
    choices: list[RulesetChoice],
    rosters: Iterable[Roster],
    require: Callable[[RulesetChoice], None],
) -> dict[str, Any]:
    """Previews `?to=`, a key or a pasted link, or else the same ruleset's latest version."""
    own, asked = versions.ruleset(version_id), request.GET.get("to", "").strip()
    pasted = _KEY_IN_LINK.search(asked)
    latest = next((choice for choice in choices if choice.key == own.key), None)
    target = catalogue.find(request.user, pasted[0] if pasted else asked) if asked else latest
    page = {
        "current": catalogue.version(version_id),
        "address": family.address(version_id),
        "choices": choices,
        "latest": latest,
        "target": target,
    }
    if target is None:
        missing = "No ruleset is shared at that link. Ask its owner to publish and share it."
        return page | {"typed": asked, "barred": missing if asked else ""}
    try:
        require(target)
        outcomes = [
            (roster.gang, change_ruleset.rehearse(roster, target.ruleset)) for roster in rosters
        ]
    except Impossible as reason:
        return page | {"barred": str(reason)}
    found = [d for d in differences.between(own, target.ruleset) if d.path != ("credit",)]
    sections: dict[str, list[Difference]] = {}
    for difference in found:
        sections.setdefault(difference.section, []).append(difference)
    return page | {
        "gangs": [
            GangPreview(gang, outcome, [d for d in found if d.path[:2] in outcome.paths])
            for gang, outcome in outcomes
        ],
        "sections": list(sections.items()),
        "most_shown": MOST_SHOWN,
    }
