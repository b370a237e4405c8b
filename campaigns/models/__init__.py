from campaigns.models.campaign import Arbiter, Campaign, Cycle, Invitation, Membership, Standing

__all__ = ["Arbiter", "Campaign", "Cycle", "Invitation", "Membership", "Standing"]
