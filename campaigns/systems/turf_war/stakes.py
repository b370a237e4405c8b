"""What a battle of a Turf War is fought for."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from campaigns.battles.corrections.place import PlaceInTime, Rewinder
from campaigns.battles.rules.aftermath import Share
from campaigns.battles.rules.report import Gangs
from campaigns.battles.rules.scenarios import BattleContext
from campaigns.models import Battle, Campaign, Standing, Territory
from campaigns.models.turf import owed_income
from campaigns.systems.base import Stakes
from campaigns.systems.turf_war import ending, income, showdown
from campaigns.territories import transfers
from gangs.ledger.write import Write
from gangs.models import Gang
from gangs.roster import load_all


class TurfStakes(Stakes):
    def __init__(self, campaign: Campaign, gangs: Gangs, place: PlaceInTime | None) -> None:
        super().__init__(campaign, gangs, place)
        self.showdown = showdown.is_showdown(campaign, gangs)

    def occasion(self, plain: BattleContext) -> BattleContext:
        due = {key: income.due(self.gangs[key], held) for key, held in self._unpaid.items()}
        return replace(plain, apotheosis=self.campaign.in_apotheosis, income=due)

    def settle(self, w: Write, shares: Sequence[Share]) -> list[Territory]:
        won = []
        for share in shares:
            gang_id = share.force.gang_id
            if share.income:
                income.book(
                    w, self.campaign, w.rosters[gang_id], share.income, self._unpaid[gang_id]
                )
            if share.find and share.find.territory:
                won.append(transfers.claim(w, self.campaign.id, gang_id, share.find.territory))
        return won

    def conclude(
        self, w: Write, campaign: Campaign, battle: Battle, shares: Sequence[Share]
    ) -> list[str]:
        winners = [share.force.gang_id for share in shares if share.force.won]
        return ending.crown(w, campaign, winners[0]) if self.showdown and len(winners) == 1 else []

    @cached_property
    def _unpaid(self) -> dict[str, list[Territory]]:
        """The gangs that draw their income at this battle, each with the territories that pay."""
        campaign = self.campaign
        if not campaign.income_after_battle:
            return {}
        # A gang with no standing for the last cycle joined after this one had started.
        kept = Standing.objects.filter(cycle__campaign=campaign, cycle__number=campaign.cycle - 1)
        present = kept.filter(membership__gang__in=self.gangs)
        owed = owed_income(campaign, present.values_list("membership__gang", flat=True))
        if not (self.place and owed):
            return owed
        rosters = {r.gang.id: r for r in load_all(Gang.objects.filter(id__in=owed), None)}
        then = Rewinder(campaign.id, rosters).back_to(self.place)
        return {key: [t for t in then.held_by(key) if t.paid_in < campaign.cycle] for key in owed}
