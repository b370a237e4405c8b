"""King of the Hill: a second campaign system, to show that one needs only its own folder.

Each battle's winner takes the Hill. Its holder draws 25 credits a cycle and pays the Doc 20 less.
Gangs rank by wealth.
"""

from dataclasses import replace

from armoury.schema.turf import Boons, TerritoryType
from campaigns.cycles.rules import Statement
from campaigns.models import Income, Territory
from campaigns.overview.selectors.agenda import Step
from campaigns.systems.base import CampaignSystem, Stakes
from campaigns.territories import transfers
from campaigns.territories.rules import Find

HILL = TerritoryType(key="hill", name="Hill", credits=25, boons=Boons(doc_discount=20))


class ForTheHill(Stakes):
    def occasion(self, plain):
        def spoils(gang, side, gained, dice):
            return Find(f"{gang.name} takes the Hill.") if side.won else None

        return replace(plain, spoils=spoils)

    def settle(self, w, shares):
        winner = next((share.force.gang_id for share in shares if share.find), None)
        if winner is None:
            return []
        hill = Territory.objects.filter(campaign=self.campaign.id).first()
        if hill is None:
            return [transfers.claim(w, self.campaign.id, winner, HILL, custom=True)]
        transfers.transfer(w, hill, winner)
        return [w.watch(hill)]


class KingOfTheHill(CampaignSystem):
    name = "King of the Hill"
    urls = "tests.campaigns.systems.hill.urls"
    tabs = (("hill", "The Hill"),)
    templates = "hill"
    stakes = ForTheHill
    ranked_by = ("wealth",)

    @property
    def phase(self):
        return "The Climb" if self.campaign.cycle == 1 else "The Siege"

    def income(self, gang, held):
        return Statement(tuple((f"the {row.name}", HILL.credits) for row in held), ())

    def start_cycle(self, w):
        told = []
        for roster in w.rosters.values():
            gang = roster.gang
            drawn = self.income(roster.state(), gang.territories.all())
            gang.credits += drawn.credits
            cycle = self.campaign.cycle
            w.add(Income(campaign=self.campaign, gang=gang, cycle=cycle, credits=drawn.credits))
            told += drawn.lines(gang.name) if drawn.credits else []
        return told

    def overview(self, placings, business):
        holders = {territory.holder_id for territory in business.territories}
        return {"king": next((gang.name for gang in placings if gang.gang_id in holders), "")}

    def steps(self, gang, business):
        if any(territory.holder_id == gang.id for territory in business.territories):
            yield Step("Defend the Hill.")
