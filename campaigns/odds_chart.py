"""Odds as ready figures and bars."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby

from campaigns.rules.odds.planning import Plan, Swing
from campaigns.rules.odds.resolving import Chances
from gangs.rules.armour import NO_SAVE
from gangs.rules.wording import count

LARGEST_DENOMINATOR = 99_999  # A longer fraction tells a reader nothing.


@dataclass(frozen=True, slots=True)
class Bar:
    label: str
    kind: str
    chance: Fraction
    start: Fraction = Fraction(0)

    @property
    def x(self) -> str:
        return f"{float(self.start):.2%}"

    @property
    def width(self) -> str:
        return f"{float(self.chance):.2%}"

    @property
    def percent(self) -> str:
        """Rounding never makes a thing look impossible or certain."""
        if self.chance in (0, 1):
            return f"{self.chance * 100}%"
        written = f"{float(self.chance):.1%}"
        return {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(written, written)

    @property
    def exact(self) -> str:
        short = 1 < self.chance.denominator <= LARGEST_DENOMINATOR
        return str(self.chance) if short else ""


def steps(chances: Chances) -> list[Bar]:
    return [
        Bar("Hits", "step", chances.hits),
        Bar("Wounds", "step", chances.wounds),
        Bar("Gets through armour", "step", chances.through_armour),
        *reversed(endings(chances)),
    ]


def endings(chances: Chances) -> list[Bar]:
    """Worst first, each starting where the last stops, so that they can share one line."""
    out, serious = chances.out_of_action, chances.seriously_injured
    return [
        Bar("Out of action", "out", out),
        Bar("Serious injury", "serious", serious, out),
        Bar("Flesh wound", "flesh", chances.flesh_wound, out + serious),
    ]


def working(plan: Plan) -> list[str]:
    """The rolls needed, before any natural 6 changes them."""
    return [_needs(swing, len(list(alike))) for swing, alike in groupby(plan.swings)]


def _needs(swing: Swing, dice: int) -> str:
    blow = swing.blows[0]
    effect, parts = blow.effect, [_to_hit(swing)]
    if not swing.shot:
        parts.insert(0, count(dice, "attack die", "attack dice"))
    if effect.harmless:
        parts.append("no wound roll")
    else:
        if blow.to_wound:
            parts.append(f"{blow.to_wound}+ to wound")
        if not effect.ap_dice:
            save = max(blow.save - effect.save + blow.ap + effect.ap, 2)
            parts.append("no save" if effect.no_save or save >= NO_SAVE else f"{save}+ to save")
    return f"{swing.weapon}{', twice' if swing.shot and dice > 1 else ''}: {', '.join(parts)}."


def _to_hit(swing: Swing) -> str:
    if swing.needs is None:
        return "always hits"
    if swing.needs > 6:
        return f"an improbable shot (a 6, then {swing.skill}+)" if swing.shot else "cannot hit"
    return f"{max(swing.needs, 1 if swing.ones_hit else 2)}+ to hit"
