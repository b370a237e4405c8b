from armoury.common.wording import count
from gangs.ledger.write import ActionRequest, edit
from gangs.models import Event, Fighter
from gangs.rules import post_battle


def work_turf(*, call: ActionRequest, gang_id: str, fighter_id: str) -> Event:
    """A post-battle action."""
    with edit(call, "turf", gang_id) as (w, roster):
        gang = roster.state()
        fighter, work = gang.member(fighter_id), gang.ruleset.turf.work
        w.require(post_battle.refusals(fighter))
        roster.get(Fighter, fighter_id).has_action = False
        credits = w.dice.roll("work", work, f"{fighter.name} works the turf")
        bonuses = post_battle.work_bonuses(gang, fighter)
        credits += sum(bonus for _, bonus in bonuses)
        working = "".join(f", {bonus} of them for {cause}" for cause, bonus in bonuses)
        roster.gang.credits += credits
        return w.record(f"{fighter.name} worked the turf for {count(credits, 'credit')}{working}.")
