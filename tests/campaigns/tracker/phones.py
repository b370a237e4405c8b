"""A tracked battle in the database, and a player's client at it."""

from django.test import Client
from django.urls import reverse

from campaigns.battles import access as battle_access
from campaigns.battles.actions import drafts
from campaigns.battles.selectors import previews
from campaigns.tracker import actions as tracker_actions
from tests.campaigns.battles import id_of, with_dice
from tests.cast import call, post


class Phone:
    def __init__(self, user, draft):
        self.client, self.draft = Client(), draft
        self.client.force_login(user)

    def url(self, name):
        return reverse(f"battle-{name}", args=[self.draft.id])

    def get(self, name="tracker", **query):
        return self.client.get(self.url(name), query)

    def tap(self, kind, name="", value="", **more):
        subject = id_of(name) if name.isalpha() else name
        return post(self.client, self.url("tap"), tap=f"{kind}:{subject}:{value}", **more)


def muster(*players, campaign_id=""):
    by, ids = call(players[0].user), [player.id for player in players]
    draft = drafts.start_report(call=by, gang_ids=ids, campaign_id=campaign_id)
    drafts.choose_crews(call=by, draft_id=draft.id, crews={})
    return tracker_actions.begin(call=by, draft_id=draft.id)


def finish(draft, user):
    """Tells the outcome as the tracker left it. Gives the preview's digest."""
    draft.refresh_from_db()
    drafts.tell_outcome(call=call(user), draft_id=draft.id, report=draft.report)
    rolls = {f"injury-{c.fighter_id}-1": 12 for _, c in draft.report.combatants()} | {"capture": 12}
    draft = drafts.roll_dice(call=with_dice(user, rolls), draft_id=draft.id)
    rosters = battle_access.open_rosters(draft.report.gang_ids, user.pk)
    return previews.build(draft, {key: roster.load() for key, roster in rosters.items()}).digest
