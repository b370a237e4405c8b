"""The forms of a battle report. Their fields follow the gangs and crews in the draft."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.rules import report as limits
from campaigns.rules import report_checks
from campaigns.rules.report import Combatant, Force, Report
from campaigns.rules.report_checks import Gangs
from gangs.models import Gang
from gangs.models.roster import NAME_LENGTH
from gangs.rules.state import FighterState, GangState

DRAW = "draw"
MOST_UNNAMED = 12
FATES = [
    ("standing", "Standing"),
    ("out", "Out of action"),
    ("seriously-injured", "Seriously Injured"),
    ("fled", "Fled"),
]
STALE = {"invalid_choice": "That choice is no longer open. Reload the page."}


class SidesForm(forms.Form):
    def __init__(self, data: QueryDict | None, gangs: Sequence[Gang]) -> None:
        super().__init__(data)
        self.fields["gang_ids"] = forms.MultipleChoiceField(
            label="Gangs",
            choices=[(gang.id, gang.name) for gang in gangs],
            widget=forms.CheckboxSelectMultiple,
            error_messages={**STALE, "required": "Tick the gangs that fought."},
        )


class OpponentForm(forms.Form):
    opponent = forms.CharField(
        label="Opponent",
        max_length=NAME_LENGTH,
        required=False,
        help_text="The other gang's name, if you want it on record.",
    )


class ApplyForm(forms.Form):
    seen = forms.CharField(label="Preview", max_length=64, widget=forms.HiddenInput)


class DiceForm(forms.Form):
    wait = forms.BooleanField(label="Leave blank rolls for later", required=False)


class RevisionForm(forms.Form):
    revision = forms.IntegerField(label="Form", widget=forms.HiddenInput)


@dataclass(frozen=True, slots=True)
class Pick:
    fighter: FighterState
    chosen: bool
    absence: str


class CrewsForm(RevisionForm):
    def __init__(self, data: QueryDict | None, report: Report, gangs: Gangs, revision: int) -> None:
        super().__init__(data, initial={"revision": revision})
        self.report, self.gangs = report, gangs
        for gang in gangs.values():
            self.fields[f"crew-{gang.id}"] = forms.MultipleChoiceField(
                label=gang.name,
                choices=[(fighter.id, fighter.name) for fighter in gang.members],
                widget=forms.CheckboxSelectMultiple,
                error_messages={**STALE, "required": "Tick at least one fighter."},
            )

    def crews(self) -> dict[str, list[str]]:
        return {gang_id: self.cleaned_data[f"crew-{gang_id}"] for gang_id in self.gangs}

    def musters(self) -> Iterator[dict[str, Any]]:
        """Until a crew has been chosen, everyone who is fit is ticked."""
        for side in self.report.sides:
            if gang := self.gangs.get(side.gang_id):
                crew = {combatant.fighter_id for combatant in side.crew}
                picks = [
                    Pick(f, f.id in crew if crew else f.fit, report_checks.absence(f))
                    for f in gang.members
                ]
                yield {"gang": gang, "picks": sorted(picks, key=lambda pick: bool(pick.absence))}


class OutcomeForm(RevisionForm):
    def __init__(
        self, data: QueryDict | None, report: Report, gangs: Gangs, revision: int, *, told: bool
    ) -> None:
        super().__init__(data, initial={"revision": revision})
        self.begun, self.gangs = report, gangs
        sides = [(str(n), self._name(side)) for n, side in enumerate(report.sides)]
        winner = next((str(n) for n, side in enumerate(report.sides) if side.won), DRAW)
        self.fields["winner"] = forms.ChoiceField(
            label="Winner",
            choices=[*sides, (DRAW, "A draw")],
            initial=winner if told else None,
            widget=forms.RadioSelect,
            error_messages={**STALE, "required": "Say who won, or that it was a draw."},
        )
        self.fields["held"] = forms.MultipleChoiceField(
            label="Held the field",
            choices=sides,
            initial=[str(n) for n, side in enumerate(report.sides) if side.held_field],
            required=False,
            widget=forms.CheckboxSelectMultiple,
        )
        for side in report.sides:
            if side.gang_id:
                self._add_rewards(side)
                for combatant in side.crew:
                    self._add_combatant(side, combatant)

    def report(self) -> Report:
        return Report(tuple(self._force(str(n), side) for n, side in enumerate(self.begun.sides)))

    def forces(self) -> Iterator[dict[str, Any]]:
        """The fields, grouped for the page."""
        for side in self.begun.sides:
            if gang := self.gangs.get(side.gang_id):
                rewards = [(label, self[f"{key}-{gang.id}"]) for key, label, _ in _REWARDS]
                crew = [self._row(gang, combatant.fighter_id) for combatant in side.crew]
                yield {"gang": gang, "rewards": rewards, "crew": crew}

    def _row(self, gang: GangState, key: str) -> dict[str, Any]:
        fields = {name: self[f"{name}-{key}"] for name in ("fate", "by", "injuries", "rallies")}
        ranks = self._unnamed_ranks(gang).items()
        unnamed = [(label, self[f"took-{rank}-{key}"]) for rank, label in ranks]
        return {"fighter": gang.fighter(key), "unnamed": unnamed, **fields}

    def _name(self, side: Force) -> str:
        return self.gangs[side.gang_id].name if side.gang_id else side.name

    def _unnamed_ranks(self, gang: GangState) -> Mapping[str, str]:
        """An unnamed opponent's fallen are only counted, by the ranks that earn more XP."""
        if all(side.gang_id for side in self.begun.sides):
            return {}
        prized = {str(rank.key): f"{rank.name}s" for rank in gang.ruleset.ranks if rank.bounty}
        return {**prized, "": "Others"}

    def _add_rewards(self, side: Force) -> None:
        for key, label, most in _REWARDS:
            self.fields[f"{key}-{side.gang_id}"] = forms.IntegerField(
                label=f"{label} for {self._name(side)}",
                min_value=-most,
                max_value=most,
                required=False,
                initial=getattr(side, key) or None,
                widget=forms.NumberInput({"placeholder": "0"}),
            )

    def _add_combatant(self, side: Force, combatant: Combatant) -> None:
        gang, key = self.gangs[side.gang_id], combatant.fighter_id
        name = gang.fighter(key).name
        self.fields[f"fate-{key}"] = forms.ChoiceField(
            label=f"{name} at the end",
            choices=FATES,
            initial=combatant.fate,
            required=False,
            widget=forms.RadioSelect,
        )
        self.fields[f"by-{key}"] = forms.ChoiceField(
            label=f"{name} was taken out by",
            choices=[("", "Nobody, or not known"), *self._enemies(side)],
            initial=combatant.by,
            required=False,
            error_messages=STALE,
        )
        self.fields[f"injuries-{key}"] = _number(
            f"{name}'s injury rolls", combatant.injury_rolls, 1, limits.MOST_INJURY_ROLLS
        )
        self.fields[f"rallies-{key}"] = _number(
            f"{name}'s rallies", combatant.rallies, 0, limits.MOST_RALLIES
        )
        for rank, label in self._unnamed_ranks(gang).items():
            taken = combatant.unnamed_takedowns.count(rank)
            field = _number(f"{label} taken out by {name}", taken, 0, MOST_UNNAMED)
            self.fields[f"took-{rank}-{key}"] = field

    def _enemies(self, side: Force) -> Iterator[tuple[str, list[tuple[str, str]]]]:
        for other in self.begun.sides:
            if other is not side and (gang := self.gangs.get(other.gang_id)):
                crew = (gang.fighter(combatant.fighter_id) for combatant in other.crew)
                yield gang.name, [(fighter.id, fighter.name) for fighter in crew]

    def _force(self, number: str, side: Force) -> Force:
        data = self.cleaned_data
        return replace(
            side,
            won=data["winner"] == number,
            held_field=number in data["held"],
            crew=tuple(self._combatant(side, combatant.fighter_id) for combatant in side.crew),
            credits=data.get(f"credits-{side.gang_id}") or 0,
            reputation=data.get(f"reputation-{side.gang_id}") or 0,
            turf_size=data.get(f"turf_size-{side.gang_id}") or 0,
        )

    def _combatant(self, side: Force, key: str) -> Combatant:
        data = self.cleaned_data
        ranks = self._unnamed_ranks(self.gangs[side.gang_id])
        combatant = Combatant(
            key,
            data[f"fate-{key}"] or "standing",
            rallies=data[f"rallies-{key}"] or 0,
            unnamed_takedowns=tuple(r for r in ranks for _ in range(data[f"took-{r}-{key}"] or 0)),
        )
        if combatant.fate != "out":  # Its other fields are hidden then, and may hold leftovers.
            return combatant
        return replace(combatant, by=data[f"by-{key}"], injury_rolls=data[f"injuries-{key}"] or 1)


_REWARDS = (
    ("credits", "Credits", limits.MOST_CREDITS),
    ("reputation", "Reputation", limits.MOST_STEPS),
    ("turf_size", "Turf Size", limits.MOST_STEPS),
)


def _number(label: str, initial: int, least: int, most: int) -> forms.Field:
    return forms.TypedChoiceField(
        label=label,
        choices=[(number, number) for number in range(least, most + 1)],
        coerce=int,
        initial=initial,
        required=False,
        error_messages={"invalid_choice": f"Choose a number from {least} to {most}."},
    )
