"""What entering a campaign does to a gang's budget."""

from dataclasses import dataclass

from armoury.common.wording import count


@dataclass(frozen=True, slots=True)
class Terms:
    """How a gang meets a campaign's budget."""

    credits: int  # Gained or lost on joining.
    excess: int  # Wealth that it keeps above the budget.
    notes: tuple[str, ...]


def founding_terms(budget: int, *, own_budget: int, credits: int) -> Terms:
    """A gang that is still founding takes the campaign's budget for its own."""
    change, notes = budget - own_budget, []
    if change:
        notes.append(f"Its budget changes from {own_budget:,} to {count(budget, 'credit')}.")
    if credits + change < 0:
        notes.append(f"It has spent {count(-credits - change, 'credit')} more than the budget.")
    return Terms(change, 0, tuple(notes))


def founded_terms(budget: int, *, wealth: int) -> Terms:
    """A founded gang comes as it is, and the arbiter judges any excess."""
    if wealth == budget:
        return Terms(0, 0, ())
    gap = f"{abs(wealth - budget):,} {'over' if wealth > budget else 'under'}"
    note = f"It comes as it is, worth {count(wealth, 'credit')}: {gap} the budget."
    return Terms(0, max(wealth - budget, 0), (note,))
