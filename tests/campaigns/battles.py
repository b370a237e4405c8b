"""Short ways to write a report, naming fighters by name."""

import random

from campaigns.battles.actions import battles, drafts
from campaigns.battles.rules import casualties
from campaigns.battles.rules.report import Combatant, Force, Report
from gangs.ledger.write import ActionRequest
from gangs.models import Fighter


def id_of(name):
    return Fighter.objects.get(name=name).id


def fought(name, fate="standing", by="", **more):
    return Combatant(id_of(name), fate, id_of(by) if by else "", **more)


def side(player, *crew, **more):
    crew = tuple(fought(one) if isinstance(one, str) else one for one in crew)
    return Force(player.id, crew, **more)


def injury(name, number=1):
    return casualties.injury_key(id_of(name), number)


def succumb(name):
    return casualties.succumb_key(id_of(name))


def reward(player, scenario, row, number=1):
    return f"reward-{player.id if player else 'other'}-{scenario}-{row}-{number}"


def with_dice(user, rolls=None, override="", seed=1):
    typed = {key: str(shows) for key, shows in (rolls or {}).items()}
    return ActionRequest(user, override=override, rolls=typed, rng=random.Random(seed))


def fight(campaign, user, *sides, rolls=None, override="", **more):
    return battles.report_battle(
        call=with_dice(user, rolls, override),
        campaign_id=campaign.id if campaign else "",
        report=Report(sides, **more),
    )


def begin(campaign, user, *sides):
    """A draft with its outcome told, and no dice rolled."""
    report = Report(sides)
    draft = drafts.start_report(
        call=ActionRequest(user), campaign_id=campaign.id, gang_ids=report.gang_ids
    )
    return drafts.tell_outcome(call=ActionRequest(user), draft_id=draft.id, report=report)
