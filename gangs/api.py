from django.http import HttpRequest
from ninja import Router

from gangs import access
from gangs.files import summary

router = Router(tags=["gangs"])


@router.get("/gangs/{slug:gang_id}", url_name="gang")
def gang(request: HttpRequest, gang_id: str) -> dict[str, object]:
    """What `turfbook check --json` prints, with each fighter's career."""
    roster = access.readable(request.user, gang_id)
    sheet = roster.sheet()
    return {
        "id": gang_id,
        "url": request.build_absolute_uri(roster.gang.get_absolute_url()),
        **summary.of_gang(sheet),
        "wealth": sheet.wealth,
        "reputation": sheet.reputation,
        "turf_size": sheet.turf_size,
        "campaign": roster.campaign.id if roster.campaign else None,
        "fighters": [
            {
                "id": card.id,
                **summary.of_fighter(card),
                "xp": card.xp,
                "kills": card.kills,
                "injuries": [injury.name for injury in card.injuries],
                "advancements": card.advancements,
            }
            for card in (*sheet.cards, *sheet.former)
        ],
    }
