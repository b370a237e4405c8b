"""Questions that several sections ask."""

from armoury.editing.outline import Ask, more

BETTER = Ask(
    "better",
    "Which way is better",
    words={"higher": "Higher is better", "lower": "Lower is better"},
)


def step(path: str, label: str, help: str = "") -> Ask:
    """A small modifier, either way."""
    return Ask(path, label, help, least=-10, most=10)


def statline(path: str, label: str, help: str, least: int = 0) -> Ask:
    return Ask(path, label, help, "characteristic", "cells", least=least, most=99)


ACCESS = (
    Ask("access.primary", "Primary skill sets", source="skill set"),
    Ask("access.secondary", "Secondary skill sets", source="skill set"),
)

PERKS = more(
    "Between battles",
    Ask("perks.reward", "Credits after each battle", "Dice, such as D3x10.", style="dice"),
    step("perks.turf_bonus", "Added to the die for working the turf"),
    step("perks.rarity_bonus", "Added to the roll for rare items"),
    step("perks.capture_bonus", "Added to the capture roll, for each enemy caught"),
    Ask("perks.avoids_capture_on", "Avoids capture on a D6 of", least=1, most=6),
    Ask("perks.discount", "Credits off one purchase"),
    Ask("perks.doc_reroll", "May re-roll at the Doc"),
    Ask("perks.expendable", "Struck off once a battle uses it up"),
)

ODDS = more(
    "In the odds calculator",
    Ask(
        "effects",
        "Effects on an attack",
        "An inherited effect keeps any conditions and details that are not shown here.",
        noun="effect",
        asks=(
            Ask(
                "on",
                "When",
                words={
                    "": "Always",
                    "six-to-hit": "On a 6 to hit",
                    "six-to-wound": "On a 6 to wound",
                },
            ),
            step("hit", "Added to the hit roll"),
            step("strength", "Added to Strength"),
            step("ap", "Worsens the save by"),
            step("damage", "Added to Damage"),
            Ask("no_save", "Allows no save"),
            Ask("defends", "Applies to attacks on its owner, not by them"),
        ),
    ),
)
