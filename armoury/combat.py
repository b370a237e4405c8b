"""How an attack is resolved, and what traits, skills and items do to one.

See docs/house-rules/format.md.
"""

from typing import Literal

from armoury.entries import Entry, Record

InjuryResult = Literal["flesh-wound", "serious-injury", "out-of-action"]
Mode = Literal["shooting", "close-combat"]

# What `Effect.when` and `Effect.unless` may name, besides the ruleset's own circumstances.
CONDITIONS = (
    "shooting",
    "close-combat",
    "short",
    "long",
    "in-cover",
    "armoured",
    "unarmed",
    "melee-weapon",
    "two-weapons",
)


class Check(Record, frozen=True, kw_only=True):
    """A D6 that must reach one of the target's characteristics."""

    against: Literal["toughness", "unmodified-toughness", "strength"] = "toughness"
    must_beat: bool = False
    six_passes: bool = True


class Contest(Record, frozen=True, kw_only=True):
    """The attacker's dice against the target's, which add its Toughness."""

    attacker: str
    target: str
    win: InjuryResult = "out-of-action"
    tie: InjuryResult | None = None


class Effect(Record, frozen=True, kw_only=True):
    """One change to an attack. The numbers of all the effects that apply add up."""

    # When it applies.
    defends: bool = False  # To attacks on its owner, instead of those that they make.
    when: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    with_traits: tuple[str, ...] = ()  # The attacking weapon has any of these.
    without_traits: tuple[str, ...] = ()
    on: Literal["", "six-to-hit", "six-to-wound"] = ""
    once: bool = False
    left_out: str = ""  # What the odds do not count, in words for the player.

    # Using the weapon.
    melee: bool = False
    sidearm: bool = False
    extra_hands: int = 0
    attacks: int = 0
    blast: bool = False

    # Hitting.
    hit: int = 0
    ignores_cover: int = 0
    short_accuracy: bool = False
    always_hits: bool = False
    ones_hit: bool = False
    parries: int = 0
    parried_only_by: tuple[str, ...] | None = None
    parried_by_skills: bool = False  # Whatever `parried_only_by` says of weapons.
    firepower: bool = False
    extra_hits: int = 0

    # Wounding.
    field_needs: int = 0
    flesh_wounds: int = 0
    harmless: bool = False
    wound_rolls: str = ""
    strength: int = 0
    toughness: int = 0
    extra_wound_dice: int = 0
    wound_check: Check | None = None
    always_wounds: bool = False

    # Saving.
    dodges_on: int = 0
    ap: int = 0
    ap_dice: str = ""
    save: int = 0
    no_save: bool = False

    # Damage and injuries.
    poison: Check | None = None
    damage: int = 0
    damage_dice: str = ""
    doubles_damage: bool = False
    skips_wounds: bool = False
    fewer_injury_dice: bool = False
    injury: InjuryResult | None = None
    contest: Contest | None = None
    worsens: Check | None = None


class FirepowerFace(Record, frozen=True, kw_only=True):
    hits: int
    ammo: bool = False


class InjuryFaces(Record, frozen=True, kw_only=True):
    result: InjuryResult
    name: str
    faces: int


class WoundRow(Record, frozen=True, kw_only=True):
    """Strength as a percentage of Toughness. The first row that fits counts."""

    name: str
    needs: int
    at_least: int = 0
    above: int | None = None

    def fits(self, strength: int, toughness: int) -> bool:
        above = self.above is None or 100 * strength > self.above * toughness
        return above and 100 * strength >= self.at_least * toughness


class Cover(Entry, frozen=True, kw_only=True):
    hit: int


class Circumstance(Entry, frozen=True, kw_only=True):
    """Something on the table that a player ticks, such as aiming or charging."""

    mode: Mode | None = None  # None means either.
    from_behind: bool = False  # Armour's better save from the front does not count.
    effects: tuple[Effect, ...] = ()


class CharacteristicRoles(Record, frozen=True, kw_only=True):
    shooting: str
    fighting: str
    strength: str
    toughness: str
    wounds: str
    attacks: str


class ColumnRoles(Record, frozen=True, kw_only=True):
    short: str
    long: str
    short_accuracy: str
    long_accuracy: str
    strength: str
    ap: str
    damage: str


class Marks(Record, frozen=True, kw_only=True):
    """What a weapon profile writes in place of a number."""

    engaged: str = "E"
    template: str = "T"
    own_strength: str = "S"


class Combat(Record, frozen=True, kw_only=True):
    characteristics: CharacteristicRoles
    columns: ColumnRoles
    marks: Marks = Marks()
    firepower_dice: tuple[FirepowerFace, ...]
    injury_dice: tuple[InjuryFaces, ...]
    wound_table: tuple[WoundRow, ...]
    cover: tuple[Cover, ...] = ()
    circumstances: tuple[Circumstance, ...] = ()
    effects: tuple[Effect, ...] = ()  # On every attack.

    def to_wound(self, strength: int, toughness: int) -> int:
        """Validation makes the last row fit everything."""
        return next(row.needs for row in self.wound_table if row.fits(strength, toughness))
