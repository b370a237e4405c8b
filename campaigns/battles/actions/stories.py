"""Editing a battle's story. Nothing follows from a story, so nothing needs undoing first."""

from django.http import Http404

from campaigns.battles import access as battle_access
from campaigns.battles.actions import revisions
from campaigns.battles.rules import merging
from campaigns.battles.rules.report import MOST_STORY
from campaigns.models import Battle
from campaigns.models.battle import STORY
from gangs.ledger.write import ActionRequest, write
from gangs.models import Event
from gangs.rules.problems import Impossible


def edit_story(*, call: ActionRequest, battle_id: str, story: str, was: str | None = None) -> Event:
    """`was` is the story that the page showed. One saved since then is kept as well."""
    draft = battle_access.find_draft(battle_id)
    rosters = battle_access.open_rosters(draft.report.gang_ids, call.actor.pk)
    battle_access.require_reporter(draft, rosters, call.actor.pk)
    playing = (r for r in rosters.values() if r.is_owner and battle_access.has_place(draft, r))
    own = [roster.gang.id for roster in playing][:1]
    with write(call, STORY, own, campaign_id=draft.campaign_id or "") as w:
        draft = battle_access.find_draft(battle_id, lock=True)
        revisions.require_running(draft)
        if (battle := Battle.objects.filter(id=battle_id).first()) is None:
            raise Http404("This battle has been reopened. Its story is on the report's Outcome.")
        told = merging.story(battle.story if was is None else was, story, battle.story)
        if len(told) > MOST_STORY:
            raise Impossible(f"The story can have up to {MOST_STORY:,} characters.")
        if told == battle.story:
            raise Impossible("That is the story already, so there is nothing to save.")
        w.watch(battle).story = told
        return w.record(f"Edited the story of “{battle.headline}”.")
