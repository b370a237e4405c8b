import copy
import re
from dataclasses import replace
from pathlib import Path
from types import ModuleType

import pytest
from django.urls import include, path, reverse

from campaigns.battles.actions import battles, drafts
from campaigns.models import Campaign, Draft, Territory
from campaigns.overview.selectors import current_standings
from campaigns.systems import registry
from campaigns.urls import of_systems
from gangs.actions import doc
from gangs.ledger import audit
from gangs.rules.problems import Impossible
from tests.campaigns.battles import fight, side
from tests.campaigns.cast import join, start_cycle
from tests.cast import call, post
from tests.gangs.ledger.undoing import undo


@pytest.fixture
def hill(client, monkeypatch, settings, arbiter, dogs, violets):
    """One line in the registry. The rest only does what starting the site would."""
    monkeypatch.setitem(registry.SYSTEMS, "hill", "tests.campaigns.systems.hill.KingOfTheHill")
    urls = ModuleType("urls")
    urls.urlpatterns = [path("", include("config.urls")), *of_systems()]
    engines = copy.deepcopy(settings.TEMPLATES)
    engines[0]["DIRS"].append(Path(__file__).parent / "hill/templates")
    settings.ROOT_URLCONF, settings.TEMPLATES = urls, engines

    client.force_login(arbiter)
    assert "King of the Hill" in client.get(reverse("campaign-new")).text
    asked = {"name": "Slag Heap", "ruleset": "gang-war", "system": "hill", "cycle_count": 2}
    post(client, reverse("campaign-new"), **asked)
    campaign = Campaign.objects.get()
    join(campaign, dogs), join(campaign, violets)
    yield campaign
    assert audit.differences(dogs.gang) + audit.differences(violets.gang) == []


def storm(campaign, dogs, violets, winner, **more):
    sides = side(dogs, "Brakk", **more), side(violets, "Zoë")
    return fight(campaign, dogs.user, *(replace(s, won=s.gang_id == winner.id) for s in sides))


def test_the_winner_takes_the_stake_and_its_holder_is_paid(hill, arbiter, dogs, violets):
    assert "Slag Dogs. Slag Dogs takes the Hill." in storm(hill, dogs, violets, dogs).details
    taken = storm(hill, dogs, violets, violets)
    started = start_cycle(hill, arbiter, 2)
    assert (started.text, dogs.gang.credits, violets.gang.credits) == ("Cycle 2 started.", 470, 625)
    undo(arbiter, started), undo(arbiter, taken)
    assert (Territory.objects.get().holder_id, violets.gang.credits) == (dogs.id, 600)


def test_no_rule_of_the_turf_war_reaches_it(client, hill, arbiter, dogs, violets):
    start_cycle(hill, arbiter, 2)
    violets.arrange(turf_size=3)
    battle = storm(hill, dogs, violets, dogs, turf_size=6)
    # In an Apotheosis the loser would give up Turf, and new Turf would roll for a territory.
    assert (violets.gang.turf_size, battle.rolls) == (3, [])
    with pytest.raises(Impossible, match="last of this King of the Hill"):
        start_cycle(hill, arbiter, 3)
    assert post(client, reverse("campaign-showdown", args=[hill.id])).status_code == 404
    assert client.get(reverse("turf", args=[hill.id])).status_code == 404


def test_its_boon_reaches_the_gang(hill, dogs, violets):
    storm(hill, dogs, violets, dogs)
    dogs.arrange("Pup", critical=True)
    escort = {"fighter_id": dogs.fighter("Pup").id, "escort_id": dogs.fighter("Brakk").id}
    assert "50 credits (20 off" in dogs.do(doc.ask_doc, rolls={"fee": 7}, **escort).text


def test_its_standings_rank_its_own_way(hill, dogs, violets):
    dogs.arrange(reputation=9)
    violets.arrange(credits=601)
    assert [line.gang.id for line in current_standings.lines(hill)] == [violets.id, dogs.id]


def test_a_correction_puts_its_income_right(hill, arbiter, dogs, violets):
    battle = storm(hill, dogs, violets, dogs)
    start_cycle(hill, arbiter, 2)
    undo(arbiter, battle)
    draft = Draft.objects.get()
    sides = tuple(replace(each, won=not each.won) for each in draft.report.sides)
    drafts.tell_outcome(
        call=call(arbiter), draft_id=draft.id, report=replace(draft.report, sides=sides)
    )
    battles.apply_report(call=call(arbiter), draft_id=draft.id)
    assert (dogs.gang.credits, violets.gang.credits) == (470, 625)


def test_its_pages_use_its_words_and_none_of_the_turf_wars(client, hill, arbiter, dogs, violets):
    storm(hill, dogs, violets, dogs)
    routes = ("campaign", "hill", "cycle-next", "campaign-archive", "campaign-summary")
    pages = {route: client.get(reverse(route, args=[hill.id])).text for route in routes}
    for words in (
        "The Climb",
        "Slag Dogs is King of the Hill",
        "Gangs rank by wealth.",
        "The Hill",
    ):
        assert words in pages["campaign"]
    assert "Held by Slag Dogs" in pages["hill"]
    for page in pages.values():
        assert not re.findall(r"\bTurf\b|Apotheosis|Showdown|Overlord", page)
    client.force_login(dogs.user)
    assert "Defend the Hill." in client.get(hill.get_absolute_url()).text
    assert reverse("hill", args=[hill.id]) in client.get(dogs.gang.get_absolute_url()).text
    assert client.get(reverse("post-battle", args=[dogs.id])).status_code == 200
