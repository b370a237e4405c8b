"""A tiny second game. Fighters hide or show themselves, and each die that reaches 4 is a hit."""

from dataclasses import dataclass
from fractions import Fraction

from pydantic import BaseModel, Field

from campaigns.battle_rules.base import BattleRules
from campaigns.battles.rules import scenarios
from campaigns.battles.rules.report import Combatant, Force, Report
from campaigns.odds.chart import Bar
from campaigns.odds.rules import Outcome, Question
from campaigns.tracker.rules.table import BaseBattleState, BaseCrew, BaseTrackedFighter, one_of

STATUSES = ("hidden", "seen", "out")


@dataclass(eq=False, kw_only=True)
class Street(BaseBattleState):
    PHASES = ("stare", "draw")


class Shots(BaseModel):
    dice: int = Field(ge=1, le=3)


class Duel(BattleRules[Street]):
    tracker_template = "duel.html"
    api_question = Shots

    def deploy(self, report, gangs):
        crews = []
        for place, side in enumerate(report.sides):
            gang = gangs.get(side.gang_id)
            crew = BaseCrew(place, gang.name if gang else side.name, gang)
            fighters = [gang.fighter(each.fighter_id) for each in side.crew]
            crew.pieces = [
                BaseTrackedFighter(fighter, crew, status="hidden") for fighter in fighters
            ]
            crews.append(crew)
        pieces = {piece.fighter.id: piece for crew in crews for piece in crew.pieces}
        return Street(ruleset=scenarios.ruleset_of(report, gangs), crews=crews, pieces=pieces)

    def apply(self, table, tap):
        one_of(tap.kind, ["stance"])
        piece = table.pieces[one_of(tap.subject, table.pieces)]
        if piece.status == one_of(tap.value, STATUSES):
            return ""
        piece.status = tap.value
        return f"{piece.name} is {tap.value}"

    def findings(self, table):
        return Report(tuple(self._force(crew) for crew in table.crews))

    def _force(self, crew):
        fates = (Combatant(p.fighter.id, fate="out" if p.gone else "standing") for p in crew.pieces)
        standing = any(piece.standing for piece in crew.pieces)
        return Force(crew.gang.id if crew.gang else "", tuple(fates), held_field=standing)

    def dice(self, ruleset):
        return {"Coin": lambda rng: rng.choice(["Heads", "Tails"])}

    def prompts(self, table, rows, *, showdown):
        return {"lurking": [piece for piece in rows if piece.status == "hidden"]}

    def questions(self, matchup, asked):
        return [Question("Attacker", "dice", "Shots", [(n, str(n)) for n in (1, 2, 3)])]

    def odds(self, matchup, answers, weapon="Six-shooter"):
        chance = 1 - Fraction(1, 2) ** answers["dice"]
        bars = [Bar("Winged", "out", chance)]
        return Outcome(weapon, "duel", {"winged": chance}, bars, bars)

    def compare(self, matchup, answers, item):
        return [self.odds(matchup, answers, item.name)] if item.profiles else []

    def api_odds(self, ruleset, asked):
        return self.odds(None, {"dice": asked.dice})
