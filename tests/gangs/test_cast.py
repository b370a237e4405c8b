import re

from django.db import transaction

from gangs.models import Advancement, Entry, Event, Fighter, Gang, Item
from gangs.models.base import ID_LENGTH
from tests.cast import founded_once, goliaths
from tests.factories import CampaignFactory, FighterFactory


def test_the_cast_costs_what_the_house_lists_say(dogs, violets):
    assert (dogs.gang.rating, dogs.gang.credits) == (530, 470)
    assert (violets.gang.rating, violets.gang.credits) == (400, 600)
    assert dogs.sheet.problems == violets.sheet.problems == ()


def rows(player):
    """All that is kept of a gang, with times left out and ids numbered as they appear."""
    tables = [
        Gang.objects.filter(id=player.id),
        *(
            m.objects.filter(gang=player.id).order_by("position")
            for m in (Fighter, Item, Advancement)
        ),
        Event.objects.filter(entries__gang=player.id).order_by("id"),
        Entry.objects.filter(gang=player.id).order_by("event_id"),
    ]
    text, seen = repr([list(table.values()) for table in tables]), {}
    text = re.sub(r"datetime\.datetime\(.*?\)|'(event_)?id': \d+", "", text)
    return re.sub(
        rf"\b[a-z0-9]{{{ID_LENGTH}}}\b", lambda m: f"#{seen.setdefault(m[0], len(seen))}", text
    )


def test_a_gang_put_back_is_the_same_as_one_founded_through_the_actions(rival):
    def made(make):
        with transaction.atomic():
            found = rows(make())
            transaction.set_rollback(True)
        return found

    first, again = (made(lambda: founded_once(goliaths, rival)) for _ in range(2))
    assert first == again == made(lambda: goliaths(rival))


def test_a_factory_makes_what_it_needs_and_pays_for_it(db):
    fighter = FighterFactory(items=["stub-cannon"])
    assert fighter.gang.credits == 1000 - 60 - 20
    assert CampaignFactory(gangs=[fighter.gang]).memberships.get().gang == fighter.gang
