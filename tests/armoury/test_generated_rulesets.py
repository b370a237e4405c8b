"""A ruleset that passes validation can be played, whatever its author did to it."""

import contextlib
import random

from django.urls import reverse

from armoury.editor import actions
from armoury.files import bulk
from armoury.store import catalogue, shipped
from armoury.store.differences import between
from armoury.store.extending import extend
from armoury.validation.ruleset import BadRuleset, build
from gangs.models import Fighter
from gangs.rules import suggestion
from tests.armoury.generated import damaged, document
from tests.cast import Player, post


def publish(owner, changed):
    house = actions.begin(owner, "Odd", catalogue.find(owner, "underhive"), changed)
    return actions.publish(owner, house.id)


def play(client, owner, edition):
    """Refusals are fine. The test client raises anything that would have been a 500."""
    house = edition.ruleset.houses[0]
    player = Player(owner, house=house.key, ruleset=edition.key)
    for kind in house.fighter_types:
        post(client, reverse("gang-hire", args=[player.id]), fighter_type=kind.key)
    post(client, reverse("gang-suggest", args=[player.id]))
    post(client, reverse("gang-finish", args=[player.id]), override="Anyway")
    pages = [reverse(route, args=[player.id]) for route in ("gang", "gang-print-view")]
    for fighter in Fighter.objects.filter(gang=player.id)[:1]:
        pages.append(reverse("fighter", args=[player.id, fighter.id]))
    pages += [reverse(route, args=[edition.version_id]) for route in ("reference", "armoury")]
    assert {client.get(page).status_code for page in pages} == {200}


def test_a_damaged_ruleset_is_refused_or_plays(client, owner):
    client.force_login(owner)
    rng, kept, passed = random.Random(6), document(), 0
    for _ in range(50):
        with contextlib.suppress(BadRuleset):
            build(changed := damaged(kept, rng))
            kept, passed = changed, passed + 1
    edition = publish(owner, kept)
    assert 10 < passed < 40
    assert between(shipped.load("underhive"), edition.ruleset)
    assert all(bulk.template(kind(edition.ruleset))[1:] for kind in bulk.SHEETS)
    play(client, owner, edition)


def test_a_suggestion_ends_with_free_gangers_no_leader_and_few_skills(owner):
    kinds = [{"key": "leader", "remove": True}, {"key": "ganger", "cost": 0}]
    change = {
        "houses": [{"key": "goliath", "fighter_types": kinds}],
        "ranks": [{"key": "champion", "starting_skills": 20}],
    }
    player = Player(owner, ruleset=publish(owner, extend(document(), change)).key)
    assert len(suggestion.suggest(player.state, random.Random(1))) <= 2 * suggestion.MOST_FIGHTERS
