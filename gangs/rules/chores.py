"""What a gang is waiting for its player to do."""

from gangs.rules import advancement, composition
from gangs.rules.state import GangState
from gangs.rules.wording import count


def chores(gang: GangState) -> list[dict[str, str]]:
    """Each with the builder panel, and the fighter, that deals with it, or else a `page`."""
    if not gang.ruleset.campaign:
        return []
    if gang.founding:
        return [{"text": "Finish the founding", "panel": "", "fighter": ""}]
    found = []
    if composition.successors(gang):
        found.append({"text": "Appoint a new Leader", "panel": "", "fighter": ""})
    for fighter in gang.members:
        if fighter.critical:
            text, panel = "needs the Doc", "doc"
        elif fighter.ganger_roll is not None:
            text, panel = "has an advancement to choose", "advance"
        elif advancement.owes_roll(gang, fighter):
            text, panel = "owes a roll", "advance"
        elif advancement.can_advance(gang, fighter):
            text, panel = "can advance", "advance"
        else:
            continue
        found.append({"text": f"{fighter.name} {text}", "panel": panel, "fighter": fighter.id})
    if unspent := gang.actions_left:
        text = f"{count(unspent, 'post-battle action')} to use"
        found.append({"text": text, "panel": "post", "fighter": "", "page": "post-battle"})
    return found
