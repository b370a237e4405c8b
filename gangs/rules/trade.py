"""The search for rare goods at the Trading Post."""

from collections.abc import Sequence

from armoury.entries import Perks
from gangs.rules.problems import Impossible, Problem
from gangs.rules.state import Effect, FighterState, GangState


def searches_free(fighter: FighterState) -> bool:
    return fighter.has_search and fighter.fit


def traders(gang: GangState, *, needs_actions: bool) -> list[FighterState]:
    return [
        fighter
        for fighter in gang.members
        if searches_free(fighter)
        or (
            fighter.has_action if needs_actions else fighter.rank.post_battle_action and fighter.fit
        )
    ]


def refusals(
    gang: GangState, going: Sequence[FighterState], *, needs_actions: bool
) -> list[Problem]:
    if gang.founding:
        raise Impossible("The Trading Post opens once the gang is founded.")
    if needs_actions and not going:
        return [Problem("no-action", "A search takes a Leader's or Champion's post-battle action.")]
    able = traders(gang, needs_actions=needs_actions)
    return [
        Problem("no-action", f"{fighter.name} has no post-battle action to trade with.")
        for fighter in going
        if fighter not in able
    ]


def bonuses(gang: GangState, going: Sequence[FighterState]) -> list[tuple[str, int]]:
    """What is added to the availability roll, and why."""
    found = [(fighter.name, fighter.rank.trade_bonus) for fighter in going]
    found += [(name, perks.rarity_bonus) for fighter in going for name, perks in fighter.perks()]
    found.append(("Reputation", gang.reputation // gang.tables.trade.reputation_per_bonus))
    return [(cause, bonus) for cause, bonus in found if bonus]


def haggler(gang: GangState) -> FighterState | None:
    """Whoever went trading and has a discount still to use."""
    return next((f for f in gang.members if f.has_discount and discount(f).discount), None)


def discount(fighter: FighterState) -> Perks:
    return max((perks for _, perks in fighter.perks()), key=lambda p: p.discount, default=Perks())


def haggle(gang: GangState, item_name: str, price: int) -> tuple[FighterState, int]:
    """Whose discount is used, and the price with it."""
    if (fighter := haggler(gang)) is None:
        raise Impossible(f"{gang.name} has no trader's discount left to use.")
    terms = discount(fighter)
    if price <= terms.discount_floor:
        raise Impossible(f"{item_name} is as cheap as it gets. Keep the discount for another item.")
    return fighter, max(price - terms.discount, terms.discount_floor)


def supplier(gang: GangState, rarity: int) -> Effect | None:
    """The territory that can still supply an item which the search did not reach."""
    if gang.reached or not 0 < gang.rarity < rarity:
        return None
    beyond = rarity - gang.rarity
    return next((kind for kind in gang.territories if kind.boons.rarity_reach >= beyond), None)
