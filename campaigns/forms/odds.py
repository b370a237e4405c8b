"""The questions that the odds pages ask. Each field has a default, so every page has an answer."""

from collections.abc import Iterable, Mapping
from typing import Any

from django import forms
from django.http import QueryDict

from armoury.combat import Mode
from armoury.schema import Ruleset
from campaigns.rules.odds import fighters
from campaigns.rules.odds.attack import MOST, Attack, Attacker, Target, Weapon, tables
from campaigns.rules.odds.profiles import Reading
from gangs.rules.armour import Save
from gangs.rules.state import FighterState, GangState

MOST_ATTACKS = 6
ROLLS = [(n, f"{n}+") for n in range(2, 7)]
# A change to one of these alters which questions are asked, so it redraws the form too.
RESHAPES = {
    "hx-get": ".",
    "hx-trigger": "change consume",
    "hx-include": "closest form",
    "hx-target": "#odds",
    "hx-swap": "outerHTML show:none",
}
# The header's links follow the ruleset, so they are redrawn with it.
CHANGES_RULESET = RESHAPES | {"hx-target": "body", "hx-swap": "innerHTML"}
SECTIONS = {
    "Attacker": ("ruleset", "mode", "weapon", "second", "skill", "strength", "attacks", "stock"),
    "Target": ("rival", "target", "toughness", "wounds", "save", "target_strength"),
    "On the table": ("range", "cover", "modifier", "also"),
}
Choices = Iterable[tuple[Any, str]]


def _counting(most: int) -> Choices:
    return [(n, str(n)) for n in range(1, most + 1)]


class OddsForm(forms.Form):
    """Built up field by field. Without a fighter on either side, it asks for their numbers."""

    def __init__(
        self,
        asked: QueryDict,
        ruleset: Ruleset,
        fighter: FighterState | None = None,
        rival: GangState | None = None,
    ) -> None:
        self.answers = asked.copy()
        super().__init__(self.answers, label_suffix="")
        self.ruleset, self.combat = ruleset, tables(ruleset)
        self.fighter, self.rival = fighter, rival
        self.arms: Mapping[str, Weapon] = {}
        self.mode: Mode = "close-combat" if asked.get("mode") == "close-combat" else "shooting"
        modes = [("shooting", "Shooting"), ("close-combat", "Close combat")]
        self.ask("mode", "Attack", modes, attrs=RESHAPES)
        if fighter is None:
            self._ask_about_attacker()
        self._ask_about_target()
        self._ask_about_table()

    def ask(
        self,
        name: str,
        label: str,
        choices: Choices,
        default: object = None,
        *,
        attrs: Mapping[str, str] | None = None,
        follows: bool = False,
    ) -> None:
        """A field that `follows` another drops an answer which that one has ruled out."""
        options = list(choices)
        values = {str(value): value for value, _ in options}
        if name not in self.answers or (follows and self.answers[name] not in values):
            self.answers[name] = str(options[0][0] if default is None else default)
        refusal = f"{label}: choose one from the list."
        self.fields[name] = forms.TypedChoiceField(
            label=label,
            choices=options,
            coerce=values.get,
            required="" not in values,
            widget=forms.Select(dict(attrs or {})),
            error_messages={"invalid_choice": refusal, "required": refusal},
        )

    def ask_about_weapons(self, arms: Mapping[str, Weapon]) -> None:
        readings = {key: Reading(self.ruleset, weapon) for key, weapon in arms.items()}
        usable = {key: each for key, each in readings.items() if each.usable(self.mode)}
        self.arms = {key: reading.weapon for key, reading in usable.items()}
        named = [(key, weapon.name) for key, weapon in self.arms.items()]
        seconds = named
        if self.mode == "shooting":
            seconds = [(key, name) for key, name in named if usable[key].sidearm]
        else:
            named = [*sorted(named, key=lambda each: usable[each[0]].sidearm), ("", "Unarmed")]
        if named:
            self.ask("weapon", "Weapon", named, follows=True)
        if len(seconds) > 1:
            label = "Second pistol" if self.mode == "shooting" else "Second weapon"
            self.ask("second", label, [("", "None"), *seconds], follows=True)

    def sections(self) -> list[tuple[str, list[forms.BoundField]]]:
        return [
            (heading, [self[name] for name in names if name in self.fields])
            for heading, names in SECTIONS.items()
        ]

    def chosen(self) -> list[str]:
        return [key for name in ("weapon", "second") if (key := self.cleaned_data.get(name))]

    def victim(self) -> FighterState | None:
        return self.rival.fighter(self.cleaned_data["target"]) if self.rival else None

    def attack(self, weapons: Iterable[Weapon]) -> Attack:
        data, victim = self.cleaned_data, self.victim()
        if self.fighter:
            attacker = fighters.attacker(self.ruleset, self.fighter, self.mode)
        else:
            attacker = Attacker(data["skill"], data["strength"], data.get("attacks", 1))
        if self.rival and victim:
            target = fighters.target(self.rival.ruleset, victim)
        else:
            save = Save(data["save"] or None)
            target = Target(data["toughness"], data["wounds"], save, data["target_strength"])
        return Attack(
            attacker,
            target,
            tuple(weapons),
            self.mode,
            long=data.get("range") == "long",
            cover=data.get("cover", ""),
            circumstances=frozenset(data["also"]),
            modifier=data["modifier"],
        )

    def _name(self, key: str) -> str:
        return self.ruleset.characteristic[key].name

    def _ask_about_attacker(self) -> None:
        roles, shooting = self.combat.characteristics, self.mode == "shooting"
        self.ask("skill", self._name(roles.shooting if shooting else roles.fighting), ROLLS, 4)
        self.ask("strength", self._name(roles.strength), _counting(MOST), 3)
        if not shooting:
            self.ask("attacks", self._name(roles.attacks), _counting(MOST_ATTACKS))

    def _ask_about_target(self) -> None:
        if self.rival:
            self.ask(
                "target", "Fighter", [(f.id, f.name) for f in self.rival.members], follows=True
            )
            return
        roles = self.combat.characteristics
        self.ask("toughness", self._name(roles.toughness), _counting(MOST), 3)
        self.ask("wounds", self._name(roles.wounds), _counting(MOST))
        self.ask("save", "Save", [("", "None"), *reversed(ROLLS)], 6)
        self.ask("target_strength", f"Their {self._name(roles.strength)}", _counting(MOST), 3)

    def _ask_about_table(self) -> None:
        label = "Assists, less interference"
        if self.mode == "shooting":
            self.ask("range", "Range", [("short", "Short"), ("long", "Long")])
            cover = [(each.key, each.name) for each in self.combat.cover]
            self.ask("cover", "Cover", [("", "In the open"), *cover])
            label = "Other modifiers"
        self.ask("modifier", label, [(n, f"{n:+}" if n else "None") for n in range(-4, 5)], 0)
        open_to = {c.key: c.name for c in self.combat.circumstances if c.mode in (None, self.mode)}
        self.answers.setlist("also", [k for k in self.answers.getlist("also") if k in open_to])
        self.fields["also"] = forms.MultipleChoiceField(
            label="Also",
            choices=list(open_to.items()),
            required=False,
            widget=forms.CheckboxSelectMultiple,
        )
