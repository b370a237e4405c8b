"""Ending a battle again, after its report was corrected by hand."""

from dataclasses import replace

from campaigns.battles.rules import report_checks
from campaigns.battles.rules.report import Combatant
from campaigns.tracker.rules import ending
from tests.campaigns.tracker.game import Game
from tests.gangs.rules.states import gear

ROUT = ("status:Zoë:out", "credit:Zoë:Brakk", "status:Ilse:out", "status:Wren:fled")


class Battle(Game):
    earlier = None

    def end(self, *taps):
        self.tap(*taps)
        self.report = ending.fill(self.report, self.table, self.earlier)
        self.earlier = ending.findings(self.table)
        report_checks.check(self.report, self.gangs)

    def correct_side(self, place, **changes):
        sides = list(self.report.sides)
        sides[place] = replace(sides[place], **changes)
        self.report = replace(self.report, sides=tuple(sides))

    def correct(self, name, **changes):
        for place, side in enumerate(self.report.sides):
            crew = (replace(c, **changes) if c.fighter_id == name else c for c in side.crew)
            self.correct_side(place, crew=tuple(crew))

    def told(self, name):
        return next(c for _, c in self.report.combatants() if c.fighter_id == name)

    @property
    def winners(self):
        return [side.gang_id for side in self.report.sides if side.won]


def test_ending_again_keeps_every_correction_and_adds_only_the_news():
    battle = Battle(gear=[gear("shotgun", "shotgun-inferno-shells")])
    battle.end(*ROUT, "empty:Brakk:shotgun.2")
    battle.correct("Zoë", by="Hask", injury_rolls=2)
    battle.correct("Ilse", fate="seriously-injured")
    battle.correct("Dreg", fate="out", by="Wren", rallies=1)
    battle.correct_side(0, won=False, spent=())
    battle.correct_side(1, won=True, bottled=True, held_field=True)
    corrected = battle.report
    battle.end()
    assert battle.report == corrected
    battle.end("status:Pup:out", "credit:Pup:Zoë")
    assert battle.told("Pup") == Combatant("Pup", "out", "Zoë")
    battle.correct("Pup", fate="standing", by="")
    assert battle.report == corrected


def test_news_of_a_corrected_fighter_never_mixes_two_accounts():
    battle = Battle()
    battle.end(*ROUT)
    battle.correct("Ilse", fate="standing")
    battle.correct("Zoë", by="Hask", injury_rolls=2)
    battle.correct("Pup", fate="out", by="Wren")
    battle.end("credit:Ilse:Brakk", "status:Zoë:fled", "status:Pup:out", "injuries:Pup:2")
    assert battle.told("Ilse") == Combatant("Ilse")
    assert battle.told("Zoë") == Combatant("Zoë", "fled")
    assert battle.told("Pup") == Combatant("Pup", "out", "Wren", injury_rolls=2)


def test_new_rallies_and_takedowns_add_to_corrected_counts():
    battle, rally = Battle(alone=True), ("broken:Hask:on", "rally:Hask:pass")
    battle.end(*rally, "takedown:Brakk:leader")
    battle.correct("Hask", rallies=0)
    battle.correct("Brakk", unnamed_takedowns=("champion",))
    battle.correct("Pup", rallies=1)
    battle.end(*rally, "takedown:Brakk:", "broken:Pup:on", "rally:Pup:pass")
    assert (battle.told("Hask").rallies, battle.told("Pup").rallies) == (1, 1)
    assert battle.told("Brakk").unnamed_takedowns == ("champion", "")


def test_the_winner_follows_the_field_when_that_changes():
    battle = Battle()
    battle.end()
    battle.report = replace(battle.report, drawn=True)
    battle.end(*ROUT)
    assert (battle.winners, battle.report.drawn) == (["Dogs"], False)
    battle.end("status:Wren:active")
    assert battle.winners == []


def test_a_winner_chosen_by_hand_outlasts_a_shared_field():
    battle = Battle()
    battle.end(*ROUT)
    battle.correct_side(0, won=False)
    battle.correct_side(1, won=True)
    battle.end("status:Wren:active")
    assert battle.winners == ["Violets"]


def test_reinforcements_after_an_ending_take_the_field_again():
    battle = Battle()
    crews = battle.report.crews
    battle.report = battle.report.with_crews(crews | {"Violets": ["Zoë"]})
    battle.end("status:Zoë:out")
    battle.report = battle.report.with_crews(crews)
    battle.end()
    assert ([side.held_field for side in battle.report.sides], battle.winners) == ([True] * 2, [])


def test_the_first_ending_keeps_what_was_already_typed():
    battle = Battle()
    battle.correct("Pup", fate="out", by="Wren")
    battle.end("status:Zoë:out")
    assert (battle.told("Pup").by, battle.told("Zoë").fate) == ("Wren", "out")
