from campaigns.models.battle import Battle, Capture, Draft, Side
from campaigns.models.campaign import Arbiter, Campaign, Cycle, Invitation, Membership, Standing

__all__ = [
    "Arbiter",
    "Battle",
    "Campaign",
    "Capture",
    "Cycle",
    "Draft",
    "Invitation",
    "Membership",
    "Side",
    "Standing",
]
