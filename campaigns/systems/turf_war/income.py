"""Paying Turf income. These are steps of other actions, and record no event."""

from collections.abc import Iterable

from campaigns.cycles.rules import Statement
from campaigns.models import Campaign, Income, Territory
from campaigns.models.turf import owed_income
from campaigns.systems.turf_war.rules import income
from gangs.ledger.write import Write
from gangs.roster import Roster
from gangs.rules.state import GangState


def due(gang: GangState, held: Iterable[Territory]) -> Statement:
    kinds = (territory.kind(gang.ruleset) for territory in held)
    return income.statement(gang.ruleset, gang.turf_size, gang.reputation, kinds)


def as_cycle_starts(w: Write, campaign: Campaign) -> list[str]:
    """Says what each gang drew."""
    if campaign.income_after_battle:
        # Otherwise one left unworked could be worked now, and again after the next battle.
        for territory in Territory.objects.filter(campaign=campaign, due=True):
            w.watch(territory).due = False
        founding = (roster for roster in w.rosters.values() if roster.gang.founding)
        return [_forgo(w, campaign, roster) for roster in founding]
    ranked = campaign.system.ranked(roster.gang for roster in w.rosters.values())
    return [line for _, gang in ranked for line in pay_income(w, campaign, w.rosters[gang.id])]


def pay_income(w: Write, campaign: Campaign, roster: Roster) -> list[str]:
    """For `campaign.cycle`, and says what was paid. Nothing in cycle 1, or a second time."""
    gang = roster.gang
    unpaid = owed_income(campaign, [gang.id]).get(gang.id)
    if unpaid is None:
        return []
    if gang.founding:
        return [_forgo(w, campaign, roster)]
    held = [row for row in map(w.watch, unpaid) if row.holder_id == gang.id]
    kinds = (row.kind(roster.ruleset) for row in held)
    drawn = income.statement(roster.ruleset, gang.turf_size, gang.reputation, kinds)
    book(w, campaign, roster, drawn, held)
    return drawn.lines(gang.name)


def _forgo(w: Write, campaign: Campaign, roster: Roster) -> str:
    """It counts as drawn, so that finishing the founding does not bring it after all."""
    w.add(Income(campaign=campaign, gang=roster.gang, cycle=campaign.cycle, credits=0))
    return f"{roster.gang.name} is still founding, and draws no income."


def book(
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
