from typing import Annotated

from django.db.models import Q
from django.http import HttpRequest
from ninja import Query, Router

from campaigns import access, table
from campaigns.board import careers, league
from campaigns.models import Battle, Campaign

PAGE_SIZE, LATEST_BATTLES = 200, 100
Json = dict[str, object]

router = Router(tags=["campaigns"])


@router.get("/campaigns", url_name="campaigns")
def campaigns(request: HttpRequest, page: Annotated[int, Query(ge=1, le=1_000_000)] = 1) -> Json:
    """The public campaigns and the caller's own, newest first."""
    user_id = request.user.pk
    readable = Q(public=True) | Q(access.arbitrates(user_id)) | Q(access.plays(user_id))
    start = (page - 1) * PAGE_SIZE
    newest = Campaign.objects.filter(readable).order_by("-created", "id")
    found = list(newest[start : start + PAGE_SIZE + 1])
    more = len(found) > PAGE_SIZE
    return {
        "items": [_campaign(request, each) for each in found[:PAGE_SIZE]],
        "next": request.build_absolute_uri(f"?page={page + 1}") if more else None,
    }


@router.get("/campaigns/{slug:campaign_id}", url_name="campaign")
def campaign(request: HttpRequest, campaign_id: str) -> Json:
    """Its standings, latest battles and captives."""
    found = access.readable(request.user, campaign_id).campaign
    placings = league.current(found, table.lines(found), league.history(found))
    battles = found.battles.select_related("cycle").prefetch_related("sides").order_by("-reported")
    return {
        **_campaign(request, found),
        "ruleset": found.ruleset.name,
        "cycle_count": found.cycle_count,
        "overlord": found.overlord_name or None,
        "gangs": [_gang(request, placing) for placing in placings],
        "battles": [_battle(request, battle) for battle in battles[:LATEST_BATTLES]],
        "captives": [
            {
                "id": held.id,
                "name": held.name,
                "gang": held.gang,
                "gang_id": held.gang_id,
                "captor": held.captor,
            }
            for held in careers.captives(careers.careers(found))
        ],
    }


def _campaign(request: HttpRequest, campaign: Campaign) -> Json:
    return {
        "id": campaign.id,
        "name": campaign.name,
        "url": request.build_absolute_uri(campaign.get_absolute_url()),
        "cycle": campaign.cycle,
        "stage": campaign.stage,
    }


def _gang(request: HttpRequest, gang: league.Placing) -> Json:
    return {
        "id": gang.gang_id,
        "name": gang.name,
        "url": request.build_absolute_uri(gang.url) if gang.url else None,
        "place": gang.place,
        "house": gang.house,
        "player": gang.player,
        "reputation": gang.reputation,
        "rating": gang.rating,
        "wealth": gang.wealth,
        "turf_size": gang.turf_size,
        "won": gang.won,
        "drawn": gang.drawn,
        "lost": gang.lost,
        "kills": gang.kills,
    }


def _battle(request: HttpRequest, battle: Battle) -> Json:
    return {
        "id": battle.id,
        "url": request.build_absolute_uri(battle.get_absolute_url()),
        "headline": battle.headline,
        "scenario": battle.scenario,
        "story": battle.story,
        "cycle": battle.cycle.number if battle.cycle else None,
        "reported": battle.reported,
        "sides": [
            {"gang_id": side.gang_id, "name": side.name, "result": side.result, "kills": side.kills}
            for side in battle.sides.all()
        ],
    }
