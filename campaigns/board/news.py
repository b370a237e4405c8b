"""A campaign's feed and announcements, and a stamp that changes whenever its page would."""

from django.db import connection
from django.db.models import OuterRef, Q, Subquery
from django.utils.crypto import salted_hmac

from campaigns.actions.announcements import KIND as ANNOUNCEMENT
from gangs.models import Entry, Event
from gangs.models.history import EventQuerySet

LATEST, PINNED = 8, 3
# Shopping and renaming would drown the news. Each gang's own history has them.
UNREMARKABLE = ("buy", "edit")

# Plain SQL, as every open page asks this every few seconds. Events are counted, since one with a
# lower id may commit later. Drafts change without an event.
_PULSE = """
    SELECT (SELECT COUNT(*) FROM gangs_event WHERE campaign_id = %s),
           COUNT(*), SUM(revision), MAX(started), SUM(LENGTH(agreed || CAST(awaiting AS TEXT)))
    FROM campaigns_draft WHERE campaign_id = %s
"""


def stamp(campaign_id: str) -> str:
    """Keyed, so that only someone who has read the page can ask whether it has changed."""
    with connection.cursor() as cursor:
        cursor.execute(_PULSE, [campaign_id, campaign_id])
        state = f"{campaign_id} {cursor.fetchone()}"
    return salted_hmac("campaign stamp", state, algorithm="sha256").hexdigest()[:20]


def everything(campaign_id: str) -> EventQuerySet:
    """Newest first, each with the name of a gang that it touched."""
    first_gang = Entry.objects.filter(event=OuterRef("pk")).values("gang_name")[:1]
    events = Event.objects.filter(campaign_id=campaign_id).annotate(gang_name=Subquery(first_gang))
    return events.defer("changes").order_by("-id")


def remarkable() -> Q:
    return ~Q(kind__in=UNREMARKABLE) | ~Q(override="")


def latest(campaign_id: str) -> tuple[list[Event], list[Event]]:
    """The last few announcements, and the last few other events."""
    ids = Event.objects.standing().filter(campaign_id=campaign_id).order_by("-id").values("id")
    pinned = ids.filter(kind=ANNOUNCEMENT)[:PINNED]
    others = ids.filter(remarkable()).exclude(kind=ANNOUNCEMENT)[:LATEST]
    events = list(everything(campaign_id).filter(Q(id__in=pinned) | Q(id__in=others)))
    return (
        [event for event in events if event.kind == ANNOUNCEMENT],
        [event for event in events if event.kind != ANNOUNCEMENT],
    )
