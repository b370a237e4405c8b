"""What a gang has left to do after a battle."""

from dataclasses import dataclass

from gangs.rules import advancement
from gangs.rules.state import GangState
from gangs.rules.wording import count


@dataclass(frozen=True, slots=True)
class Errand:
    text: str
    fighter_id: str = ""
    panel: str = ""  # Where on the gang's page it is done.
    urgent: bool = False
    page: str = ""  # The route of another of the gang's pages, where it is done there.


def for_gang(gang: GangState) -> list[Errand]:
    """The most pressing first."""
    found = [
        Errand(f"Take {fighter.name} to the Doc, or let them die", fighter.id, "doc", urgent=True)
        for fighter in gang.members
        if fighter.critical
    ]
    if unspent := gang.actions_left:
        found.append(Errand(f"Use {count(unspent, 'post-battle action')}", page="post-battle"))
    for fighter in gang.members:
        if fighter.ganger_roll is not None:
            found.append(Errand(f"Choose {fighter.name}'s advancement", fighter.id, "advance"))
        elif advancement.owes_roll(gang, fighter):
            found.append(Errand(f"Roll {fighter.name}'s advancement", fighter.id, "advance"))
        elif advancement.can_advance(gang, fighter):
            found.append(Errand(f"Spend {fighter.name}'s {fighter.xp} XP", fighter.id, "advance"))
    if gang.credits > 0:
        found.append(Errand(f"Hire and buy, with {count(gang.credits, 'credit')}"))
    return found
