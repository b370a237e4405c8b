"""Everything that follows from a report and its dice. One function previews it and applies it."""

from collections.abc import Mapping
from dataclasses import dataclass

from armoury.dice import Dice
from campaigns.rules import capture, casualties, experience, report_checks
from campaigns.rules.capture import Attempt
from campaigns.rules.casualties import Casualty
from campaigns.rules.experience import Award
from campaigns.rules.report import Combatant, Force, Report
from campaigns.rules.report_checks import Gangs
from gangs.rules.injury import Harm
from gangs.rules.state import FighterState, GangState


@dataclass(frozen=True, slots=True)
class Outcome:
    """What the battle does to one fighter of a crew."""

    fighter: FighterState
    combatant: Combatant
    awards: tuple[Award, ...]
    kills: int
    casualty: Casualty | None
    captured: bool

    @property
    def harms(self) -> tuple[Harm, ...]:
        return self.casualty.harms if self.casualty else ()

    @property
    def unscathed(self) -> bool:
        return not self.captured and all(harm.result.outcome == "none" for harm in self.harms)


@dataclass(frozen=True, slots=True)
class Share:
    """What the battle does to one side. The amounts are what really moves, after the floors."""

    force: Force
    name: str
    crew: tuple[Outcome, ...] = ()
    credits: int = 0
    reputation: int = 0
    turf_size: int = 0
    recovered: tuple[FighterState, ...] = ()  # They have now missed their battle.
    acting: tuple[FighterState, ...] = ()  # Each has a post-battle action.


@dataclass(frozen=True, slots=True)
class Aftermath:
    report: Report
    shares: tuple[Share, ...]
    capture: Attempt | None

    @property
    def captor(self) -> Share | None:
        return next((s for s in self.shares if s.force is self.report.sole_holder), None)

    @property
    def fighters(self) -> dict[str, FighterState]:
        return {o.fighter.id: o.fighter for share in self.shares for o in share.crew}


def resolve(report: Report, gangs: Gangs, dice: Dice) -> Aftermath:
    """Goes as far as the known rolls allow. It is complete unless `dice.waiting`."""
    report_checks.check(report, gangs)
    fallen = {
        combatant.fighter_id: casualty
        for side, combatant in report.combatants()
        if (casualty := casualties.resolve(gangs[side.gang_id], combatant, dice))
    }
    attempt = None
    if holder := report.sole_holder:
        enemies = [casualty for casualty in fallen.values() if casualty.gang_id != holder.gang_id]
        name = gangs[holder.gang_id].name if holder.gang_id else holder.name
        attempt = capture.attempt(gangs[report.gang_ids[0]].tables.capture, name, enemies, dice)
    captive = attempt.captive.fighter.id if attempt and attempt.captive else ""
    shares = tuple(
        _share(side, gangs[side.gang_id], fallen, captive)
        if side.gang_id
        else Share(side, side.name)
        for side in report.sides
    )
    return Aftermath(report, shares, attempt)


def _share(side: Force, gang: GangState, fallen: Mapping[str, Casualty], captive: str) -> Share:
    crew = tuple(_outcome(gang, combatant, fallen, captive) for combatant in side.crew)
    hurt = {outcome.fighter.id for outcome in crew if not outcome.unscathed}
    tables = gang.tables
    return Share(
        force=side,
        name=gang.name,
        crew=crew,
        credits=_moved(gang.credits, side.credits, floor=0),
        reputation=_moved(gang.reputation, side.reputation, floor=tables.least_reputation),
        turf_size=_moved(gang.turf_size, side.turf_size, floor=tables.least_turf),
        recovered=tuple(f for f in gang.members if f.recovery == "next-battle"),
        acting=tuple(
            f for f in gang.members if f.rank.post_battle_action and f.fit and f.id not in hurt
        ),
    )


def _outcome(
    gang: GangState, combatant: Combatant, fallen: Mapping[str, Casualty], captive: str
) -> Outcome:
    fighter = gang.fighter(combatant.fighter_id)
    victims = [casualty for casualty in fallen.values() if casualty.by == fighter.id]
    return Outcome(
        fighter=fighter,
        combatant=combatant,
        awards=experience.awards(gang, combatant, victims),
        kills=len(victims) + len(combatant.unnamed_takedowns),
        casualty=fallen.get(fighter.id),
        captured=fighter.id == captive,
    )


def _moved(has: int, change: int, *, floor: int) -> int:
    """A loss stops at the floor. It never lifts a gang that is already below it, as in debt."""
    return max(change, min(0, floor - has))
