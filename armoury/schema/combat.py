"""How an attack is resolved, and what traits, skills and items do to one.

See docs/house-rules/format.md.
"""

from typing import Annotated, Literal

from armoury.schema.entries import Entry, Record
from armoury.schema.metadata import NAME_LENGTH, SIGNED, About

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
    defends: Annotated[bool, About("Applies to attacks on its owner, not by them")] = False
    when: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    # The attacking weapon has any of these.
    with_traits: Annotated[tuple[str, ...], About(source="trait")] = ()
    without_traits: Annotated[tuple[str, ...], About(source="trait")] = ()
    on: Annotated[
        Literal["", "six-to-hit", "six-to-wound"],
        About(
            "When",
            words={"": "Always", "six-to-hit": "On a 6 to hit", "six-to-wound": "On a 6 to wound"},
        ),
    ] = ""
    once: bool = False
    left_out: str = ""  # What the odds do not count, in words for the player.

    # Using the weapon.
    melee: bool = False
    sidearm: bool = False
    extra_hands: int = 0
    attacks: int = 0
    blast: bool = False

    # Hitting.
    hit: Annotated[int, About("Added to the hit roll", least=-10, most=10)] = 0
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
    strength: Annotated[int, About("Added to Strength", least=-10, most=10)] = 0
    toughness: int = 0
    extra_wound_dice: int = 0
    wound_check: Check | None = None
    always_wounds: bool = False

    # Saving.
    dodges_on: int = 0
    ap: Annotated[int, About("Worsens the save by", least=-10, most=10)] = 0
    ap_dice: str = ""
    save: int = 0
    no_save: Annotated[bool, About("Allows no save")] = False

    # Damage and injuries.
    poison: Check | None = None
    damage: Annotated[int, About("Added to Damage", least=-10, most=10)] = 0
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
    name: Annotated[str, About(length=NAME_LENGTH)]
    faces: int


class WoundRow(Record, frozen=True, kw_only=True):
    """Strength as a percentage of Toughness. The first row that fits counts."""

    name: Annotated[str, About(length=NAME_LENGTH)]
    needs: int
    at_least: int = 0
    above: int | None = None

    def fits(self, strength: int, toughness: int) -> bool:
        above = self.above is None or 100 * strength > self.above * toughness
        return above and 100 * strength >= self.at_least * toughness


class Cover(Entry, frozen=True, kw_only=True):
    hit: Annotated[int, About(bounds=SIGNED)]


class Circumstance(Entry, frozen=True, kw_only=True):
    """Something on the table that a player ticks, such as aiming or charging."""

    mode: Mode | None = None  # None means either.
    from_behind: bool = False  # Armour's better save from the front does not count.
    effects: Annotated[tuple[Effect, ...], About(entries=20, short="Effects on an attack")] = ()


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
    columns: Annotated[ColumnRoles, About(short="Weapon columns")]
    marks: Marks = Marks()
    firepower_dice: tuple[FirepowerFace, ...]
    injury_dice: tuple[InjuryFaces, ...]
    wound_table: tuple[WoundRow, ...]
    cover: Annotated[tuple[Cover, ...], About(entries=20)] = ()
    circumstances: Annotated[tuple[Circumstance, ...], About(entries=20)] = ()
    # On every attack.
    effects: Annotated[tuple[Effect, ...], About(entries=20, short="Effects on an attack")] = ()

    def to_wound(self, strength: int, toughness: int) -> int:
        """Validation makes the last row fit everything."""
        return next(row.needs for row in self.wound_table if row.fits(strength, toughness))
