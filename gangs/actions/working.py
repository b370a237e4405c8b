from armoury import dice
from gangs.ledger.door import Call, edit
from gangs.models import Event, Fighter
from gangs.rules.problems import Problem
from gangs.rules.wording import count


def work_turf(*, call: Call, gang_id: str, fighter_id: str) -> Event:
    """A post-battle action."""
    with edit(call, "turf", gang_id) as (w, roster):
        gang = roster.state()
        fighter, work = gang.member(fighter_id), gang.ruleset.turf.work
        if not fighter.has_action:
            message = f"{fighter.name} has no post-battle action left."
            w.require([Problem("no-action", message, fighter.name, fighter.id)])
        roster.get(Fighter, fighter_id).has_action = False
        credits = w.dice.roll("work", work, f"{fighter.name} works the turf")
        working = ""
        for name, perks in fighter.perks():
            if bonus := perks.turf_bonus * dice.parse(work).times:
                credits += bonus
                working += f", {bonus} of them for {name}"
        roster.gang.credits += credits
        return w.record(f"{fighter.name} worked the turf for {count(credits, 'credit')}{working}.")
