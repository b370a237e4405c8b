"""Steps that other actions share: income, and a territory changing hands. None records an event."""

from collections.abc import Iterable

import msgspec

from armoury.turf import TerritoryType
from campaigns.models import Campaign, Income, Territory
from campaigns.models.turf import owed_income
from campaigns.rules import income
from campaigns.rules.aftermath import Share
from campaigns.rules.income import Statement
from gangs.ledger.door import Write
from gangs.roster import Roster


def pay_income(w: Write, campaign: Campaign, roster: Roster) -> list[str]:
    """For `campaign.cycle`, and says what was paid. Nothing in cycle 1, or a second time."""
    gang = roster.gang
    unpaid = owed_income(campaign, [gang.id]).get(gang.id)
    if unpaid is None:
        return []
    if gang.founding:
        return [forgo_income(w, campaign, roster)]
    held = [row for row in map(w.watch, unpaid) if row.holder_id == gang.id]
    kinds = (row.kind(roster.ruleset) for row in held)
    drawn = income.statement(roster.ruleset, gang.turf_size, gang.reputation, kinds)
    book_income(w, campaign, roster, drawn, held)
    return drawn.lines(gang.name)


def forgo_income(w: Write, campaign: Campaign, roster: Roster) -> str:
    """It counts as drawn, so that finishing the founding does not bring it after all."""
    w.add(Income(campaign=campaign, gang=roster.gang, cycle=campaign.cycle, credits=0))
    return f"{roster.gang.name} is still founding, and draws no income."


def book_income(
    w: Write, campaign: Campaign, roster: Roster, drawn: Statement, paying: Iterable[Territory]
) -> None:
    """For a correction, `campaign` and the `paying` territories are as they stood at the time."""
    for then in paying:
        row = w.changes.find(Territory, then.id)
        if isinstance(row, Territory) and row.paid_in < campaign.cycle:
            # Winding back the cycle that let it lapse, unworked, leaves the copy due.
            lapsed = then.due and not row.due
            row.paid_in = campaign.cycle
            row.due = bool(row.holder_id and row.kind(roster.ruleset).choices and not lapsed)
    roster.gang.credits += drawn.credits
    gang, cycle = roster.gang, campaign.cycle
    w.add(Income(campaign_id=campaign.id, gang=gang, cycle=cycle, credits=drawn.credits))


def claim_finds(w: Write, shares: Iterable[Share]) -> list[Territory]:
    """The territories that a battle's gangs won."""
    return [
        claim(w, w.campaign_id, share.force.gang_id, share.find.territory)
        for share in shares
        if share.find and share.find.territory
    ]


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
