"""The sections about weapons and wargear, and where they are sold."""

from dataclasses import replace

from armoury.editing.outline import NAME, TEXT, Ask, Group, Section, main, more
from armoury.editing.sections.shared import BETTER, ODDS, PERKS, statline, step
from armoury.extending import Table
from armoury.schema import Listing

WEAPONS = {"weapon": "Weapon", "grenade": "Grenade"}
FITTINGS = {"ammo": "Ammunition", "attachment": "Attachment"}
WARGEAR = {"wargear": "Wargear", "armour": "Armour", "status": "Status item"}


def sales(document: Table, item: Table) -> Table:
    prices = {house["key"]: house["prices"].get(item["key"]) for house in document["houses"]}
    return {
        "prices": {house: price for house, price in prices.items() if price is not None},
        "listing": document["trading_post"].get(item["key"]),
    }


def sell(document: Table, item: Table, terms: Table) -> None:
    offers = [(house["prices"], terms["prices"].get(house["key"])) for house in document["houses"]]
    for shelf, offer in (*offers, (document["trading_post"], terms["listing"])):
        if offer is None:
            shelf.pop(item["key"], None)
        else:
            shelf[item["key"]] = offer


def sold_where(document: Table, item: Table) -> str:
    """Empty for an item that nobody can buy."""
    terms, places = sales(document, item), []
    if prices := terms["prices"].values():
        span = "–".join(map(str, sorted({min(prices), max(prices)})))
        places.append(f"{span} credits from {len(prices)} House{'s' * (len(prices) > 1)}")
    for own in document["price_lists"]:
        if item["key"] in own["prices"]:
            places.append(f"{own['prices'][item['key']]} on the {own['name']} list")
    if listing := terms["listing"]:
        rarity = f"Rare ({listing['rarity']})" if listing["rarity"] else "Common"
        places.append(f"{listing['price']} at the Trading Post, {rarity}")
    if not places and item["fitting"] and item["price"] is not None:
        places.append(f"{item['price']} credits from any House")
    return " · ".join(places)


def _items(slug: str, title: str, lede: str, noun: str, kinds: Table, *groups: Group) -> Section:
    return Section(
        slug,
        title,
        lede,
        "items",
        groups,
        noun=noun,
        source="item",
        kinds=tuple(kinds),
        start={"kind": next(iter(kinds))} | ({"slots": 1} if kinds is WEAPONS else {}),
        line=lambda document, item: sold_where(document, item) or "Not for sale",
        gather=sales,
        scatter=sell,
    )


_LISTING = (Ask("price", "Price"), Ask("rarity", "Rarity", "0 is common.", most=99))
_SOLD = Group(
    "Where it is sold",
    (
        Ask(
            "prices",
            "Price for each House",
            "An empty box hides it from that House.",
            "house",
            kind=dict[str, int],
        ),
        Ask(
            "listing",
            "Sold at the Trading Post",
            asks=(*_LISTING, Ask("rarity_for", "Another rarity for some", "", "house", most=99)),
            kind=Listing | None,
        ),
    ),
)
_TRAITS = Ask("traits", "Traits", "With commas between: Rapid Fire (1), Knockback.", style="traits")
_PROFILES = Ask(
    "profiles",
    "Profiles",
    noun="profile",
    asks=(
        Ask("name", "Profile name", "Needed only where there are several.", kind=str),
        Ask("values", "Values", 'As the card shows them: 12", +1, 4+.', "column", "cells"),
        _TRAITS,
    ),
)
_CARRIERS = more(
    "Who may carry it",
    Ask("ranks", "Only these ranks", "With none ticked, any rank may.", "rank"),
    Ask("fighter_types", "Only these fighter types", "With none ticked, any may.", "fighter type"),
    Ask("limit", "Most that one fighter may carry", "Empty for no limit.", least=1, most=99),
    Ask("grafted", "Part of the fighter: never moved or sold"),
    Ask("stash_only", "Stays in the stash"),
)
_ARMOUR = Ask(
    "armour",
    "Gives a save",
    asks=(
        Ask("save", "Save", "5 for 5+.", least=2, most=7),
        Ask("front", "Save from the front, if better", least=2, most=7),
        Ask("against_blast", "Save against blasts, if better", least=2, most=7),
        step("bonus", "Improves other armour by"),
        Ask("layer", "Layer", "A fighter wears one item of each."),
    ),
)
_FITTING = Ask(
    "fitting",
    "Fits a weapon",
    asks=(
        Ask("weapons", "These weapons", "", "weapon", "slots", noun="weapon"),
        Ask("categories", "And any weapon of these kinds", source="category"),
        Ask("not_with_traits", "Unless it has", "", "trait", "slots", noun="trait"),
        Ask("gunsight", "It is a gunsight, and a weapon takes only one"),
        Ask("sets", "Values that it replaces", "", "column", "cells"),
        Ask(
            "improves", "Values that it improves, and by how much", "", "column", "cells", least=-9
        ),
        Ask("profiles", "Only on these profiles", "", "profile", "slots", noun="profile"),
        Ask("removes_traits", "Traits that it lifts", "", "trait", "slots", noun="trait"),
    ),
)

_TAKEDOWN = Ask(
    "takedown",
    "Changes what happens to a fighter whom it takes out",
    asks=(
        Ask("injury", "They suffer this, with no roll", source="injury"),
        Ask("in_place_of_permanent", "This replaces any permanent injury", source="injury"),
        Ask("recovery", "They always miss the next battle"),
        Ask("loses_equipment", "If they die, their equipment is lost"),
    ),
)

SECTIONS = (
    _items(
        "weapons",
        "Weapons",
        "Profiles, traits, prices and rarities, for weapons and grenades.",
        "weapon",
        WEAPONS,
        main(
            NAME,
            Ask("kind", "Weapon or grenade", words=WEAPONS),
            Ask("category", "Kind of weapon", "Decides which fighters may take it.", "category"),
            Ask("slots", "Weapon slots that it fills", most=20),
            replace(_PROFILES, needed=True),
        ),
        _SOLD,
        more("Rules text", TEXT),
        _CARRIERS,
    ),
    _items(
        "wargear",
        "Wargear and armour",
        "Everything else that a fighter carries or wears.",
        "item",
        WARGEAR,
        main(NAME, Ask("kind", "Kind", words=WARGEAR), TEXT, _ARMOUR),
        _SOLD,
        more(
            "What it does for its bearer",
            statline("changes", "Improves by this many steps", "A minus worsens.", least=-9),
            statline("sets_to", "Sets to this value", "Whatever else would change it."),
            step("extra_slots", "Extra weapon slots"),
            _TRAITS,
            Ask("lifts_traits", "Lifts from their weapons", "", "trait", "slots", noun="trait"),
        ),
        _CARRIERS,
        PERKS,
        ODDS,
    ),
    _items(
        "fittings",
        "Ammunition and attachments",
        "What is bought for a weapon.",
        "fitting",
        FITTINGS,
        main(
            NAME,
            Ask("kind", "Kind", words=FITTINGS),
            TEXT,
            Ask("price", "Price for any House", "Empty to sell it only as listed below."),
            _FITTING,
            _PROFILES,
        ),
        _SOLD,
        _CARRIERS,
        ODDS,
    ),
    Section(
        "trading-post",
        "Trading Post",
        "Every price and rarity on one page.",
        "",
        (
            main(
                Ask(
                    "trading_post",
                    "Stock",
                    "Empty a price to hide the item. Rarity 0 is common.",
                    "item",
                    asks=_LISTING,
                )
            ),
        ),
    ),
    Section(
        "traits",
        "Traits",
        "What each word on a weapon's profile means.",
        "traits",
        (
            main(
                NAME,
                Ask(
                    "text",
                    "Rules text",
                    "Write {x} where its number goes, as the 2 does in Rapid Fire (2).",
                    style="long",
                ),
            ),
            more(
                "On the roster",
                Ask("roster.slots", "Slots that the weapon fills", "Empty for its own.", most=20),
                step("roster.save", "Improves the bearer's save by"),
                Ask("roster.replaces_profiles", "Ammunition that replaces the weapon's profile"),
                Ask("roster.most_items", "Most such items for one fighter", least=1, most=20),
                Ask("roster.mounted_only", "Cannot be carried on foot"),
            ),
            more("Lasting injuries", _TAKEDOWN),
            PERKS,
            ODDS,
        ),
        noun="trait",
        source="trait",
    ),
    Section(
        "categories",
        "Kinds of weapon",
        "Pistols, heavy weapons and so on, which a fighter type may or may not carry.",
        "categories",
        (
            main(
                NAME,
                Ask(
                    "role",
                    "In a suggested gang, it serves as",
                    words={
                        "main": "A main weapon",
                        "sidearm": "A sidearm",
                        "melee": "A hand weapon",
                    },
                ),
            ),
        ),
        noun="kind of weapon",
        source="category",
    ),
    Section(
        "columns",
        "Weapon columns",
        "The columns of a weapon's profile, such as range and damage.",
        "columns",
        (
            main(
                NAME,
                Ask("heading", "Heading on the card", "Such as Str."),
                Ask("group", "Heading shared with its neighbours", "Such as Rng."),
                BETTER,
                Ask("signed", "Written as +1 or -1"),
                Ask("ticks", "Has a tick box on printed cards"),
                TEXT,
            ),
        ),
        noun="column",
        source="column",
        ordered=True,
    ),
)
