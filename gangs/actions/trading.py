from collections.abc import Sequence

from gangs.ledger.door import Call, edit
from gangs.models import Event, Fighter
from gangs.rules import trade
from gangs.rules.wording import listed


def roll_availability(*, call: Call, gang_id: str, trader_ids: Sequence[str] = ()) -> Event:
    """In a campaign each trader spends their post-battle action. On its own, a gang just rolls."""
    with edit(call, "trade", gang_id) as (w, roster):
        gang = roster.state()
        traders = [gang.member(trader_id) for trader_id in dict.fromkeys(trader_ids)]
        w.require(trade.refusals(gang, traders, needs_actions=roster.campaign is not None))
        for trader in traders:
            roster.get(Fighter, trader.id).has_action = False
        bonuses = trade.bonuses(gang, traders)
        roll = w.dice.roll("availability", gang.tables.trade.dice, "Availability")
        roster.gang.rarity = roll + sum(bonus for _, bonus in bonuses)
        working = "".join(f", +{bonus} for {cause}" for cause, bonus in bonuses)
        who = listed(trader.name for trader in traders) or "The gang"
        return w.record(f"{who} found goods up to Rare ({roster.gang.rarity}): {roll}{working}.")
