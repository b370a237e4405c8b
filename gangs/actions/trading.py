from collections.abc import Sequence

from gangs.ledger.door import Call, edit
from gangs.models import Event, Fighter
from gangs.roster import Roster
from gangs.rules import trade
from gangs.rules.wording import listed


def roll_availability(*, call: Call, gang_id: str, trader_ids: Sequence[str] = ()) -> Event:
    """In a campaign each trader spends their post-battle action. On its own, a gang just rolls."""
    with edit(call, "trade", gang_id) as (w, roster):
        gang = roster.state()
        traders = [gang.member(trader_id) for trader_id in dict.fromkeys(trader_ids)]
        w.require(trade.refusals(gang, traders, needs_actions=roster.campaign is not None))
        for trader in traders:
            row = roster.get(Fighter, trader.id)
            if trade.searches_free(trader):
                row.has_search = False
            else:
                row.has_action = False
            row.has_discount = bool(trade.discount(trader).discount)
        bonuses = trade.bonuses(gang, traders)
        roll = w.dice.roll("availability", gang.tables.trade.dice, "Availability")
        found = roll + sum(bonus for _, bonus in bonuses)
        # Where searches are rationed, a second can only add to the first.
        roster.gang.rarity = max(found, gang.rarity) if roster.campaign else found
        working = "".join(f", +{bonus} for {cause}" for cause, bonus in bonuses)
        who = listed(trader.name for trader in traders) or "The gang"
        stands = f" Rare ({gang.rarity}) is still on offer." if roster.gang.rarity > found else ""
        return w.record(f"{who} found goods up to Rare ({found}): {roll}{working}.{stands}")


def reopen(roster: Roster) -> None:
    """A step of applying a report: the last search lapses, and the free ones are renewed."""
    roster.gang.rarity, roster.gang.reached = 0, False
    for fighter in roster.state().fighters:
        row = roster.get(Fighter, fighter.id)
        row.has_discount = False
        row.has_search = not fighter.former and any(p.free_search for _, p in fighter.perks())
