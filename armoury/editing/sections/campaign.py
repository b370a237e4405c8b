"""The sections about what happens between battles."""

from dataclasses import replace

from armoury.editing.outline import NAME, NOTES, ROLLS, Ask, Group, Section, main, more
from armoury.editing.sections.shared import step
from armoury.entries import Span
from armoury.extending import Table
from armoury.scenario_checks import MOST_TIMES

_ROLES = {"attacker": "The attacker", "defender": "The defender"}
_OUTCOMES = {
    "none": "Fit for the next battle",
    "recovery": "Goes into recovery",
    "critical": "Dies unless taken to the Doc",
    "death": "Dies",
}


def _dice(path: str, label: str) -> Ask:
    return Ask(path, label, "Dice, such as D6, 2D6 or D3x10.", style="dice")


def _rolled_line(document: Table, row: Table) -> str:
    rolls = Span(low=row["low"], high=row["high"]).rolls
    return " · ".join(filter(None, (f"Roll {rolls}" if row["high"] else "Not rolled", row["text"])))


_REWARD = (
    Ask("reason", "Reason", "As the battle report will put it, such as Won."),
    Ask("when", "Goes to a gang if", "All of these hold.", "fact", "slots", noun="condition"),
    Ask("unless", "Unless", "", "fact", "slots", noun="exception"),
    Ask("per", "Given once for each", source="fact"),
    Ask("credits", "Credits", "A number, or dice such as D6x10."),
    Ask("taken_from", "Who pays them", words={"": "Nobody", **_ROLES}),
    step("reputation", "Reputation"),
    step("turf_size", "Turf Size"),
    Ask("leader_xp", "XP for the Leader", most=99),
)
_TIMES = Ask("most", "Most times", "1 makes it a yes or a no.", least=1, most=MOST_TIMES)
_LABOUR = Ask(
    "labour",
    "Fighters may work it, at a risk",
    asks=(
        Ask("ranks", "Who may be sent", source="rank", needed=True),
        Ask("workers", "Most workers", least=1, most=20),
        Ask("captives", "Captives may be sent"),
        _dice("die", "Credits from each throw"),
        Ask("throws", "Throws for each worker", least=1, most=10),
        Ask("fails_on", "Goes wrong on this or less", most=99),
        Ask("fails_on_double", "Goes wrong on a double"),
        Ask(
            "mishap",
            "When it goes wrong, the worker",
            words={
                "injury": "Rolls for a lasting injury",
                "recovery": "Goes into recovery",
                "lingering": "Stays in recovery until a roll clears it",
            },
        ),
    ),
)
_GAMBLE = Ask(
    "gamble",
    "The gang may gamble there",
    asks=(
        _dice("die", "Credits from each die"),
        Ask("most_dice", "Most dice", least=1, most=20),
        Ask("dropped_from", "A die pays nothing on this or more", least=1, most=99),
        Ask("lost_at", "Dice like that which lose the territory", least=1, most=20),
    ),
)

_SECTIONS = (
    Section(
        "campaign",
        "Income, XP and trade",
        "The length of a campaign, and the numbers behind each battle's aftermath.",
        "",
        (
            main(
                Ask("campaign.cycles", "Cycles in a campaign", least=1, most=52),
                Ask("campaign.income_per_turf", "Income for each point of Turf Size", most=999),
                Ask("campaign.least_turf", "Lowest Turf Size", most=99),
                Ask("campaign.least_reputation", "Lowest Reputation", most=99),
            ),
            Group(
                "Experience",
                (
                    Ask("campaign.experience.taking_part", "XP for taking part", most=99),
                    Ask("campaign.experience.takedown", "XP for taking an enemy out", most=99),
                    Ask("campaign.experience.rally", "XP for rallying", most=99),
                    Ask(
                        "campaign.xp_per_advancement", "Extra cost per earlier advancement", most=99
                    ),
                ),
            ),
            more(
                "Injuries and captives",
                _dice("campaign.injury_dice", "Roll on the injury table"),
                _dice("campaign.succumb_dice", "Roll for the seriously injured"),
                Ask("campaign.succumbs_on", "They succumb on this or less", most=99),
                _dice("campaign.capture.dice", "Roll to take a captive"),
                Ask("campaign.capture.needs", "Total needed to take one", most=99),
                Ask("campaign.guilders.percent", "Percentage of value that Guilders pay", most=999),
                Ask("campaign.guilders.rounded_to", "Rounded to", least=1, most=100),
                Ask(
                    "campaign.succession_characteristic", "New Leaders go by", "", "characteristic"
                ),
            ),
            more(
                "Trade and turf",
                _dice("campaign.trade.dice", "Roll for rare items"),
                Ask("campaign.trade.reputation_per_bonus", "Reputation for each +1", least=1),
                _dice("campaign.trade.selling_loss", "Lost on a sale"),
                Ask("campaign.trade.least_sale", "Least that a sale brings"),
                _dice("turf.work", "Credits for working the turf"),
                _dice("turf.find_dice", "Roll to find a territory"),
                Ask("turf.find_needs", "Total needed, with Turf Size", most=99),
                _dice("turf.territory_dice", "Roll on the territory table"),
            ),
            more("Apotheosis", Ask("battles.apotheosis", "Rewards", asks=_REWARD, noun="reward")),
        ),
    ),
    Section(
        "advancements",
        "Advancement costs",
        "What fighters spend XP on, and what it adds to their value.",
        "campaign.improvements",
        (
            main(
                NAME,
                Ask("xp", "Cost, in XP", most=999),
                Ask("value", "Credits added to the fighter's value"),
                Ask("characteristics", "Improves any one of", source="characteristic"),
                Ask(
                    "sets",
                    "Or gives a skill from",
                    words={
                        "": "No skill",
                        "primary": "A Primary set",
                        "secondary": "A Secondary set",
                        "any": "Any set",
                    },
                ),
                Ask("chosen", "The skill is chosen, not rolled"),
            ),
            more(
                "Promotion",
                Ask("promotes_from", "Promotes from", source="rank"),
                Ask("promotes_to", "Promotes to", source="rank"),
                NOTES,
            ),
        ),
        noun="advancement",
        line=lambda document, row: f"{row['xp']} XP · adds {row['value']} credits",
    ),
    Section(
        "ganger-table",
        "Gangers' table",
        "What Gangers roll on instead of choosing.",
        "campaign.ganger_table",
        (
            main(
                Ask("xp", "Cost of a roll, in XP", least=1, most=999),
                _dice("dice", "Roll"),
                Ask("when_capped", "Roll that stands in when every choice is at its cap"),
                Ask(
                    "results",
                    "Results",
                    noun="result",
                    asks=(
                        *ROLLS,
                        Ask("characteristics", "Improves any one of", source="characteristic"),
                        Ask("promotes_to", "Or promotes to", source="rank"),
                        Ask("value", "Credits added to the fighter's value"),
                        Ask("corrected_value", "Or, in campaigns that correct misprints"),
                    ),
                ),
            ),
        ),
    ),
    Section(
        "injuries",
        "Injury table",
        "Lasting injuries. Every roll must land on exactly one of them.",
        "campaign.injuries",
        (
            main(
                NAME,
                *ROLLS,
                Ask("outcome", "The fighter", words=_OUTCOMES),
                Ask("lowers", "Worsens for good", source="characteristic"),
                _dice("xp", "XP that the fighter gains"),
                Ask("attacker_xp", "XP for the attacker", most=99),
                NOTES,
            ),
        ),
        noun="injury",
        source="injury",
        line=_rolled_line,
    ),
    Section(
        "doc",
        "The Doc",
        "The fee, and the chances of a critically injured fighter.",
        "campaign.doc",
        (
            main(
                _dice("fee", "Fee"),
                _dice("dice", "Roll"),
                Ask(
                    "results",
                    "Results",
                    noun="result",
                    asks=(
                        *ROLLS,
                        Ask(
                            "outcome",
                            "The fighter",
                            words={
                                "death": "Dies",
                                "injury": "Lives, with a lasting injury",
                                "recovery": "Goes into recovery",
                            },
                        ),
                    ),
                ),
                _dice("injury_dice", "Roll for that lasting injury"),
                Ask("injury_offset", "Added to it, to find a row of the injury table"),
            ),
        ),
    ),
    Section(
        "territories",
        "Territories",
        "What gangs find and hold. One with rolls of 0 comes only from an arbiter.",
        "turf.territories",
        (
            main(
                NAME,
                NOTES,
                *ROLLS,
                Ask("credits", "Credits each income"),
                Ask("per_reputation", "More for each point of Reputation"),
                Ask("most_credits", "Most that it pays", "Empty for no limit."),
            ),
            more(
                "One choice for its holder, at most",
                Ask("recruits", "A free fighter instead of the credits", source="rank"),
                _dice("takings", "More credits"),
                _LABOUR,
                _GAMBLE,
            ),
            more(
                "Boons",
                Ask("boons.doc_discount", "Credits off the Doc's fee"),
                Ask("boons.rarity_reach", "Finds one item of up to this rarity", most=99),
                Ask("boons.full_captive_price", "Captives sell for their full value"),
                Ask(
                    "boons.sold_return_on",
                    "Sold fighters return on a D6 of",
                    "0 for never.",
                    most=6,
                ),
            ),
        ),
        noun="territory",
        line=_rolled_line,
    ),
    Section(
        "scenarios",
        "Scenarios",
        "What a battle report asks, and the rewards that follow.",
        "scenarios",
        (
            main(
                NAME,
                NOTES,
                Ask("roles", "Has an attacker and a defender"),
                Ask("rewards", "Rewards", asks=_REWARD, noun="reward"),
                Ask(
                    "questions",
                    "Questions in the report",
                    "Once a question or a deed is saved, a reward can depend on it.",
                    noun="question",
                    asks=(Ask("name", "Question"), _TIMES, Ask("each", "Asked of each gang")),
                ),
                Ask(
                    "deeds",
                    "Deeds that earn a fighter XP",
                    noun="deed",
                    asks=(
                        Ask("name", "Deed"),
                        Ask("xp", "XP each time", "A number, or dice."),
                        Ask("by", "Open to", words={"": "Anyone", **_ROLES}),
                        _TIMES,
                        Ask("limit", "No more often, for a crew, than", source="fact"),
                        Ask("unhurt", "Not for a fighter who ends the battle down"),
                    ),
                ),
            ),
            more(
                "Rescues",
                Ask("rescue", "Played only to rescue a captive"),
                Ask("freed_xp", "XP for each captive who gets away", most=99),
            ),
        ),
        noun="scenario",
    ),
)
SECTIONS = tuple(replace(section, campaign=True) for section in _SECTIONS)
