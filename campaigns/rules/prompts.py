"""The rolls that a report calls for, each with what it needs or what it gave."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from armoury.dice import Roll
from armoury.tables import CampaignTables
from campaigns.rules import capture, casualties
from campaigns.rules.aftermath import Aftermath
from campaigns.rules.capture import Attempt
from gangs.rules import injury


@dataclass(frozen=True, slots=True)
class Prompt:
    roll: Roll
    label: str
    hint: str


def for_rolls(tables: CampaignTables, aftermath: Aftermath, rolls: Iterable[Roll]) -> list[Prompt]:
    combatants = [combatant for _, combatant in aftermath.report.combatants()]
    succumbing = {casualties.succumb_key(combatant.fighter_id) for combatant in combatants}
    injuries = {
        casualties.injury_key(combatant.fighter_id, number + 1)
        for combatant in combatants
        for number in range(combatant.injury_rolls)
    }
    seen: Counter[str] = Counter()
    prompts = []
    for roll in rolls:
        hint = ""
        if roll.key in succumbing:
            hint = _succumbing(tables, roll.shows)
        elif roll.key in injuries and roll.shows:
            result = injury.result_for(tables, roll.shows)
            hint = f"{result.name}. {result.text}"
        elif aftermath.capture:
            hint = _capturing(aftermath.capture, roll.key)
        seen[roll.label] += 1
        label = roll.label if seen[roll.label] == 1 else f"{roll.label} ({seen[roll.label]})"
        prompts.append(Prompt(roll, label, hint))
    return prompts


def _succumbing(tables: CampaignTables, shows: int | None) -> str:
    if shows is None:
        return f"On {tables.succumbs_on} or less they go out of action, and roll for an injury."
    return "Succumbs." if shows <= tables.succumbs_on else "Holds on."


def _capturing(attempt: Attempt, key: str) -> str:
    if key == capture.ROLL_KEY:
        needed = attempt.needs - attempt.fallen
        return f"With {attempt.fallen} of the enemy fallen, {needed} or more takes a captive."
    if key == capture.draw_key(attempt.candidates):
        cards = (f"{n} is {card.fighter.name}" for n, card in enumerate(attempt.candidates, 1))
        return f"Shuffle their cards and draw one: {', '.join(cards)}."
    return ""
