"""In a skirmish, or a campaign that asks for it, every player agrees before a report applies."""

from contextlib import suppress

from armoury.common.wording import listed
from campaigns.battles import access as battle_access
from campaigns.battles.actions import battles, presence, revisions
from campaigns.battles.selectors import previews
from campaigns.models import Draft
from gangs.ledger.write import ActionRequest
from gangs.models import Event
from gangs.rules.problems import Impossible


def confirm_report(
    *, call: ActionRequest, draft_id: str, seen: str, for_them: bool = False
) -> Event | Draft:
    """Applies the report, unless someone else has yet to agree to the preview that was `seen`.

    It takes `for_them` to apply it while another player still has their side open.
    """
    # If it is applied already, only `write` can tell a second click from a latecomer.
    with suppress(revisions.Applied), revisions.revising(call, draft_id) as (draft, rosters):
        preview = previews.build(draft, rosters)
        battles.require_ready(draft, preview, seen)
        draft.awaiting = battle_access.yet_to_confirm(draft, rosters, preview.digest)
        draft.agreed = preview.digest
        presence.finish(draft, rosters)
        draft.save()
        if draft.awaiting:
            return draft
        if not for_them and (busy := presence.others(draft, rosters, presence.FILLING)):
            raise Impossible(
                f"The player of {listed(rosters[key].gang.name for key in busy)} is still filling "
                "in their side. Wait for them, or reload the page and choose to apply it for them."
            )
    # The draft's lock is let go first, because applying takes it after those of the gangs.
    return battles.apply_report(call=call, draft_id=draft_id, seen=seen)
