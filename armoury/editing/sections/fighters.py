"""The sections about gangs and those who fight in them."""

from armoury.editing.outline import NAME, NOTES, TEXT, Ask, Group, Section, main, more
from armoury.editing.references import listed
from armoury.editing.sections.shared import ACCESS, BETTER, ODDS, PERKS, statline, step
from armoury.extending import Table

NO_LIMIT = "Leave it empty for no limit."


def _house_line(document: Table, house: Table) -> str:
    kinds = ", ".join(kind["name"] for kind in house["fighter_types"])
    return kinds or "No fighter types yet"


def _type_line(document: Table, kind: Table) -> str:
    profile = kind["profile"] | kind["written"]
    stats = (
        f"{key} {profile[key]}" for key in listed(document, "characteristic") if key in profile
    )
    return " · ".join((f"{kind['cost']} credits", *stats))


def _limit_line(document: Table, limit: Table) -> str:
    names = listed(document, "rank")
    return f"Counts: {', '.join(names.get(key, key) for key in limit['ranks'])}"


def _set_line(document: Table, skill_set: Table) -> str:
    names = listed(document, "skill")
    return ", ".join(names.get(key, key) for key in skill_set["skills"])


def _characteristic_line(document: Table, entry: Table) -> str:
    cap = f" · best {entry['cap']}{entry['suffix']}" if entry["cap"] is not None else ""
    cap += f" · improves by {entry['cap_steps']} at most" if entry["cap_steps"] is not None else ""
    return f"{entry['key']} · {entry['better']} is better{cap}"


FIGHTER_TYPE = (
    main(
        NAME,
        Ask("rank", "Rank", source="rank"),
        Ask("cost", "Cost, in credits"),
        statline("profile", "Profile", "Numbers only: 4 for 4+. An empty box is a dash."),
        NOTES,
    ),
    Group(
        "Equipment",
        (
            Ask("slots", "Weapon slots", most=20),
            Ask("categories", "Kinds of weapon allowed", source="category"),
            Ask("free", "Comes with, for free", "", "item", "slots", noun="item"),
            Ask("price_list", "Buys from", "Leave it empty for the House's prices.", "price list"),
        ),
    ),
    more("Skills", *ACCESS, Ask("skills", "Born with", "", "skill", "slots", noun="skill")),
    more(
        "Limits and oddities",
        Ask("limit", "Most in one gang", NO_LIMIT, most=99),
        Ask("max_item_price", "Dearest item before the first advancement", NO_LIMIT),
        Ask(
            "ratio",
            "When Gangers are counted",
            words={
                "by-rank": "Counts as their rank",
                "other": "Never counts as a Ganger",
                "outside": "Is left out",
            },
        ),
        Ask("may_lead", "May become the Leader"),
        Ask("takes_equipment", "May be given equipment"),
        Ask("on_foot", "Fights on foot"),
        statline("written", "Characteristics that are no plain number", 'Such as D6".'),
    ),
)

GANGS = (
    Section(
        "basics",
        "Name, budget and limits",
        "What a new gang may spend, and who it must have.",
        "",
        (
            main(NAME, NOTES, Ask("budget", "Starting budget, in credits")),
            Group(
                "Founding a gang",
                (
                    Ask(
                        "unspent",
                        "Credits left after founding",
                        words={"banked": "Go into the stash", "lost": "Are lost"},
                    ),
                    Ask("composition.leaders", "Leaders in a gang", NO_LIMIT, most=99),
                    Ask("composition.max_champions", "Most Champions", NO_LIMIT, most=99),
                    Ask(
                        "composition.reputation_per_extra_champion",
                        "Reputation for each extra Champion",
                        "Leave it empty if Reputation allows no more.",
                        least=1,
                    ),
                    Ask("composition.min_gangers", "Fewest Gangers", most=99),
                    Ask("composition.gangers_match_others", "At least half must be Gangers"),
                ),
            ),
            more("Credit", Ask("credit", "Where the game data comes from", style="long")),
        ),
    ),
    Section(
        "houses",
        "Houses",
        "Copy a House to start from its fighter types and prices.",
        "houses",
        (
            main(NAME, NOTES, Ask("colour", "Colour", style="colour")),
            more(
                "Starting skills and reserved weapons",
                Ask(
                    "starting_skills",
                    "Starting skills",
                    "With none here, any skill from a Primary set will do.",
                    "skill",
                    "slots",
                    noun="skill",
                ),
                Ask("leader_skills", "More for the Leader", "", "skill", "slots", noun="skill"),
                Ask(
                    "status_weapons",
                    "For Leaders and Champions only",
                    source="weapon",
                    style="slots",
                    noun="weapon",
                ),
            ),
            more(
                "Suggested names",
                Ask("names", "Fighters' names", "With commas between them."),
                Ask("nicknames", "Nicknames", "With commas between them."),
            ),
        ),
        noun="House",
        source="house",
        line=_house_line,
    ),
    Section(
        "fighter-types",
        "Fighter types",
        "Who each House may hire, at what cost and with what profile.",
        "houses.*.fighter_types",
        FIGHTER_TYPE,
        noun="fighter type",
        source="fighter type",
        line=_type_line,
    ),
    Section(
        "prices",
        "House prices",
        "What each House may buy, and for how much.",
        "houses.*",
        (main(Ask("prices", "Price list", "Empty a box to hide the item.", "item")),),
    ),
    Section(
        "hirelings",
        "Fighter types of no House",
        "Hangers-on, hired guns and others whom any gang may hire.",
        "fighter_types",
        FIGHTER_TYPE,
        noun="fighter type",
        source="fighter type",
        line=_type_line,
    ),
    Section(
        "price-lists",
        "Fighters' own price lists",
        "A fighter type that names one of these buys from it, and not from the House's.",
        "price_lists",
        (main(NAME, Ask("prices", "Price list", "Empty a box to hide the item.", "item")),),
        noun="price list",
        source="price list",
        line=lambda document, entry: f"Items: {len(entry['prices'])}",
    ),
    Section(
        "limits",
        "More limits on ranks",
        "How many fighters of some ranks a gang must have, or may.",
        "composition.limits",
        (
            main(
                Ask("name", "What one of them is called", "Such as Brute."),
                Ask("plural", "What several are called", "Leave it empty to add an s."),
                Ask("ranks", "Ranks counted together", source="rank", needed=True),
                Ask("houses", "Only in these Houses", "With none ticked, it binds all.", "house"),
            ),
            Group(
                "How many",
                (
                    Ask("exactly", "Exactly", NO_LIMIT, most=99),
                    Ask("least", "At least", most=99),
                    Ask("most", "At most", NO_LIMIT, most=99),
                    Ask(
                        "reputation_per_extra",
                        "Reputation for each one more",
                        "Leave it empty if Reputation allows no more.",
                        least=1,
                    ),
                    Ask(
                        "share",
                        "Share of the gang",
                        words={
                            "": "Any",
                            "at-least-half": "At least half",
                            "at-most-half": "At most half",
                        },
                    ),
                ),
            ),
        ),
        noun="limit",
        line=_limit_line,
    ),
)

FIGHTERS = (
    Section(
        "characteristics",
        "Characteristics",
        "The statline on every card, and how far each part of it may improve.",
        "characteristics",
        (
            main(
                NAME,
                Ask(
                    "key",
                    "Short name",
                    "Heads its column, as WS does. It is fixed once saved.",
                    kind=str,
                ),
                BETTER,
                Ask(
                    "suffix",
                    "Written after the number",
                    'Such as + or ". Empty for a plain number.',
                ),
                TEXT,
            ),
            Group(
                "Caps",
                (
                    Ask("cap", "Best value anyone may reach", NO_LIMIT, most=99),
                    Ask(
                        "cap_steps", "Most improvements on the profile as hired", NO_LIMIT, most=99
                    ),
                    Ask("floor", "Worst value an injury may leave", NO_LIMIT, most=99),
                ),
            ),
            more(
                "On printed cards", Ask("ticks", "Label for tick boxes", "One box for each point.")
            ),
        ),
        noun="characteristic",
        source="characteristic",
        line=_characteristic_line,
        ordered=True,
    ),
    Section(
        "skills",
        "Skills",
        "Fighters can learn a skill once it is in a skill set.",
        "skills",
        (main(NAME, TEXT), PERKS, ODDS),
        noun="skill",
        source="skill",
    ),
    Section(
        "skill-sets",
        "Skill sets",
        "Groups of skills. Each fighter type names the sets that it learns from.",
        "skill_sets",
        (
            main(
                NAME,
                Ask(
                    "skills",
                    "Skills",
                    "In the order of the die's faces.",
                    "skill",
                    "slots",
                    least=6,
                    noun="skill",
                ),
                Ask("restricted", "Only for fighter types that name this set"),
            ),
        ),
        noun="skill set",
        source="skill set",
        line=_set_line,
    ),
    Section(
        "ranks",
        "Ranks",
        "How Leaders, Champions and the rest advance, and what they may do after a battle.",
        "ranks",
        (
            main(
                NAME,
                Ask("key", "Key", "For files. Leave it empty to make one from the name.", kind=str),
                Ask(
                    "role",
                    "Treated by the rules as",
                    "Left empty, it is the one that the rank's key spells, or else Other.",
                ),
                Ask(
                    "advances",
                    "Advancement",
                    words={
                        "buys": "Chooses what to spend XP on",
                        "rolls": "Rolls on the Gangers' table",
                        "never": "Never advances",
                    },
                ),
                Ask("rising_costs", "Each advancement makes the next dearer"),
                Ask("starting_skills", "Starting skills", most=6),
                Ask("bounty", "Extra XP for taking one out of action", most=99),
                Ask("post_battle_action", "Has a post-battle action"),
                step("trade_bonus", "Added to the roll for rare items"),
            ),
            more("Skill sets gained with the rank", *ACCESS),
            more(
                "Promotion",
                Ask("grows_into", "Between campaigns, grows into", source="rank"),
                Ask("grows_after", "Advancements needed for that", most=99),
                Ask("succession", "Place in line to lead", "1 is first. Empty for never.", most=9),
            ),
        ),
        noun="rank",
        source="rank",
        line=lambda document, rank: "",
    ),
)
