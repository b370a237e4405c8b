"""The ruleset document: everything the rules know, as frozen structs."""

from collections.abc import Callable, Hashable, Iterable
from functools import cached_property
from typing import Literal, Protocol, TypeVar, get_args

from armoury.combat import Combat, Effect
from armoury.composition import CompositionLimit
from armoury.entries import Entry, Perks, Record, Span
from armoury.reference import Topic
from armoury.roster_effects import RosterEffects
from armoury.scenarios import Battles, Scenario
from armoury.tables import CampaignTables
from armoury.takedowns import Takedown
from armoury.tracking import Tracking
from armoury.turf import Turf
from armoury.upgrades import RULESET
from armoury.variants import Distance, Variant

SCHEMA = RULESET.latest
MOST_REMEMBERED = 3000  # Players' own weapons and fighters can bring any number of keys.

RankKey = str
# What the rules take a rank for. Any number of ranks may share a role.
Role = Literal["leader", "champion", "specialist", "ganger", "juve", "other"]
ROLES: dict[str, Role] = {role: role for role in get_args(Role)}
STATUS_ROLES: tuple[Role, ...] = ("leader", "champion")  # Who may carry a status weapon.
ItemKind = Literal["weapon", "grenade", "armour", "wargear", "status", "ammo", "attachment"]


class Characteristic(Entry, frozen=True, kw_only=True):
    suffix: str = ""
    better: Literal["higher", "lower"] = "higher"
    cap: int | None = None  # The best value anyone may reach.
    cap_steps: int | None = None  # The most it may improve on the profile as hired.
    floor: int | None = None  # The worst value an injury may leave.
    ticks: str = ""  # Labels a printed card's tick boxes, one for each point of it.

    @property
    def step(self) -> int:
        """What one improvement adds to the number."""
        return 1 if self.better == "higher" else -1

    def write(self, value: int | None) -> str:
        return "-" if value is None else f"{value}{self.suffix}"


class Column(Entry, frozen=True, kw_only=True):
    """A column of a weapon profile."""

    heading: str
    group: str = ""  # A heading shared with its neighbours, such as "Rng".
    better: Literal["higher", "lower"] = "higher"
    signed: bool = False  # Written +1 or -1, with a dash for nothing.
    ticks: bool = False  # A printed card has a tick box beside each value, as for ammunition.
    example: str = ""  # Shows how a value is written, in a form's empty cell.


class Category(Entry, frozen=True, kw_only=True):
    """A kind of weapon that a fighter type may or may not carry."""

    role: Literal["main", "sidearm", "melee"] = "main"  # Guides a suggested gang.


class Trait(Entry, frozen=True, kw_only=True):
    """`text` may hold `{x}`, which stands for the trait's parameter."""

    perks: Perks = Perks()
    effects: tuple[Effect, ...] | None = None  # On an attack. None means the odds leave it out.
    suffix: str = ""  # Follows a parameter that was typed as a bare number, such as " or +.
    variants: tuple[Variant, ...] = ()
    roster: RosterEffects = RosterEffects()
    takedown: Takedown | None = None  # Changes its victim's lasting injury.


class Skill(Entry, frozen=True, kw_only=True):
    perks: Perks = Perks()
    effects: tuple[Effect, ...] | None = None  # As for a trait.


class SkillSet(Entry, frozen=True, kw_only=True):
    skills: tuple[str, ...]  # In the order of the die's faces.
    restricted: bool = False  # Only for those whose access names it, as with wyrd powers.


class Profile(Record, frozen=True, kw_only=True):
    name: str
    values: dict[str, str]  # By column key; one left out is a dash.
    traits: tuple[str, ...] = ()


class Armour(Record, frozen=True, kw_only=True):
    """A fighter wears one item of each layer."""

    layer: Literal["suit", "undersuit", "field"] = "suit"
    save: int | None = None
    bonus: int = 0
    front: int | None = None
    against_blast: int | None = None


class Fitting(Record, frozen=True, kw_only=True):
    """Which weapons some ammunition or an attachment belongs to, and what it does to them."""

    weapons: tuple[str, ...] = ()
    categories: tuple[str, ...] = ()
    not_with_traits: tuple[str, ...] = ()
    gunsight: bool = False
    profiles: tuple[str, ...] = ()  # Names of the profiles it alters; none means all.
    sets: dict[str, str] = {}
    improves: dict[str, int] = {}
    removes_traits: tuple[str, ...] = ()


class Item(Entry, frozen=True, kw_only=True):
    kind: ItemKind
    category: str = ""
    slots: int = 0
    profiles: tuple[Profile, ...] = ()
    traits: tuple[str, ...] = ()  # Those of wargear, which has no profile to write them on.
    armour: Armour | None = None
    fitting: Fitting | None = None
    price: int | None = None  # For a fitting that no list prices.
    ranks: tuple[RankKey, ...] = ()  # Who may carry it; none means anyone.
    fighter_types: tuple[str, ...] = ()
    limit: int | None = None  # The most that one fighter may carry.
    changes: dict[str, int] = {}  # Steps of improvement, by characteristic.
    sets_to: dict[str, int] = {}  # By characteristic: its value, whatever else would change it.
    extra_slots: int = 0
    lifts_traits: tuple[str, ...] = ()  # Struck from all of the bearer's weapons.
    grafted: bool = False  # Part of the fighter: never moved, sold or inherited.
    stash_only: bool = False
    companion: dict[str, int] | None = None  # The profile of a familiar's own card.
    perks: Perks = Perks()
    effects: tuple[Effect, ...] = ()  # On an attack; a fitting's are for its own weapon.


class Access(Record, frozen=True, kw_only=True):
    primary: tuple[str, ...] = ()
    secondary: tuple[str, ...] = ()


class RolledProfile(Span, frozen=True, kw_only=True):
    profile: dict[str, int]


class FighterType(Entry, frozen=True, kw_only=True):
    rank: RankKey
    cost: int
    profile: dict[str, int] = {}  # A characteristic left out is a dash.
    rolled_profile: tuple[RolledProfile, ...] = ()  # A D6 for each characteristic, when hired.
    written: dict[str, str] = {}  # Characteristics that are no fixed number, such as D6".
    slots: int = 3
    categories: tuple[str, ...] | None = None  # None means any weapon.
    free: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()  # Born with, and no advancement.
    access: Access = Access()  # A Ganger's applies once they are a Specialist.
    max_item_price: int | None = None  # Until the first advancement.
    limit: int | None = None
    ratio: Literal["by-rank", "other", "outside"] = "by-rank"
    may_lead: bool = True
    takes_equipment: bool = True
    on_foot: bool = True  # False for a vehicle or an emplacement.
    price_list: str = ""  # Takes the place of the House's prices.


class Rank(Record, frozen=True, kw_only=True):
    key: RankKey
    name: str
    advances: Literal["buys", "rolls", "never"] = "never"
    rising_costs: bool = True
    starting_skills: int = 0
    access: Access = Access()  # Added to a promoted fighter's own.
    bounty: int = 0  # Extra XP for whoever takes one out of action.
    post_battle_action: bool = False
    trade_bonus: int = 0
    grows_into: str = ""  # The rank reached between campaigns, given enough advancements.
    grows_after: int = 0
    succession: int | None = None  # Lower goes first when the Leader is lost.
    role: Role | None = None  # Read it through `acts_as`.

    @property
    def acts_as(self) -> Role:
        """With no role stated, a rank has the one that its key spells, or else "other"."""
        return self.role or ROLES.get(self.key, "other")


class PriceList(Entry, frozen=True, kw_only=True):
    """Shared by the fighter types that name it."""

    prices: dict[str, int] = {}


class House(Entry, frozen=True, kw_only=True):
    fighter_types: tuple[FighterType, ...]
    prices: dict[str, int] = {}
    status_weapons: tuple[str, ...] = ()  # For Leaders and Champions only.
    starting_skills: tuple[str, ...] = ()  # None means any from a Primary set.
    leader_skills: tuple[str, ...] = ()
    colour: str = "#8a939b"
    names: tuple[str, ...] = ()  # Suggestions for fighters.
    nicknames: tuple[str, ...] = ()

    def fighter_type(self, key: str) -> FighterType | None:
        return next((kind for kind in self.fighter_types if kind.key == key), None)


class Composition(Record, frozen=True, kw_only=True):
    """All but `limits` are short ways to write a limit: see `Ruleset.composition_limits`."""

    leaders: int | None = None
    max_champions: int | None = None
    reputation_per_extra_champion: int | None = None
    min_gangers: int = 0
    gangers_match_others: bool = False
    limits: tuple[CompositionLimit, ...] = ()


class Listing(Record, frozen=True, kw_only=True):
    """An item's line at the Trading Post. Rarity 0 is common."""

    price: int
    rarity: int = 0
    rarity_for: dict[str, int] = {}  # By House.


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
    schema: int = SCHEMA
    extends: str = ""
    credit: str = ""  # Where the game data comes from.
    budget: int
    unspent: Literal["banked", "lost"] = "banked"
    composition: Composition = Composition()
    characteristics: tuple[Characteristic, ...]
    columns: tuple[Column, ...] = ()
    distances: tuple[Distance, ...] = ()
    categories: tuple[Category, ...] = ()
    ranks: tuple[Rank, ...] = ()
    houses: tuple[House, ...] = ()
    items: tuple[Item, ...] = ()
    traits: tuple[Trait, ...] = ()
    skills: tuple[Skill, ...] = ()
    skill_sets: tuple[SkillSet, ...] = ()
    trading_post: dict[str, Listing] = {}
    campaign: CampaignTables | None = None
    combat: Combat | None = None
    turf: Turf = Turf()
    battles: Battles = Battles()
    scenarios: tuple[Scenario, ...] = ()
    tracking: Tracking | None = None
    rulings: tuple[Ruling, ...] = ()
    reference: tuple[Topic, ...] = ()
    fighter_types: tuple[FighterType, ...] = ()  # Those of no House, whom any gang may hire.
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
