"""What a campaign adds to a gang's search at the Trading Post."""

from gangs.rules.state import Effect, GangState


def supplier(gang: GangState, rarity: int) -> Effect | None:
    """The territory that can still supply an item which the search did not reach."""
    if gang.reached or not 0 < gang.rarity < rarity:
        return None
    beyond = rarity - gang.rarity
    return next((kind for kind in gang.territories if kind.boons.rarity_reach >= beyond), None)
