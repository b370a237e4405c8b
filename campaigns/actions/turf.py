"""Steps that other actions share: income, and a territory changing hands. None records an event."""

import msgspec

from armoury.turf import TerritoryType
from campaigns.models import Campaign, Income, Territory
from campaigns.models.turf import owed_income
from campaigns.rules import income
from gangs.ledger.door import Write
from gangs.roster import Roster


def pay_income(w: Write, campaign: Campaign, roster: Roster) -> list[str]:
    """For `campaign.cycle`, and says what was paid. Nothing in cycle 1, or a second time."""
    gang, cycle = roster.gang, campaign.cycle
    unpaid = owed_income(campaign, [gang.id]).get(gang.id)
    if unpaid is None:
        return []
    held = [(row, row.kind(roster.ruleset)) for row in map(w.watch, unpaid)]
    held = [(row, kind) for row, kind in held if row.holder_id == gang.id]
    drawn = income.statement(
        roster.ruleset, gang.turf_size, gang.reputation, (kind for _, kind in held)
    )
    for row, kind in held:
        row.paid_in, row.due = cycle, bool(kind.choices)
    gang.credits += drawn.credits
    w.add(Income(campaign=campaign, gang=gang, cycle=cycle, credits=drawn.credits))
    return drawn.lines(gang.name)


def claim(
    w: Write, campaign_id: str, gang_id: str | None, kind: TerritoryType, *, custom: bool = False
) -> Territory:
    """A new territory. It first pays with the gang's next income."""
    return w.add(
        Territory(
            campaign_id=campaign_id,
            holder_id=gang_id or None,
            key=kind.key,
            name=kind.name,
            custom=msgspec.to_builtins(kind) if custom else None,
        )
    )


def transfer(w: Write, territory: Territory, gang_id: str | None) -> None:
    """To another gang or, with none, to nobody. The caller has locked both gangs."""
    territory = w.watch(territory)
    territory.holder_id = gang_id or None
    territory.due = territory.due and bool(gang_id)
