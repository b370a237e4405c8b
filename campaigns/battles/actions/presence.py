"""How far each gang's own player has got with a report, so that nobody acts for them unasked."""

from collections.abc import Iterable

from django.db import transaction

from campaigns.battles import access as battle_access
from campaigns.battles.selectors.previews import Rosters
from campaigns.models import Draft

PRESENT = LOOKED, FILLING, DONE = "looked", "filling", "done"
AT_WORK = (FILLING, DONE)


def note(draft: Draft, gang_ids: Iterable[str], *, filling: bool) -> None:
    """Their player has opened the Outcome if `filling`, and else a step that comes after it."""
    own = list(gang_ids)
    if _noted(draft, own, filling) == draft.players:
        return
    with transaction.atomic():
        draft.players = _noted(battle_access.find_draft(draft.id, lock=True), own, filling)
        draft.save(update_fields=["players"])


def _noted(draft: Draft, own: list[str], filling: bool) -> dict[str, str]:
    moved_on = {key: DONE if draft.players.get(key) in (FILLING, DONE) else LOOKED for key in own}
    return {**draft.players, **(dict.fromkeys(own, FILLING) if filling else moved_on)}


def finish(draft: Draft, rosters: Rosters) -> None:
    """A step of saving the outcome, for the user whom `rosters` were opened for."""
    draft.players |= {key: DONE for key, roster in rosters.items() if roster.is_owner}


def others(draft: Draft, rosters: Rosters, *states: str | None) -> list[str]:
    """Other players' gangs in any of these states. None is one who has not opened the report."""
    theirs = (key for key, roster in rosters.items() if not roster.is_owner)
    return [key for key in theirs if draft.players.get(key) in states]
