"""Each scenario's rewards, as a topic."""

from armoury.schema.reference import Topic, TopicTable
from armoury.schema.ruleset import Ruleset
from armoury.schema.scenarios import Reward, Scenario

CHAPTER = "Scenarios"
_ROLES = ("attacker", "defender")


def topics(ruleset: Ruleset) -> list[Topic]:
    if not ruleset.campaign:
        return []
    found = [_topic(scenario) for scenario in ruleset.scenarios]
    if rewards := ruleset.battles.apotheosis:
        text = "In a Turf War's last cycle, these apply as well."
        found.append(
            _topic(Scenario(key="apotheosis", name="Apotheosis", text=text, rewards=rewards))
        )
    return found


def _topic(scenario: Scenario) -> Topic:
    rows = [(_occasion(reward), _prize(reward)) for reward in scenario.rewards]
    for deed in scenario.deeds:
        rows.append((deed.name, f"{deed.xp} XP{' each' if deed.most > 1 else ''} for the fighter"))
    if scenario.freed_xp:
        rows.append(("A captive who gets away", f"{scenario.freed_xp} XP"))
    return Topic(
        key=f"scenario-{scenario.key}",
        name=scenario.name,
        chapter=CHAPTER,
        text=scenario.text,
        tables=(TopicTable(headings=("For", "Reward"), rows=tuple(rows)),) if rows else (),
    )


def _occasion(reward: Reward) -> str:
    terms = [role for role in _ROLES if role in reward.when]
    terms += [f"{least} or more {fact}" for fact, least in reward.when.items() if least > 1]
    return f"{reward.reason} ({', '.join(terms)})" if terms else reward.reason


def _prize(reward: Reward) -> str:
    source = f" from the {reward.taken_from}" if reward.taken_from else ""
    parts = (
        (reward.credits, f"{reward.credits} credits{source}"),
        (reward.reputation, f"{reward.reputation:+} Reputation"),
        (reward.turf_size, f"{reward.turf_size:+} Turf Size"),
        (reward.leader_xp, f"{reward.leader_xp} XP for the Leader"),
    )
    prize = ", ".join(words for amount, words in parts if amount)
    return f"Each: {prize}" if reward.per else prize
