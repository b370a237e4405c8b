"""The ruleset document: everything the rules know, as frozen structs."""

from collections.abc import Callable, Hashable, Iterable
from functools import cached_property
from typing import Annotated, Literal, Protocol, TypeVar, get_args

from armoury.schema.campaign_tables import CampaignTables
from armoury.schema.combat import Combat, Effect
from armoury.schema.composition import CompositionLimit
from armoury.schema.entries import Entry, Perks, Record, Span
from armoury.schema.metadata import CELL_LENGTH, CREDITS, NAME_LENGTH, NO_LIMIT, SIGNED, About
from armoury.schema.reference import Topic
from armoury.schema.roster_effects import RosterEffects
from armoury.schema.scenarios import Battles, Scenario
from armoury.schema.takedowns import Takedown
from armoury.schema.tracking import Tracking
from armoury.schema.trait_variants import Distance, Variant
from armoury.schema.turf import Turf
from armoury.schema.upgrades import RULESET

SCHEMA = RULESET.latest
MOST_REMEMBERED = 3000  # Players' own weapons and fighters can bring any number of keys.

RankKey = str
# What the rules take a rank for. Any number of ranks may share a role.
Role = Literal["leader", "champion", "specialist", "ganger", "juve", "other"]
ROLES: dict[str, Role] = {role: role for role in get_args(Role)}
STATUS_ROLES: tuple[Role, ...] = ("leader", "champion")  # Who may carry a status weapon.
ItemKind = Literal["weapon", "grenade", "armour", "wargear", "status", "ammo", "attachment"]

_BETTER = About(
    "Which way is better", words={"higher": "Higher is better", "lower": "Lower is better"}
)
_PRICES = About(
    "Price list",
    "Empty a box to hide the item.",
    source="item",
    bounds=CREDITS,
    entries=1000,
    unit="credits",
)
_TRAITS = About(
    help="With commas between: Rapid Fire (1), Knockback.",
    style="traits",
    length=NAME_LENGTH,
    entries=20,
)
_EFFECTS = About(
    help="An inherited effect keeps any conditions and details that are not shown here.",
    noun="effect",
    entries=20,
    short="Effects on an attack",
)


class Characteristic(Entry, frozen=True, kw_only=True):
    suffix: Annotated[
        str,
        About(
            "Written after the number",
            'Such as + or ". Empty for a plain number.',
            length=CELL_LENGTH,
        ),
    ] = ""
    better: Annotated[Literal["higher", "lower"], _BETTER] = "higher"
    cap: Annotated[
        int | None, About("Best value anyone may reach", NO_LIMIT, most=99, bounds=SIGNED)
    ] = None
    cap_steps: Annotated[
        int | None, About("Most improvements on the profile as hired", NO_LIMIT, most=99)
    ] = None
    floor: Annotated[
        int | None, About("Worst value an injury may leave", NO_LIMIT, most=99, bounds=SIGNED)
    ] = None
    ticks: Annotated[str, About("Label for tick boxes", "One box for each point.")] = ""

    @property
    def step(self) -> int:
        """What one improvement adds to the number."""
        return 1 if self.better == "higher" else -1

    def write(self, value: int | None) -> str:
        return "-" if value is None else f"{value}{self.suffix}"


class Column(Entry, frozen=True, kw_only=True):
    """A column of a weapon profile."""

    heading: Annotated[str, About("Heading on the card", "Such as Str.", length=NAME_LENGTH)]
    group: Annotated[
        str, About("Heading shared with its neighbours", "Such as Rng.", length=NAME_LENGTH)
    ] = ""
    better: Annotated[Literal["higher", "lower"], _BETTER] = "higher"
    # Written +1 or -1, with a dash for nothing.
    signed: Annotated[bool, About("Written as +1 or -1")] = False
    ticks: Annotated[bool, About("Has a tick box on printed cards")] = False
    example: str = ""  # Shows how a value is written, in a form's empty cell.


class Category(Entry, frozen=True, kw_only=True):
    """A kind of weapon that a fighter type may or may not carry."""

    role: Annotated[
        Literal["main", "sidearm", "melee"],
        About(
            "In a suggested gang, it serves as",
            words={"main": "A main weapon", "sidearm": "A sidearm", "melee": "A hand weapon"},
        ),
    ] = "main"


class Trait(Entry, frozen=True, kw_only=True):
    """`text` may hold `{x}`, which stands for the trait's parameter."""

    perks: Annotated[Perks, About(short="Between battles")] = Perks()
    effects: Annotated[tuple[Effect, ...] | None, _EFFECTS] = None
    # Follows a parameter that was typed as a bare number, such as " or +.
    suffix: Annotated[str, About(length=CELL_LENGTH)] = ""
    variants: tuple[Variant, ...] = ()
    roster: Annotated[RosterEffects, About(short="On the roster")] = RosterEffects()
    # Changes its victim's lasting injury.
    takedown: Annotated[
        Takedown | None, About("Changes what happens to a fighter whom it takes out")
    ] = None


class Skill(Entry, frozen=True, kw_only=True):
    perks: Annotated[Perks, About(short="Between battles")] = Perks()
    effects: Annotated[tuple[Effect, ...] | None, _EFFECTS] = None


class SkillSet(Entry, frozen=True, kw_only=True):
    skills: Annotated[
        tuple[str, ...],
        About(
            help="In the order of the die's faces.",
            source="skill",
            style="slots",
            least=6,
            noun="skill",
        ),
    ]
    # Only for those whose access names it, as with wyrd powers.
    restricted: Annotated[bool, About("Only for fighter types that name this set")] = False


class Profile(Record, frozen=True, kw_only=True):
    name: Annotated[str, About(length=NAME_LENGTH)]
    values: Annotated[
        dict[str, str],
        About(
            help='As the card shows them: 12", +1, 4+.',
            source="column",
            style="cells",
            length=CELL_LENGTH,
            blank=True,
        ),
    ]
    traits: Annotated[tuple[str, ...], _TRAITS] = ()


class Armour(Record, frozen=True, kw_only=True):
    """A fighter wears one item of each layer."""

    layer: Annotated[
        Literal["suit", "undersuit", "field"], About(help="A fighter wears one item of each.")
    ] = "suit"
    save: Annotated[int | None, About(help="5 for 5+.", least=2, most=7)] = None
    bonus: Annotated[int, About("Improves other armour by", least=-10, most=10, bounds=SIGNED)] = 0
    front: Annotated[int | None, About("Save from the front, if better", least=2, most=7)] = None
    against_blast: Annotated[
        int | None, About("Save against blasts, if better", least=2, most=7)
    ] = None


class Fitting(Record, frozen=True, kw_only=True):
    """Which weapons some ammunition or an attachment belongs to, and what it does to them."""

    weapons: Annotated[
        tuple[str, ...],
        About("These weapons", source="weapon", style="slots", noun="weapon", entries=1000),
    ] = ()
    categories: Annotated[
        tuple[str, ...],
        About("And any weapon of these kinds", source="category", short="Weapon categories"),
    ] = ()
    not_with_traits: Annotated[
        tuple[str, ...], About("Unless it has", source="trait", style="slots", noun="trait")
    ] = ()
    gunsight: Annotated[bool, About("It is a gunsight, and a weapon takes only one")] = False
    # Names of the profiles it alters; none means all.
    profiles: Annotated[
        tuple[str, ...],
        About(
            "Only on these profiles", source="profile", style="slots", noun="profile", entries=20
        ),
    ] = ()
    sets: Annotated[
        dict[str, str],
        About(
            "Values that it replaces",
            source="column",
            style="cells",
            length=CELL_LENGTH,
            blank=True,
        ),
    ] = {}
    improves: Annotated[
        dict[str, int],
        About(
            "Values that it improves, and by how much",
            source="column",
            style="cells",
            least=-9,
            bounds=SIGNED,
        ),
    ] = {}
    removes_traits: Annotated[
        tuple[str, ...], About("Traits that it lifts", source="trait", style="slots", noun="trait")
    ] = ()


class Item(Entry, frozen=True, kw_only=True):
    kind: ItemKind
    category: Annotated[
        str, About("Kind of weapon", "Decides which fighters may take it.", source="category")
    ] = ""
    slots: Annotated[int, About("Weapon slots that it fills", most=20)] = 0
    profiles: Annotated[tuple[Profile, ...], About(noun="profile", entries=20)] = ()
    traits: Annotated[tuple[str, ...], _TRAITS] = ()
    armour: Annotated[Armour | None, About("Gives a save")] = None
    fitting: Annotated[Fitting | None, About("Fits a weapon")] = None
    price: Annotated[
        int | None,
        About(
            "Price for any House",
            "Empty to sell it only as listed below.",
            bounds=CREDITS,
            unit="credits",
        ),
    ] = None
    ranks: Annotated[
        tuple[RankKey, ...],
        About("Only these ranks", "With none ticked, any rank may.", source="rank"),
    ] = ()
    fighter_types: Annotated[
        tuple[str, ...],
        About(
            "Only these fighter types",
            "With none ticked, any may.",
            source="fighter type",
            entries=100,
        ),
    ] = ()
    limit: Annotated[
        int | None,
        About("Most that one fighter may carry", "Empty for no limit.", least=1, most=99),
    ] = None
    changes: Annotated[
        dict[str, int],
        About(
            "Improves by this many steps",
            "A minus worsens.",
            source="characteristic",
            style="cells",
            least=-9,
            most=99,
            bounds=SIGNED,
            short="Improves",
        ),
    ] = {}
    sets_to: Annotated[
        dict[str, int],
        About(
            "Sets to this value",
            "Whatever else would change it.",
            source="characteristic",
            style="cells",
            most=99,
            short="Sets",
        ),
    ] = {}
    extra_slots: Annotated[int, About("Extra weapon slots", least=-10, most=10, bounds=SIGNED)] = 0
    lifts_traits: Annotated[
        tuple[str, ...],
        About("Lifts from their weapons", source="trait", style="slots", noun="trait"),
    ] = ()
    grafted: Annotated[bool, About("Part of the fighter: never moved or sold")] = False
    stash_only: Annotated[bool, About("Stays in the stash")] = False
    # The profile of a familiar's own card.
    companion: Annotated[dict[str, int] | None, About(source="characteristic", statline=True)] = (
        None
    )
    perks: Annotated[Perks, About(short="Between battles")] = Perks()
    effects: Annotated[tuple[Effect, ...], _EFFECTS] = ()


class Access(Record, frozen=True, kw_only=True):
    primary: Annotated[tuple[str, ...], About("Primary skill sets", source="skill set")] = ()
    secondary: Annotated[tuple[str, ...], About("Secondary skill sets", source="skill set")] = ()


class RolledProfile(Span, frozen=True, kw_only=True):
    profile: Annotated[dict[str, int], About(source="characteristic", statline=True)]


class FighterType(Entry, frozen=True, kw_only=True):
    rank: Annotated[RankKey, About(source="rank")]
    cost: Annotated[int, About("Cost, in credits", bounds=CREDITS, unit="credits")]
    profile: Annotated[
        dict[str, int],
        About(
            help="Numbers only: 4 for 4+. An empty box is a dash.",
            source="characteristic",
            style="cells",
            most=99,
            statline=True,
        ),
    ] = {}
    rolled_profile: tuple[RolledProfile, ...] = ()  # A D6 for each characteristic, when hired.
    written: Annotated[
        dict[str, str],
        About(
            "Characteristics that are no plain number",
            'Such as D6".',
            source="characteristic",
            style="cells",
            most=99,
            length=CELL_LENGTH,
            blank=True,
        ),
    ] = {}
    slots: Annotated[int, About("Weapon slots", most=20)] = 3
    # None means any weapon.
    categories: Annotated[
        tuple[str, ...] | None,
        About("Kinds of weapon allowed", source="category", short="Weapon categories", unset="any"),
    ] = None
    free: Annotated[
        tuple[str, ...],
        About(
            "Comes with, for free",
            source="item",
            style="slots",
            noun="item",
            entries=20,
            short="Free equipment",
        ),
    ] = ()
    skills: Annotated[
        tuple[str, ...], About("Born with", source="skill", style="slots", noun="skill")
    ] = ()
    # A Ganger's applies once they are a Specialist.
    access: Annotated[Access, About(short="Skill access")] = Access()
    max_item_price: Annotated[
        int | None,
        About(
            "Dearest item before the first advancement",
            NO_LIMIT,
            bounds=CREDITS,
            short="Dearest item allowed",
            unit="credits",
        ),
    ] = None
    limit: Annotated[int | None, About("Most in one gang", NO_LIMIT, most=99)] = None
    ratio: Annotated[
        Literal["by-rank", "other", "outside"],
        About(
            "When Gangers are counted",
            words={
                "by-rank": "Counts as their rank",
                "other": "Never counts as a Ganger",
                "outside": "Is left out",
            },
        ),
    ] = "by-rank"
    may_lead: Annotated[bool, About("May become the Leader")] = True
    takes_equipment: Annotated[bool, About("May be given equipment")] = True
    # False for a vehicle or an emplacement.
    on_foot: Annotated[bool, About("Fights on foot")] = True
    price_list: Annotated[
        str, About("Buys from", "Leave it empty for the House's prices.", source="price list")
    ] = ""


class Rank(Record, frozen=True, kw_only=True):
    key: RankKey
    name: Annotated[str, About(length=NAME_LENGTH)]
    advances: Annotated[
        Literal["buys", "rolls", "never"],
        About(
            "Advancement",
            words={
                "buys": "Chooses what to spend XP on",
                "rolls": "Rolls on the Gangers' table",
                "never": "Never advances",
            },
        ),
    ] = "never"
    rising_costs: Annotated[bool, About("Each advancement makes the next dearer")] = True
    starting_skills: Annotated[int, About(most=6, bounds=(0, 20))] = 0
    # Added to a promoted fighter's own.
    access: Annotated[Access, About(short="Skill access")] = Access()
    bounty: Annotated[int, About("Extra XP for taking one out of action", most=99)] = 0
    post_battle_action: Annotated[bool, About("Has a post-battle action")] = False
    trade_bonus: Annotated[
        int, About("Added to the roll for rare items", least=-10, most=10, bounds=SIGNED)
    ] = 0
    # The rank reached between campaigns, given enough advancements.
    grows_into: Annotated[str, About("Between campaigns, grows into", source="rank")] = ""
    grows_after: Annotated[int, About("Advancements needed for that", most=99)] = 0
    succession: Annotated[
        int | None, About("Place in line to lead", "1 is first. Empty for never.", most=9)
    ] = None
    role: Annotated[
        Role | None,
        About(
            "Treated by the rules as",
            "Left empty, it is the one that the rank's key spells, or else Other.",
        ),
    ] = None

    @property
    def acts_as(self) -> Role:
        """With no role stated, a rank has the one that its key spells, or else "other"."""
        return self.role or ROLES.get(self.key, "other")


class PriceList(Entry, frozen=True, kw_only=True):
    """Shared by the fighter types that name it."""

    prices: Annotated[dict[str, int], _PRICES] = {}


class House(Entry, frozen=True, kw_only=True):
    fighter_types: Annotated[tuple[FighterType, ...], About(entries=100)]
    prices: Annotated[dict[str, int], _PRICES] = {}
    status_weapons: Annotated[
        tuple[str, ...],
        About("For Leaders and Champions only", source="weapon", style="slots", noun="weapon"),
    ] = ()
    starting_skills: Annotated[
        tuple[str, ...],
        About(
            help="With none here, any skill from a Primary set will do.",
            source="skill",
            style="slots",
            noun="skill",
        ),
    ] = ()
    leader_skills: Annotated[
        tuple[str, ...], About("More for the Leader", source="skill", style="slots", noun="skill")
    ] = ()
    colour: Annotated[str, About(style="colour")] = "#8a939b"
    # Suggestions. A fighter may get one of each, with a space between.
    names: Annotated[
        tuple[str, ...],
        About("Fighters' names", "With commas between them.", length=(NAME_LENGTH - 1) // 2),
    ] = ()
    nicknames: Annotated[
        tuple[str, ...], About(help="With commas between them.", length=(NAME_LENGTH - 1) // 2)
    ] = ()

    def fighter_type(self, key: str) -> FighterType | None:
        return next((kind for kind in self.fighter_types if kind.key == key), None)


class Composition(Record, frozen=True, kw_only=True):
    """All but `limits` are short ways to write a limit: see `Ruleset.composition_limits`."""

    leaders: Annotated[int | None, About("Leaders in a gang", NO_LIMIT, most=99)] = None
    max_champions: Annotated[int | None, About(help=NO_LIMIT, most=99, short="Most Champions")] = (
        None
    )
    reputation_per_extra_champion: Annotated[
        int | None,
        About(
            "Reputation for each extra Champion",
            "Leave it empty if Reputation allows no more.",
            least=1,
        ),
    ] = None
    min_gangers: Annotated[int, About(most=99, short="Fewest Gangers")] = 0
    gangers_match_others: Annotated[bool, About("At least half must be Gangers")] = False
    limits: tuple[CompositionLimit, ...] = ()


class Listing(Record, frozen=True, kw_only=True):
    """An item's line at the Trading Post. Rarity 0 is common."""

    price: Annotated[int, About(bounds=CREDITS, unit="credits")]
    rarity: Annotated[int, About(help="0 is common.", most=99)] = 0
    # By House.
    rarity_for: Annotated[
        dict[str, int],
        About("Another rarity for some", source="house", most=99, short="Rarity for a House"),
    ] = {}


class Ruling(Entry, frozen=True, kw_only=True):
    """A decision taken where the rulebook is silent, and how far to trust it."""

    topic: str
    source: Literal["text", "data", "fan", "2018", "ours"]


class _Keyed(Protocol):
    @property
    def key(self) -> str: ...


K = TypeVar("K", bound=_Keyed)
T = TypeVar("T")


def by_key(entries: Iterable[K]) -> dict[str, K]:
    return {entry.key: entry for entry in entries}


class Ruleset(Entry, frozen=True, kw_only=True, dict=True):
    name: str  # Longer than an entry's.
    schema: int = SCHEMA
    extends: str = ""
    credit: Annotated[str, About("Where the game data comes from", style="long", prose=True)] = ""
    budget: Annotated[int, About("Starting budget, in credits", bounds=CREDITS, unit="credits")]
    unspent: Annotated[
        Literal["banked", "lost"],
        About(
            "Credits left after founding",
            words={"banked": "Go into the stash", "lost": "Are lost"},
            short="Unspent credits",
        ),
    ] = "banked"
    composition: Composition = Composition()
    characteristics: Annotated[tuple[Characteristic, ...], About(entries=20)]
    columns: Annotated[tuple[Column, ...], About(entries=20, short="Weapon columns")] = ()
    distances: tuple[Distance, ...] = ()
    categories: Annotated[tuple[Category, ...], About(short="Weapon categories")] = ()
    ranks: tuple[Rank, ...] = ()
    houses: Annotated[tuple[House, ...], About(entries=100)] = ()
    items: Annotated[tuple[Item, ...], About(entries=1000, short="Equipment")] = ()
    traits: Annotated[tuple[Trait, ...], About(entries=300)] = ()
    skills: Annotated[tuple[Skill, ...], About(entries=500)] = ()
    skill_sets: Annotated[tuple[SkillSet, ...], About(entries=50)] = ()
    trading_post: Annotated[
        dict[str, Listing],
        About(
            "Stock",
            "Empty a price to hide the item. Rarity 0 is common.",
            source="item",
            entries=1000,
            short="Trading Post",
        ),
    ] = {}
    campaign: Annotated[CampaignTables | None, About(short="Campaign tables")] = None
    battle_rules: str = ""  # A key of `campaigns.battle_rules.registry`. Empty is the 2017 game.
    combat: Combat | None = None
    turf: Turf = Turf()
    battles: Battles = Battles()
    scenarios: Annotated[tuple[Scenario, ...], About(entries=100)] = ()
    tracking: Annotated[Tracking | None, About(short="Battle tracker")] = None
    rulings: tuple[Ruling, ...] = ()
    reference: Annotated[tuple[Topic, ...], About(short="Quick reference")] = ()
    # Those of no House, whom any gang may hire.
    fighter_types: Annotated[tuple[FighterType, ...], About(entries=100)] = ()
    price_lists: tuple[PriceList, ...] = ()
    edition: str = "2017"  # A key of `gangs.rules.editions.EDITIONS`.

    def remembered(self, key: Hashable, work_out: Callable[[], T]) -> T:
        """Keeps what follows from this ruleset and `key` alone. A ruleset cannot be hashed."""
        known: dict[Hashable, T] = self.__dict__.setdefault("_remembered", {})
        if (found := known.get(key)) is None:
            if len(known) >= MOST_REMEMBERED:
                known.clear()  # What is in use soon comes back, and old searches do not.
            found = known[key] = work_out()
        return found

    @cached_property
    def characteristic(self) -> dict[str, Characteristic]:
        return by_key(self.characteristics)

    @cached_property
    def category(self) -> dict[str, Category]:
        return by_key(self.categories)

    @cached_property
    def rank(self) -> dict[str, Rank]:
        return by_key(self.ranks)

    def role_of(self, rank: str) -> Role:
        """A fighter type that was kept from another version may name a rank that is gone."""
        return (self.rank.get(rank) or Rank(key=rank, name=rank)).acts_as

    def ranks_as(self, *roles: Role) -> tuple[str, ...]:
        """The keys of the ranks with these roles, in the order of the roles."""
        return tuple(rank.key for role in roles for rank in self.ranks if rank.acts_as == role)

    @cached_property
    def composition_limits(self) -> tuple[CompositionLimit, ...]:
        """A listed limit takes the place of a short one with the same key."""
        rules = self.composition
        short = (
            CompositionLimit(
                key="leader", name="Leader", ranks=self.ranks_as("leader"), exactly=rules.leaders
            ),
            CompositionLimit(
                key="champion",
                name="Champion",
                ranks=self.ranks_as("champion"),
                most=rules.max_champions,
                reputation_per_extra=rules.reputation_per_extra_champion,
            ),
            CompositionLimit(
                key="ganger",
                name="Ganger",
                ranks=self.ranks_as("ganger", "specialist"),
                least=rules.min_gangers,
                share="at-least-half" if rules.gangers_match_others else "",
            ),
        )
        return tuple(by_key((*short, *rules.limits)).values())

    def hireable(self, house: House) -> tuple[FighterType, ...]:
        """The House's own types, then those of no House whose keys it has not taken."""
        others = (kind for kind in self.fighter_types if not house.fighter_type(kind.key))
        return (*house.fighter_types, *others)

    def fighter_type(self, house: House, key: str) -> FighterType | None:
        others = (kind for kind in self.fighter_types if kind.key == key)
        return house.fighter_type(key) or next(others, None)

    @cached_property
    def every_fighter_type(self) -> tuple[FighterType, ...]:
        return (*(k for house in self.houses for k in house.fighter_types), *self.fighter_types)

    @cached_property
    def price_list(self) -> dict[str, PriceList]:
        return by_key(self.price_lists)

    @cached_property
    def house(self) -> dict[str, House]:
        return by_key(self.houses)

    @cached_property
    def item(self) -> dict[str, Item]:
        return by_key(self.items)

    @cached_property
    def trait(self) -> dict[str, Trait]:
        return by_key(self.traits)

    @cached_property
    def limiting_traits(self) -> tuple[Trait, ...]:
        return tuple(trait for trait in self.traits if trait.roster.limits)

    @cached_property
    def granting_traits(self) -> tuple[Trait, ...]:
        return tuple(trait for trait in self.traits if trait.roster.choices or trait.roster.pairing)

    @cached_property
    def saving_traits(self) -> tuple[Trait, ...]:
        return tuple(trait for trait in self.traits if trait.roster.save)

    @cached_property
    def sizing_traits(self) -> tuple[Trait, ...]:
        return tuple(trait for trait in self.traits if trait.roster.slots is not None)

    @property
    def offers_odds(self) -> bool:
        return bool(self.combat or self.battle_rules)

    @cached_property
    def counts_slots(self) -> bool:
        return any(item.slots for item in self.items)

    @cached_property
    def skill(self) -> dict[str, Skill]:
        return by_key(self.skills)

    @cached_property
    def scenario(self) -> dict[str, Scenario]:
        return by_key(self.scenarios)

    @cached_property
    def skill_set(self) -> dict[str, SkillSet]:
        return by_key(self.skill_sets)
