"""The exact odds against dice thrown one at a time, by rules written out here from the book."""

import random
from collections import Counter
from dataclasses import asdict, dataclass

import pytest

from tests.campaigns.battle_rules.necromunda_2017.odds.attacks import fight, shoot

THROWS = 12_000


@dataclass
class Die:
    """One hit roll, and the weapon behind it."""

    modifier: int
    strength: int
    ap: int = 0
    damage: int = 1
    traits: str = ""
    firepower: int = 0


class Victim:
    def __init__(self, rng, toughness=3, wounds=1, save=7):
        self.rng, self.toughness, self.wounds, self.save = rng, toughness, wounds, save
        self.seen, self.injuries = set(), []

    def d6(self):
        return self.rng.randint(1, 6)

    def attacked(self, die, skill):
        roll = 0
        if "template" not in die.traits:
            roll, modifier = self.d6(), die.modifier
            if 6 + modifier < skill and roll == 6:
                roll, modifier = self.d6(), 0
            if roll == 1 or roll + modifier < skill:
                return
        self.seen.add("hits")
        holes = sum(self.rng.choice([1, 1, 1, 2, 2, 3]) for _ in range(die.firepower))
        for _ in range(holes or 1):
            for _ in range(self.d6() if "scattershot" in die.traits else 1):
                self.hit(die, six=roll == 6)

    def hit(self, die, six):
        if "gas" in die.traits:
            if self.d6() >= min(self.toughness, 6):
                self.seen |= {"wounds", "through_armour"}
                self.injure(die, 1)
            return
        roll = self.d6()
        if roll < self.to_wound(die.strength) and not (six and "shock" in die.traits):
            return
        self.seen.add("wounds")
        powered, saving = six and "power" in die.traits, self.d6()
        if saving > 1 and saving + die.ap >= self.save and not powered:
            return
        self.seen.add("through_armour")
        damage = die.damage + powered + (roll == 6 and "rending" in die.traits)
        self.wounds -= damage
        if self.wounds <= 0:
            self.injure(die, damage)

    def to_wound(self, strength):
        if strength > self.toughness:
            return 2 if strength >= 2 * self.toughness else 3
        if strength < self.toughness:
            return 6 if 2 * strength <= self.toughness else 5
        return 4

    def injure(self, die, count):
        if "toxin" in die.traits:
            lead = self.d6() + self.d6() - self.d6() - self.toughness
            self.injuries += ["out"] if lead > 0 else ["serious"] if lead == 0 else []
            return
        rolled = self.rng.choices(["flesh", "serious", "out"], [2, 3, 1], k=count)
        finished = (self.injuries + rolled).count("flesh") >= self.toughness
        crushes = "pulverize" in die.traits and self.d6() >= min(self.toughness, 6)
        if crushes and "flesh" in rolled and not finished:
            rolled[rolled.index("flesh")] = "serious"
        self.injuries += rolled

    def ending(self):
        if "out" in self.injuries or self.injuries.count("flesh") >= self.toughness:
            return "out_of_action"
        if "serious" in self.injuries:
            return "seriously_injured"
        return "flesh_wound" if self.injuries else "unhurt"


CHARGE = {"attacks": 2, "also": "charging"}
CASES = [
    (shoot, "boltgun", {}, {"wounds": 2, "save": 5}, [Die(1, 4, -1, 2, firepower=1)]),
    (shoot, "heavy-stubber", {"long": True}, {"save": 4}, [Die(-1, 4, -1, firepower=2)]),
    (shoot, "heavy-stubber", {"long": True, "cover": "full"}, {}, [Die(-3, 4, -1, firepower=2)]),
    (shoot, "shotgun:1", {}, {"toughness": 2, "save": 6}, [Die(2, 2, traits="scattershot")]),
    (shoot, "combat-shotgun:1", {}, {"wounds": 2}, [Die(0, 2, traits="template scattershot")]),
    (shoot, "choke-gas-grenade", {}, {"wounds": 2, "save": 4}, [Die(0, 0, traits="gas")]),
    (shoot, "needle-rifle", {}, {"toughness": 4, "save": 3}, [Die(2, 4, -2, traits="toxin")]),
    (
        fight,
        "thunder-hammer",
        CHARGE,
        {"toughness": 5, "wounds": 4, "save": 3},
        [Die(0, 4, -1, 3, "power shock")] * 3,
    ),
    (fight, "heavy-rock-drill", CHARGE, {"wounds": 3}, [Die(0, 5, -3, 2, "pulverize")] * 3),
    (
        fight,
        "chainsword autopistol",
        CHARGE,
        {"wounds": 2, "save": 5},
        [*[Die(1, 3, -1, traits="rending")] * 3, Die(0, 3, firepower=1)],
    ),
    (
        fight,
        "fighting-knife stiletto-knife",
        {"attacks": 2, "also": "behind"},
        {"toughness": 4, "wounds": 2, "save": 6},
        [Die(0, 4, -1), Die(0, 4, -1), Die(1, 3, traits="toxin")],
    ),
]


@pytest.mark.parametrize(
    ("exact", "weapons", "details", "target", "dice"), CASES, ids=[case[1] for case in CASES]
)
def test_the_odds_agree_with_thrown_dice(exact, weapons, details, target, dice):
    rng, seen = random.Random(2017), Counter()
    for _ in range(THROWS):
        victim = Victim(rng, **target)
        for die in dice:
            victim.attacked(die, skill=4)
        seen.update([*victim.seen, victim.ending()])
    for name, chance in asdict(exact(*weapons.split(), **details, **target)).items():
        deviation = float(chance * (1 - chance) / THROWS) ** 0.5
        assert seen[name] / THROWS == pytest.approx(float(chance), abs=4 * deviation), name
