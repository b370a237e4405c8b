"""The Showdown, its Overlord, and what follows."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.http import Http404

from armoury.common.wording import count, listed
from campaigns.cycles import actions as cycle_actions
from campaigns.models import Campaign
from campaigns.overview.rules import standings
from campaigns.setup.actions import setup
from campaigns.systems.turf_war import KEY
from campaigns.systems.turf_war.rules import downtime
from campaigns.systems.turf_war.showdown import is_showdown
from gangs.actions import effects
from gangs.ledger.write import ActionRequest, Write
from gangs.models import Event, Fighter
from gangs.rules.problems import Impossible
from gangs.rules.state import Advance

Stage = Campaign.Stage


@contextmanager
def _arbitrate(
    call: ActionRequest, kind: str, campaign_id: str
) -> Iterator[tuple[Write, Campaign]]:
    with setup.arbitrate(call, kind, campaign_id, gangs=True) as (w, campaign):
        require_turf_war(campaign)
        yield w, campaign


def require_turf_war(campaign: Campaign) -> None:
    if campaign.system_key != KEY:
        raise Http404(f"{campaign.name} is not a Turf War.")


def call_showdown(*, call: ActionRequest, campaign_id: str) -> Event:
    with _arbitrate(call, "showdown", campaign_id) as (w, campaign):
        if campaign.stage != Stage.CYCLES:
            raise Impossible("The Showdown has already been called.")
        if not campaign.in_apotheosis:
            raise Impossible(f"The Showdown follows cycle {campaign.cycle_count}.")
        cycle_actions.require_gangs(w)
        cycle_actions.record_standings(w, campaign)
        # Names part gangs that are level, and `finalists` reads those that the campaign keeps.
        for place in campaign.memberships.filter(gang_id__in=w.rosters):
            w.watch(place).gang_name = w.rosters[place.gang_id or ""].gang.name
        campaign.stage = Stage.SHOWDOWN
        top = standings.ranked(roster.gang for roster in w.rosters.values())[:2]
        names = listed(gang.name for _, gang in top)
        return w.record(f"The Apotheosis ended, and {names} reached the Showdown.", shared=True)


def crown(w: Write, campaign: Campaign, winner_gang_id: str) -> list[str]:
    """A step of applying a report."""
    if winner_gang_id not in w.rosters or not is_showdown(campaign, w.rosters):
        return []
    campaign = w.watch(campaign)
    campaign.stage, campaign.overlord_name = Stage.DECIDED, w.rosters[winner_gang_id].gang.name
    return [f"{campaign.overlord_name} took the title of Overlord."]


def name_overlord(*, call: ActionRequest, campaign_id: str, gang_id: str) -> Event:
    """For a Showdown that was conceded, drawn or fought another way."""
    with _arbitrate(call, "overlord", campaign_id) as (w, campaign):
        if campaign.stage == Stage.CYCLES:
            raise Impossible("There is no Overlord to name until the Showdown is called.")
        if gang_id not in w.rosters:
            raise Impossible(f"That gang is not in {campaign.name}. Reload the page.")
        w.rosters = {gang_id: w.rosters[gang_id]}
        campaign.stage, campaign.overlord_name = Stage.DECIDED, w.rosters[gang_id].gang.name
        return w.record(f"An arbiter named {campaign.overlord_name} Overlord.", shared=True)


def begin_another_war(*, call: ActionRequest, campaign_id: str, length: int) -> Event:
    """The gangs keep all that they have, and the cycles are numbered on."""
    with _arbitrate(call, "war", campaign_id) as (w, campaign):
        if campaign.stage != Stage.DECIDED:
            raise Impossible("Another Turf War can begin only once this one has its Overlord.")
        details = []
        for roster in w.rosters.values():
            gang = roster.state()
            details += downtime.notes(gang)
            for fighter in downtime.recovering(gang):
                roster.get(Fighter, fighter.id).recovery = ""
            for fighter in downtime.seasoned(gang):
                promotion = Advance("granted", rank=fighter.rank.grows_into)
                effects.advance(w, roster, roster.get(Fighter, fighter.id), promotion)
        campaign.past_overlords = [*campaign.past_overlords, campaign.overlord_name]
        campaign.stage, campaign.overlord_name = Stage.CYCLES, ""
        campaign.cycle_count, campaign.ends = campaign.cycle + length, None
        details += cycle_actions.turn_over(w, campaign)
        text = f"Turf War {campaign.war} began, to last {count(length, 'cycle')}."
        return w.record(text, details=details, shared=True)
