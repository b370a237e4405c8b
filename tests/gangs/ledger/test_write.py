from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from threading import Barrier
from types import SimpleNamespace

import msgspec
import pytest
from django.apps import apps
from django.core.exceptions import PermissionDenied
from django.db import connection
from django.http import Http404

from armoury.dice import BadRoll
from armoury.store import shipped, versions
from gangs.actions import advancing, buying, details, doc, founding, hiring
from gangs.campaign_gateway import CampaignContext
from gangs.ledger.write import Repeated, write
from gangs.models import Event, Gang, Item
from gangs.rules.problems import Impossible, Refused
from gangs.rules.state import Options
from tests.cast import Player, call

pytestmark = pytest.mark.sqlite

DETAILS = {"name": "Rats", "colour": "#000000", "story": "", "shared": False}
EDITS = [
    (advancing.choose_starting_skill, {"fighter_id": "", "skill": "hurl"}),
    (advancing.buy_advancement, {"fighter_id": "", "improvement": "will", "choice": "Int"}),
    (advancing.roll_for_ganger, {"fighter_id": ""}),
    (advancing.choose_for_ganger, {"fighter_id": "", "choice": "S"}),
    (buying.buy, {"item": "axe"}),
    (buying.give_back, {"item_id": ""}),
    (details.describe_gang, DETAILS),
    *((action, {"fighter_id": ""}) for action in (doc.ask_doc, doc.pay_doc, doc.let_die)),
    (founding.finish_founding, {}),
    (hiring.hire, {"fighter_type": "ganger"}),
    (hiring.reorder, {"fighter_id": "", "step": 1}),
    *((action, {"fighter_id": ""}) for action in (hiring.duplicate, hiring.rename, hiring.dismiss)),
]


@pytest.fixture
def new(owner):
    return Player(owner)


@pytest.fixture
def campaign(monkeypatch, arbiter):
    """Puts every gang in a campaign with the given settings."""

    def join(**settings):
        def contexts(gang_ids, user_id):
            seen = CampaignContext("dust", "Dust", "/", 1, False, True, False, Options())
            seen = replace(seen, is_arbiter=user_id == arbiter.pk, **settings)
            return dict.fromkeys(gang_ids, seen)

        monkeypatch.setattr(
            "gangs.roster.campaign_gateway", lambda: SimpleNamespace(contexts=contexts)
        )

    return join


def test_a_repeated_token_happens_once_and_a_new_one_again(new):
    request = call(new.user)
    first = buying.buy(call=request, gang_id=new.id, item="stub-gun")
    with pytest.raises(Repeated) as repeat:
        buying.buy(call=request, gang_id=new.id, item="stub-gun")
    assert (repeat.value.event, new.gang.credits) == (first, 995)
    new.do(buying.buy, item="stub-gun")
    assert (len(new.state.stash), new.gang.credits) == (2, 990)


def test_a_repeated_founding_makes_one_gang(owner):
    asked = {"call": call(owner), "name": "Rats", "ruleset": "gang-war", "house": "escher"}
    founding.found_gang(**asked)
    with pytest.raises(Repeated):
        founding.found_gang(**asked)
    assert Gang.objects.count() == 1


def test_a_refusal_changes_nothing_and_leaves_the_token_for_an_override(new):
    request, before = call(new.user), new.state
    with pytest.raises(Refused) as refusal:
        buying.buy(call=request, gang_id=new.id, item="lasgun")
    assert refusal.value.may_override
    assert (new.state, Event.objects.count()) == (before, 1)

    event = buying.buy(call=replace(request, override="Looted"), gang_id=new.id, item="lasgun")
    assert (event.override, event.overruled) == ("Looted", [str(refusal.value)])
    [shown] = new.gang.overrides
    assert (shown["ref"], shown["override"], shown["actor_name"]) == (event.ref, "Looted", "owner")


def test_an_override_stored_without_its_readers_gains_them_by_migration(new):
    new.do(buying.buy, override="Looted", item="lasgun")
    [whole] = new.gang.overrides
    old = {key: whole[key] for key in ("ref", "text", "override", "overruled", "actor_name")}
    Gang.objects.update(overrides=[old])
    import_module("gangs.migrations.0003_override_readers").add_readers(apps, None)
    assert new.gang.overrides == [old | {"shared": False, "campaign_id": ""}]


def test_a_note_that_overrides_nothing_is_not_recorded(new):
    event = new.do(buying.buy, override="Just in case", item="axe")
    assert (event.override, new.gang.overrides) == ("", [])


def test_a_failure_after_recording_takes_everything_back(new):
    def spend_and_fail():
        with write(call(new.user), "edit", [new.id]) as w:
            w.rosters[new.id].gang.credits = 0
            w.record("Spent it all.")
            raise Impossible("Too late.")

    with pytest.raises(Impossible):
        spend_and_fail()
    assert (new.gang.credits, new.gang.wealth, Event.objects.count()) == (1000, 1000, 1)


def test_an_event_records_whole_rows_before_and_after(new):
    dreg = new.hire("ganger", "Dreg")
    bought = Event.objects.get(id=new.do(buying.buy, fighter_id=dreg, item="axe").id)
    gang, axe = bought.changes
    assert (gang["model"], gang["before"]["credits"]) == ("gangs.gang", 940)
    assert gang["after"] == gang["before"] | {"credits": 925}
    assert (axe["before"], axe["after"]["fighter_id"], axe["after"]["paid"]) == (None, dreg, 15)
    entry = bought.entries.get()
    assert (entry.credits, entry.balance, entry.fighters, entry.by_owner) == (-15, 925, dreg, True)

    _, returned = new.do(buying.give_back, item_id=axe["id"]).changes
    assert (returned["before"], returned["after"]) == (axe["after"], None)


@pytest.mark.parametrize(("rolls", "by_site"), [({"ganger": 7}, False), ({}, True)])
def test_an_event_records_its_dice_and_the_xp_that_moved(new, rolls, by_site):
    dreg = new.hire("ganger", "Dreg")
    new.arrange("Dreg", xp=8)
    event = new.do(advancing.roll_for_ganger, fighter_id=dreg, rolls=rolls)
    [roll] = event.rolls
    assert (roll["dice"], roll["by_site"]) == ("2D6", by_site)
    assert f"rolled {roll['shows']}" in event.text
    assert event.entries.get().xp == {dreg: -8}


@pytest.mark.parametrize(("shared", "error"), [(False, Http404), (True, PermissionDenied)])
def test_every_action_refuses_a_stranger(new, stranger, shared, error):
    new.arrange(shared=shared)
    for action, arguments in EDITS:
        with pytest.raises(error):
            action(call=call(stranger, override="Please"), gang_id=new.id, **arguments)
    assert not Event.objects.filter(actor=stranger).exists()


def test_an_unknown_gang_is_not_found(owner):
    with pytest.raises(Http404):
        buying.buy(call=call(owner), gang_id="nowhere", item="axe")


def test_every_action_refuses_an_archived_gang(new):
    new.arrange(archived=True)
    for action, arguments in EDITS:
        with pytest.raises(Impossible, match="archived"):
            new.do(action, **arguments)


def test_a_campaign_may_keep_overrides_and_prices_for_its_arbiter(new, campaign, arbiter):
    campaign(players_override=False)
    with pytest.raises(Refused) as refusal:
        new.do(buying.buy, override="Please", item="lasgun")
    assert not refusal.value.may_override
    with pytest.raises(PermissionDenied, match="only an arbiter"):
        new.do(buying.buy, item="axe", price=0)
    event = buying.buy(call=call(arbiter, "Granted"), gang_id=new.id, item="lasgun")
    assert (event.campaign_id, event.entries.get().by_owner) == ("dust", False)


def test_an_arbiter_may_not_share_a_players_gang(new, campaign, arbiter):
    campaign()
    with pytest.raises(PermissionDenied, match="Only the owner"):
        details.describe_gang(call=call(arbiter), gang_id=new.id, **DETAILS | {"shared": True})


def test_a_campaign_may_forbid_typed_dice(new, campaign):
    dreg = new.hire("ganger", "Dreg")
    new.arrange("Dreg", xp=6)
    campaign(site_dice_only=True)
    with pytest.raises(BadRoll, match="rolled by the site"):
        new.do(advancing.roll_for_ganger, fighter_id=dreg, rolls={"ganger": 12})


def test_a_new_versions_prices_never_change_what_a_gang_has(new):
    new.hire("ganger", "Dreg", "shotgun")
    before, rules = new.sheet, shipped.load("gang-war")
    goliath = rules.house["goliath"]
    dearer = msgspec.structs.replace(goliath, prices=goliath.prices | {"shotgun": 55})
    version = versions.store(msgspec.structs.replace(rules, houses=(dearer,)))

    assert new.sheet == before
    assert new.do(buying.buy, item="shotgun").entries.get().credits == -30
    later = Player(new.user, ruleset=version)
    assert later.do(buying.buy, item="shotgun").entries.get().credits == -55
    new.arrange(version_id=version)
    assert (new.gang.rating, new.gang.wealth) == (90, 1000)


@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(
    ("credits", "twins", "left", "bought"),
    [(200, False, 90, 2), (60, False, 5, 1), (200, True, 145, 1)],
)
def test_purchases_that_arrive_at_once_take_turns(owner, credits, twins, left, bought):
    player, together, first = Player(owner, budget=credits), Barrier(2, timeout=30), call(owner)

    def purchase(request):
        together.wait()
        try:
            with suppress(Refused, Repeated):
                buying.buy(call=request, gang_id=player.id, item="boltgun")
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(purchase, [first, first if twins else call(owner)]))
    assert (player.gang.credits, Item.objects.count()) == (left, bought)
