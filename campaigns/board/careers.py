"""Every fighter in a campaign, with just enough to award honours and list the captives."""

import msgspec
from django.db.models import F, Func, IntegerField, OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce

from campaigns.models import Campaign
from campaigns.rules.honours import Career, Honour, awarded
from gangs.models import Advancement, Fighter, Injury, Item, Part


def _total(rows: QuerySet[Part], function: str = "SUM", field: str = "value") -> Coalesce:
    total = Func(field, function=function, output_field=IntegerField())
    return Coalesce(Subquery(rows.values(total=total)), 0)


# Built once, since Django takes longer to build this query than the database takes to answer it.
_CAREERS = Fighter.objects.annotate(
    scars=_total(Injury.objects.filter(fighter=OuterRef("pk")), "COUNT", "id"),
    cost=F("value")
    + _total(Item.objects.filter(fighter=OuterRef("pk")))
    + _total(Item.objects.filter(weapon__fighter=OuterRef("pk")))
    + _total(Advancement.objects.filter(fighter=OuterRef("pk"))),
).values_list(
    "id", "name", "gang_id", "gang__name", "status", "captor__name", "kills", "scars", "cost"
)


def careers(campaign: Campaign) -> list[Career]:
    here = _CAREERS.filter(gang__memberships__campaign=campaign, gang__memberships__active=True)
    return [Career(*row) for row in here]


def honours(campaign: Campaign, everyone: list[Career]) -> list[Honour]:
    """An archived campaign's fighters play on elsewhere, so it shows what it kept."""
    if campaign.archived:
        return msgspec.convert(campaign.final_honours, list[Honour])
    return awarded(everyone)


def captives(everyone: list[Career]) -> list[Career]:
    held = (career for career in everyone if career.status == Fighter.Status.CAPTURED)
    return sorted(held, key=lambda career: (career.name, career.id))
