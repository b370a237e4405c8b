"""A campaign's standings, read in one query from the totals that its gangs store."""

from dataclasses import dataclass

from django.db.models import Count, Exists, F, OuterRef, Q, Subquery, Sum

from campaigns.models import Campaign, Membership, Side
from campaigns.rules import standings
from gangs.models import Fighter, Gang


@dataclass(frozen=True, slots=True)
class Line:
    place: int
    gang: Gang
    house: str
    player: str
    excess: int  # Over the budget: as it joined or, while it is founding, as it stands.
    won: int
    drawn: int
    lost: int
    kills: int
    this_cycle: int  # Battles fought.
    needs_doc: bool


def lines(campaign: Campaign) -> list[Line]:
    def battles(**conditions: object) -> Count:
        named = {f"sides__{name}": value for name, value in conditions.items()}
        return Count("sides", filter=Q(sides__battle__campaign=campaign, **named))

    gangs = Gang.objects.filter(memberships__campaign=campaign, memberships__active=True).annotate(
        player=F("owner__username"),
        excess=F("memberships__excess"),
        won=battles(result=Side.Result.WON),
        drawn=battles(result=Side.Result.DREW),
        lost=battles(result=Side.Result.LOST),
        kills=Sum("sides__kills", filter=Q(sides__battle__campaign=campaign), default=0),
        this_cycle=battles(battle__cycle__number=campaign.cycle),
        needs_doc=Exists(Fighter.objects.filter(gang=OuterRef("pk"), critical=True)),
    )
    ruleset = campaign.ruleset
    return [
        Line(
            place=place,
            gang=gang,
            house=gang.house_in(ruleset).name,
            player=gang.player,
            excess=max(-gang.credits, 0) if gang.founding else gang.excess,
            won=gang.won,
            drawn=gang.drawn,
            lost=gang.lost,
            kills=gang.kills,
            this_cycle=gang.this_cycle,
            needs_doc=gang.needs_doc,
        )
        for place, gang in standings.ranked(gangs)
    ]


def running_campaign() -> Subquery:
    """For a query of gangs: the name of the campaign that each is in, if any."""
    places = Membership.objects.filter(gang=OuterRef("pk"), active=True)
    return Subquery(places.values("campaign__name"))
