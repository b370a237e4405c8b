"""A small edition: XP is never spent, nothing follows a battle, and goods cost Trade Points."""

from gangs.rules import characteristics
from gangs.rules.advancement import describe_gain
from gangs.rules.editions.base import Decision, Edition, Task
from gangs.rules.problems import Impossible, Problem
from gangs.rules.state import Advance

RANK_STARTS = (4, 7, 10)  # Reaching each of these earns one roll.
ROWS = ((2, "Ld", 5), (7, "M", 10), (11, "T", 30))  # The roll needed, the gain, and its value.
POINTS_A_VISITOR = 5


class EarnedRanks(Edition):
    advance_template = "earned_ranks/advance.html"

    def owed(self, gang, fighter):
        reached = sum(fighter.xp >= start for start in RANK_STARTS)
        return reached - self.advancements_taken(gang, fighter)

    def open_rows(self, gang, fighter, roll):
        """The row rolled, or any lower one."""
        return {
            key: Advance("rolled", key, value=value)
            for needs, key, value in ROWS
            if needs <= roll and not characteristics.refusals(gang.ruleset, fighter, key)
        }

    def advancement_due(self, gang, fighter):
        if self.owed(gang, fighter) <= 0:
            return None
        name = fighter.name
        return Task(f"Roll for {name}", f"{name} has a new rank", "New rank", fighter.id, "advance")

    def advance_panel(self, gang, fighter):
        return {
            "owed": self.owed(gang, fighter),
            "rows": self.open_rows(gang, fighter, fighter.ganger_roll or 0),
        }

    def listed_advancement(self, gang, fighter, key):
        return Advance("rolled", key, value=next((v for _, k, v in ROWS if k == key), 0))

    def roll_advancement(self, referee, gang, fighter):
        if self.owed(gang, fighter) <= 0:
            referee.require([Problem("not-enough-xp", f"{fighter.name} has no new rank.")])
        roll = referee.dice.roll("rank", "2D6", "The new rank")
        summary = f"{fighter.name} rolled {roll}."
        return Decision(summary, fighters={fighter.id: {"ganger_roll": roll}})

    def choose_advancement(self, gang, fighter, roll, choice):
        if not (gained := self.open_rows(gang, fighter, roll).get(choice)):
            raise Impossible(f"A roll of {roll} does not reach that row.")
        summary = f"{fighter.name} gained {describe_gain(gang, gained)}."
        return Decision(summary, gains={fighter.id: gained})

    def visit_post(self, referee, gang, going, *, in_campaign):
        points = POINTS_A_VISITOR * len(going)
        return Decision(f"The gang has {points} Trade Points.", {"rarity": points})

    def post_note(self, rarity):
        return f"{rarity} TP"

    def post_refusals(self, gang, item, rarity):
        message = f"{item.name} costs {rarity} Trade Points, and the gang has {gang.rarity}."
        return [Problem("trade-points", message)] if rarity > gang.rarity else []

    def pay(self, gang, item, price, rarity, *, discount):
        return price, Decision(gang={"rarity": max(gang.rarity - rarity, 0)})

    def sale_price(self, gang, gear, dice):
        return (gear.total_value + 1) // 2
