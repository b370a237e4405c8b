import copy
from dataclasses import replace

from armoury import versions
from campaigns import access
from campaigns.models import Campaign, Membership
from campaigns.rules import joining
from gangs import access as gang_access
from gangs.ledger.door import Call, write
from gangs.models import Event, Gang
from gangs.roster import Roster
from gangs.rules.problems import Impossible
from gangs.rules.wording import listed


def join(*, call: Call, invitation_id: str, gang_id: str, move_to: str = "") -> Event:
    """`move_to` is the version of the ruleset that the player has seen a preview of."""
    campaign = access.invited(call.actor, invitation_id).campaign
    with write(call, "join", [gang_id], campaign_id=campaign.id) as w:
        roster = w.rosters[gang_id]
        gang = roster.gang
        gang_access.require_owner(roster)
        if roster.campaign:
            raise Impossible(
                f"{gang.name} is already in {roster.campaign.name}. "
                "A gang plays one campaign at a time."
            )
        terms = preview(campaign, gang)
        if gang.version_id != campaign.version_id and move_to != campaign.version_id:
            raise Impossible(
                f"{gang.name} is on another version of the ruleset. "
                "Reload the invitation to see what joining would change."
            )
        gang.version_id = campaign.version_id
        gang.credits += terms.credits
        if gang.founding:
            gang.budget = campaign.budget
        w.add(
            Membership(
                campaign=campaign,
                gang=gang,
                player=call.actor,
                gang_name=gang.name,
                colour=gang.colour,
                excess=terms.excess,
            )
        )
        return w.record(f"{gang.name} joined {campaign.name}.", details=terms.notes)


def preview(campaign: Campaign, gang: Gang) -> joining.Terms:
    """What joining would do. Only a gang on another version has its roster loaded."""
    own = versions.ruleset(gang.version_id)
    if own.key != campaign.ruleset.key:
        raise Impossible(
            f"{gang.name} plays {own.name}, and {campaign.name} plays {campaign.ruleset.name}."
        )
    if gang.archived:
        raise Impossible(f"{gang.name} is archived. Restore it first.")
    terms = (
        joining.founding_terms(campaign.budget, own_budget=gang.budget, credits=gang.credits)
        if gang.founding
        else joining.founded_terms(campaign.budget, wealth=gang.wealth)
    )
    if gang.version_id == campaign.version_id:
        return terms
    return replace(terms, notes=(*terms.notes, *_version_notes(campaign, gang)))


def _version_notes(campaign: Campaign, gang: Gang) -> list[str]:
    roster = Roster(copy.copy(gang), gang.owner_id, campaign=None).load()
    before = roster.state()
    if lacking := joining.missing(before, campaign.ruleset):
        raise Impossible(
            f"{gang.name} uses {listed(lacking)}, "
            f"which the campaign's version of {campaign.ruleset.name} does not have."
        )
    roster.gang.version_id = campaign.version_id
    return joining.differences(before, roster.state())
