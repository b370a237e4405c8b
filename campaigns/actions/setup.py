from armoury import shipped, versions
from armoury.schema import Ruleset
from campaigns.models import Arbiter, Campaign, Cycle, Invitation
from gangs.actions.lookup import named
from gangs.ledger.door import Call, write
from gangs.models import Event
from gangs.rules.wording import count


def rulesets() -> list[Ruleset]:
    """Those that have campaign rules."""
    return [rules for rules in map(shipped.load, shipped.keys()) if rules.campaign]


def create_campaign(
    *,
    call: Call,
    name: str,
    ruleset: str,
    budget: int | None = None,
    public: bool = False,
    corrected_ganger_values: bool = False,
    starting_skill_counts: bool = True,
    players_override: bool = True,
    site_dice_only: bool = False,
) -> Event:
    """The caller becomes its arbiter. The event's `campaign_id` is the new campaign's."""
    with write(call, "campaign") as w:
        rules = named(rulesets(), ruleset, "campaign ruleset")
        campaign = w.add(
            Campaign(
                name=name,
                version_id=versions.current(rules.key),
                budget=rules.budget if budget is None else budget,
                public=public,
                corrected_ganger_values=corrected_ganger_values,
                starting_skill_counts=starting_skill_counts,
                players_override=players_override,
                site_dice_only=site_dice_only,
            )
        )
        w.add(Arbiter(campaign=campaign, user=call.actor))
        w.add(Invitation(campaign=campaign))
        w.add(Cycle(campaign=campaign, number=campaign.cycle))
        w.campaign_id = campaign.id
        each = count(campaign.budget, "credit")
        return w.record(f"Started {name}: {rules.name}, with {each} for each gang.", final=True)
