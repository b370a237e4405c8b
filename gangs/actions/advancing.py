from gangs.actions import effects
from gangs.actions.lookup import named
from gangs.ledger.door import Call, edit
from gangs.models import Advancement, Event, Fighter
from gangs.rules import advancement, skills
from gangs.rules.problems import Impossible, Problem
from gangs.rules.state import Advance, FighterState, GangState
from gangs.rules.wording import count, listed


def choose_starting_skill(*, call: Call, gang_id: str, fighter_id: str, skill: str) -> Event:
    """Takes the place of an earlier choice, which is free to change until the first battle."""
    with edit(call, "advance", gang_id) as (w, roster):
        gang = roster.state()
        fighter, chosen = gang.member(fighter_id), named(gang.ruleset.skills, skill, "skill")
        if skills.knows(fighter, chosen.name):
            raise Impossible(f"{fighter.name} already has {chosen.name}.")
        problems = skills.starting_refusals(gang, fighter, chosen)
        earlier = [advance for advance in fighter.advances if advance.origin == "starting"]
        if earlier and len(earlier) >= skills.starting_allowance(gang, fighter):
            if fighter.battles:
                message = f"{fighter.name} has fought a battle, so their starting skill is fixed."
                problems.append(Problem("starting-skill", message))
            w.remove(roster.get(Advancement, earlier[0].id))
        w.require(problems)
        effects.advance(
            w, roster, roster.get(Fighter, fighter_id), Advance("starting", skill=chosen)
        )
        return w.record(f"{fighter.name} starts with {chosen.name}.")


def buy_advancement(
    *, call: Call, gang_id: str, fighter_id: str, improvement: str, choice: str
) -> Event:
    with edit(call, "advance", gang_id) as (w, roster):
        gang = roster.state()
        fighter = gang.member(fighter_id)
        row = advancement.option(
            gang, fighter, named(gang.tables.improvements, improvement, "advancement")
        )
        chosen = next((option for option in row.choices if option.key == choice), None)
        if chosen is None:
            open_to = listed((option.name for option in row.choices), "or") or "nothing"
            raise Impossible(f"{fighter.name} cannot take “{choice}” here. It offers {open_to}.")
        w.require([*row.problems, *chosen.problems])
        gained = advancement.purchase(gang, fighter, row, chosen, w.dice)
        effects.advance(w, roster, roster.get(Fighter, fighter_id), gained)
        return w.record(f"{fighter.name} spent {gained.xp} XP on {_gain(gang, gained)}.")


def roll_for_ganger(*, call: Call, gang_id: str, fighter_id: str) -> Event:
    """Where the roll leaves a choice, it is kept until `choose_for_ganger`."""
    with edit(call, "advance", gang_id) as (w, roster):
        gang = roster.state()
        fighter, row = gang.member(fighter_id), roster.get(Fighter, fighter_id)
        if fighter.ganger_roll is not None:
            raise Impossible(f"{fighter.name} has rolled {fighter.ganger_roll}. Choose the result.")
        w.require(advancement.ganger_refusals(gang, fighter))
        roll = w.dice.roll("ganger", gang.tables.ganger_table.dice, "The Gangers' table")
        choices = advancement.ganger_advances(gang, fighter, roll)
        row.xp = 0
        if len(choices) == 1:
            effects.advance(w, roster, row, choices[0])
            return w.record(f"{fighter.name} rolled {roll}, and gained {_gain(gang, choices[0])}.")
        row.ganger_roll = roll
        either = listed((advancement.describe(gang, choice) for choice in choices), "or")
        return w.record(f"{fighter.name} rolled {roll}: {either}.")


def choose_for_ganger(*, call: Call, gang_id: str, fighter_id: str, choice: str) -> Event:
    with edit(call, "advance", gang_id) as (w, roster):
        gang = roster.state()
        fighter, row = gang.member(fighter_id), roster.get(Fighter, fighter_id)
        gained = _ganger_choice(gang, fighter, choice)
        row.ganger_roll = None
        effects.advance(w, roster, row, gained)
        return w.record(f"{fighter.name} gained {_gain(gang, gained)}.")


def _ganger_choice(gang: GangState, fighter: FighterState, choice: str) -> Advance:
    if fighter.ganger_roll is None:
        raise Impossible(f"{fighter.name} has no roll waiting for a choice. Reload the page.")
    choices = advancement.ganger_advances(gang, fighter, fighter.ganger_roll)
    for advance in choices:
        if choice == (advance.characteristic or advance.rank):
            return advance
    either = listed((advancement.describe(gang, advance) for advance in choices), "or")
    raise Impossible(f"A roll of {fighter.ganger_roll} gives {either}.")


def _gain(gang: GangState, gained: Advance) -> str:
    worth = f", worth {count(gained.value, 'credit')}" if gained.value else ""
    return advancement.describe(gang, gained) + worth


def promote(*, call: Call, gang_id: str, fighter_id: str) -> Event:
    """A seasoned Juve becomes a Champion, with the same profile and value."""
    with edit(call, "advance", gang_id) as (w, roster):
        gang = roster.state()
        fighter = gang.member(fighter_id)
        w.require(
            advancement.promotion_refusals(gang, fighter, mid_war=roster.campaign is not None)
        )
        gained = Advance("granted", rank=fighter.rank.grows_into)
        effects.advance(w, roster, roster.get(Fighter, fighter_id), gained)
        return w.record(f"{fighter.name} earned {advancement.describe(gang, gained)}.")
