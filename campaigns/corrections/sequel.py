"""What follows from correcting a battle: the income paid since, and the standings kept.

Each is worked out afresh from the gang as it would have stood at the time, so it comes out the
same however often the battle has been corrected.
"""

import copy
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import cast

from campaigns.actions import settle_gang
from campaigns.corrections.place import Place, Rewinder, reopened_beside
from campaigns.models import Campaign, Draft, Income, Side, Standing, Territory
from campaigns.rules.aftermath import Share
from campaigns.systems.base import Stakes
from gangs.ledger import past
from gangs.ledger.changes import assign, model_of, values
from gangs.ledger.door import Call, Write
from gangs.models import Event, Row
from gangs.roster import Roster
from gangs.rules.state import GangState
from gangs.rules.wording import count

FIGURES = {
    "reputation": "Reputation",
    "turf_size": "Turf Size",
    "rating": "rating",
    "wealth": "wealth",
    "won": "wins",
    "drawn": "draws",
    "lost": "defeats",
    "kills": "kills",
}
RESULTS = {"won": "won", "drew": "drawn", "lost": "lost"}


@dataclass
class Sequel:
    lines: list[str] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)  # Copies, as they should be.
    credits: Counter[str] = field(default_factory=Counter)  # By gang.
    paid_in: dict[str, int] = field(default_factory=dict)  # By gang, for a territory won.

    def write(self, w: Write, won: Sequence[Territory] = ()) -> None:
        """A step of applying or discarding the report."""
        for right in self.rows:
            assign(cast(Row, w.changes.find(type(right), right.id)), values(right))
        for gang_id, credits in self.credits.items():
            w.rosters[gang_id].gang.credits += credits
        for territory in won:
            roster = w.rosters[cast(str, territory.holder_id)]
            if roster.gang.id not in self.paid_in:
                continue
            territory.paid_in = self.paid_in[roster.gang.id]
            is_current = roster.campaign and roster.campaign.cycle == territory.paid_in
            territory.due = bool(is_current and territory.kind(roster.ruleset).choices)


@dataclass(frozen=True, slots=True)
class _Reckoning:
    """A row that an event kept of a gang, and the gang as it would have stood just before."""

    row: Income | Standing
    event: Event
    gang: GangState
    held: list[Territory]


def work_out(
    draft: Draft,
    place: Place,
    rosters: Mapping[str, Roster],
    stakes: Stakes | None = None,
    shares: Sequence[Share] = (),
    sides: Sequence[Side] = (),
) -> Sequel:
    """Saves nothing. With no shares, it is what follows if the battle was never fought."""
    campaign, sequel = draft.campaign, Sequel()
    if campaign is None or not rosters:
        return sequel
    trial = [past.copy_of(roster) for roster in rosters.values()]
    w = Write(Call(trial[0].gang.owner), "battle", trial, campaign.id)
    won = stakes.settle(w, shares) if stakes else []
    for share in shares:
        if share.force.gang_id:
            settle_gang.settle(w, share)
    kept_by = []
    for each in reversed(list(_reckonings(draft, place, Rewinder(campaign.id, w.rosters, won)))):
        if isinstance(each.row, Income):
            _redraw(sequel, campaign, each, each.row)
        elif _restate(sequel, campaign, each, each.row, sides):
            kept_by.append(each.event)
    campaign.system.correct(sequel, kept_by)
    for key, roster in rosters.items():
        if (left := w.rosters[key].gang.credits + sequel.credits[key]) < min(
            roster.gang.credits, 0
        ):
            sequel.lines.append(f"That leaves {roster.gang} {count(-left, 'credit')} in debt.")
    return sequel


def _reckonings(draft: Draft, place: Place, rewinder: Rewinder) -> Iterator[_Reckoning]:
    """The latest first. What follows a gang's next reopened battle is left to that one."""
    horizons: dict[str, int] = {}
    for other, its_place in reopened_beside(draft):
        horizons = dict.fromkeys(other.report.gang_ids, its_place.moment) | horizons
    kept = Standing.objects.filter(
        cycle__campaign=draft.campaign_id, membership__gang__in=rewinder.rosters
    )
    standings = kept.select_related("cycle", "membership").in_bulk()
    for event in rewinder.steps(place):
        # An event keeps the standings before it pays the income.
        for change in reversed(event.changes):
            row: Income | Standing
            if model_of(change) is Income and change["before"] is None:
                row = rewinder.incomes.get(change["id"], Income())
                gang_id = row.gang_id or ""
            elif event.place is None and change["id"] in standings:
                row = standings.pop(change["id"])
                gang_id = row.membership.gang_id or ""
            else:
                continue
            if gang_id and event.moment < horizons.get(gang_id, event.moment + 1):
                held = [copy.copy(each) for each in rewinder.held_by(gang_id)]
                gang = _floored(rewinder.rosters[gang_id].state())
                yield _Reckoning(copy.copy(row), event, gang, held)


def _redraw(sequel: Sequel, campaign: Campaign, at: _Reckoning, row: Income) -> None:
    gang = at.gang
    # Income drawn after a battle passes over a territory that paid its last holder that cycle.
    paying = (t for t in at.held if at.event.kind != "battle" or t.paid_in < row.cycle)
    due = campaign.system.income(gang, paying).credits
    sequel.paid_in[gang.id] = row.cycle
    if difference := due - row.credits:
        way = "is paid" if difference > 0 else "gives back"
        sequel.lines.append(
            f"Income for cycle {row.cycle}: {gang.name} drew {row.credits:,} and is due {due:,}, "
            f"so it {way} {count(abs(difference), 'credit')}."
        )
        row.credits = due
        sequel.rows.append(row)
        sequel.credits[gang.id] += difference


def _restate(
    sequel: Sequel, campaign: Campaign, at: _Reckoning, row: Standing, sides: Sequence[Side]
) -> bool:
    """Whether it changes."""
    gang, was = at.gang, values(row)
    earlier = Side.objects.filter(
        gang=gang.id, battle__campaign=campaign, battle__reported__lt=at.event.created
    )
    fought = [*earlier.only("result", "kills"), *(s for s in sides if s.gang_id == gang.id)]
    row.turf_size, row.reputation = gang.turf_size, gang.reputation
    row.rating, row.wealth = gang.rating, gang.wealth + sequel.credits[gang.id]
    row.kills = sum(side.kills for side in fought)
    for result, name in RESULTS.items():
        setattr(row, name, sum(side.result == result for side in fought))
    now = values(row)
    changed = [
        f"{label} {was[name]:,} → {now[name]:,}"
        for name, label in FIGURES.items()
        if was[name] != now[name]
    ]
    if changed:
        sequel.lines.append(
            f"Standings after cycle {row.cycle.number}: {gang.name}, {', '.join(changed)}."
        )
        sequel.rows.append(row)
    return bool(changed)


def _floored(gang: GangState) -> GangState:
    """A loss that came later may have stopped at a floor that is now nearer."""
    turf_size = max(gang.turf_size, gang.tables.least_turf)
    reputation = max(gang.reputation, gang.tables.least_reputation)
    return replace(gang, turf_size=turf_size, reputation=reputation)
