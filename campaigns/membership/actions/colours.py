"""A step of joining and of starting a cycle: no two gangs share a colour by accident."""

from campaigns.membership.rules import colours
from campaigns.models import Campaign
from gangs.ledger.write import Write


def tell_apart(w: Write, campaign: Campaign) -> list[str]:
    """Recolours the open gangs that clash, never one whose player chose its colour."""
    places = list(campaign.memberships.select_related("gang"))
    # A gang that has left is still in the charts, in the colour that it left in.
    taken = {
        (place.gang.colour if place.active and place.gang else place.colour).lower()
        for place in places
        if place.gang_id not in w.rosters
    }
    unchosen = []
    for roster in w.rosters.values():
        gang = roster.gang
        if colours.is_chosen(gang.colour, gang.house_in(roster.ruleset).colour):
            taken.add(gang.colour.lower())
        else:
            unchosen.append(gang)
    clashing = []
    for gang in sorted(unchosen, key=lambda gang: gang.name):
        if gang.colour.lower() in taken:
            clashing.append(gang)
        taken.add(gang.colour.lower())
    for gang in clashing:
        gang.colour = colours.most_unlike(taken)
        taken.add(gang.colour)
        for place in places:
            if place.gang_id == gang.id and place.active:
                w.watch(place).colour = gang.colour
    return [
        f"{gang.name} took a new colour, since another gang here has its old one."
        for gang in clashing
    ]
