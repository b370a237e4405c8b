"""A campaign that commit af63cbf saved in mid-play.

Sump Rules pay 15 credits for each Turf Size, lack Orlock, and have an unpublished budget of 1,250.

                                    Slag Dogs             Violet Static
    Founded                         470, rating 530       600, rating 400
    Custom fighter, item and skill  -40 -15, +40 +15 +10
    Cycle 2                         +15, +20 (territory)  +15
    A tracked Stand-off             won: 2 x 10           lost: 3 x 5
    A lasgun                                              -5, +5

Violet Static then offered 25 credits. In a second Stand-off, still on the tracker, Pup faced
Zoë and Wren, and Wren took him out. Iron Kin are Orlocks who moved to Sump Rules.
"""

import json

import pytest
from django.contrib.auth.models import User
from django.db import connection

from armoury.editor import actions as editing
from armoury.models import HouseRuleset, RulesetVersion
from armoury.schema import upgrades
from campaigns.battles.actions import battles, drafts
from campaigns.models import Battle, Campaign, Draft, Offer, Territory
from campaigns.models.upgrades import LOT, REPORT
from campaigns.offers import actions as offer_actions
from campaigns.tracker import actions as tracker_actions
from config.backup.archive import Archive
from config.backup.restoring import restore
from config.errors import StartError
from gangs.actions import equipment
from gangs.ledger import undo
from gangs.models import Advancement, Event, Fighter, Gang, Item
from tests.campaigns.battles import injury, reward, with_dice
from tests.campaigns.deals import answer, assert_clean
from tests.cast import Player, call
from tests.config.backup.files import IN_PLAY, altered
from tests.stored_data.steps import mark_entries, marking

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.sqlite]


def player(name):
    gang = Gang.objects.get(name=name)
    return Player.of(gang.owner, gang.id)


def restored(path=IN_PLAY):
    restore(Archive(path))
    return User.objects.get(username="arbiter"), player("Slag Dogs"), player("Violet Static")


def figures(player):
    gang = player.gang
    return gang.credits, gang.rating, gang.reputation, gang.turf_size


def take_back(user, kind):
    undo.undo(call=call(user), ref=Event.objects.standing().filter(kind=kind).latest("id").ref)
    assert_clean()


def stored_versions():
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT id, document FROM {RulesetVersion._meta.db_table}")
        return {key: json.loads(document) for key, document in cursor.fetchall()}


def test_its_open_draft_offer_and_house_rules_can_be_finished(client):
    arbiter, dogs, violets = restored()
    assert_clean()
    draft = Draft.objects.get(tracking=True)
    client.force_login(dogs.user)
    for row in (dogs.gang, Campaign.objects.get(), Battle.objects.get(), draft):
        assert "Slag Dogs" in client.get(row.get_absolute_url(), follow=True).text
    assert dogs.gang.ruleset.campaign.guilders.percent == 50
    assert player("Iron Kin").state.house.name == "Orlock"

    tracker_actions.tap(call=call(dogs.user), draft_id=draft.id, kind="end")
    draft.refresh_from_db()
    drafts.tell_outcome(call=call(dogs.user), draft_id=draft.id, report=draft.report)
    rolls = {injury("Pup"): 12, "capture": 2, f"find-{violets.id}": 1}
    rolls |= {reward(violets, "stand-off", 0): 5, reward(dogs, "stand-off", 2): 2}
    drafts.roll_dice(call=with_dice(dogs.user, rolls), draft_id=draft.id)
    battles.apply_report(call=call(dogs.user), draft_id=draft.id)
    # A win is D6x10, 2 Reputation, a turf and 1 XP for the Leader. A loss is D3x5.
    assert figures(violets) == (625 + 50, 405, 2 + 2, 1 + 1)
    assert figures(dogs) == (470 + 10, 595, 4, 2)
    assert [Fighter.objects.get(name=name).xp for name in ("Zoë", "Wren", "Pup")] == [2, 2, 1]

    answer(offer_actions.accept_offer, dogs.user, Offer.objects.get())
    assert (dogs.gang.credits, violets.gang.credits) == (480 + 25, 675 - 25)
    published = editing.publish(arbiter, HouseRuleset.objects.get().id)
    assert (published.number, published.ruleset.budget) == (2, 1250)
    assert_clean()


def test_its_purchase_battle_and_cycle_can_be_undone():
    arbiter, dogs, violets = restored()
    # Winning was worth 2 Reputation, and meeting for the first time 1 to each.
    assert (figures(dogs), figures(violets)) == ((470, 595, 4, 2), (625, 405, 2, 1))
    assert dogs.fighter("Brakk").xp == 3  # He took part, took Nettle out and led the winners.

    take_back(violets.user, "buy")
    assert figures(violets) == (630, 400, 2, 1)
    assert not Item.objects.filter(fighter__name="Quill", key="lasgun").exists()

    take_back(arbiter, "battle")
    assert (figures(dogs), figures(violets)) == ((450, 595, 1, 1), (615, 400, 1, 1))
    assert (dogs.fighter("Brakk").xp, Battle.objects.count()) == (0, 0)

    take_back(arbiter, "cycle")
    assert (figures(dogs), figures(violets)) == ((415, 595, 1, 1), (600, 400, 1, 1))
    assert (Campaign.objects.get().cycle, Territory.objects.get().paid_in) == (1, 0)


def test_a_later_release_takes_each_document_through_its_steps_once(add_step):
    add_step(upgrades.RULESET, mark_entries)
    add_step(REPORT, marking("story"))
    add_step(LOT, lambda lot: lot | {"credits": lot.get("credits", 0) * 2})
    _, dogs, _ = restored()

    def names():
        return [
            Gang.objects.get(name="Iron Kin").kept_house["name"],
            dogs.fighter("Old Rust").custom_type["name"],
            Item.objects.get(custom__isnull=False).custom["name"],
            Advancement.objects.get(custom_skill__isnull=False).custom_skill["name"],
            Territory.objects.get().custom["name"],
            HouseRuleset.objects.get().drafted().item["lasgun"].name,
            dogs.gang.ruleset.item["lasgun"].name,
        ]

    once = ["Orlock+", "Pit Slave+", "Lucky bolt+", "Slag Lungs+", "The Still+", *["Lasgun+"] * 2]
    for _ in ("as restored", "as saved again"):
        assert names() == once
        draft = Draft.objects.get(tracking=True)
        assert draft.report.story == "+"
        assert {each["document"]["story"] for each in draft.earlier} == {"+"}
        assert Offer.objects.get().gives.credits == 50
        assert_clean()
        for model in (Gang, Fighter, Item, Advancement, Territory, HouseRuleset, Draft, Offer):
            for row in model.objects.all():
                row.save()

    # A new event records the item in the new shape, and an old one in the old.
    dogs.do(equipment.discard, item_id=Item.objects.get(custom__isnull=False).id)
    undo.undo(call=call(dogs.user), ref=Event.objects.latest("id").ref)
    assert names() == once
    assert_clean()

    backup = Archive(IN_PLAY)
    columns = backup.header.tables["armoury.rulesetversion"]
    rows = [row for table, row in backup.rows() if table == "armoury.rulesetversion"]
    saved = {row[columns.index("id")]: row[columns.index("document")] for row in rows}
    assert stored_versions() == saved


def test_its_totals_are_worked_out_afresh(tmp_path):
    _, dogs, _ = restored(altered(tmp_path, b", 595, 1065,", b", 7, 7,", IN_PLAY))
    assert (dogs.gang.rating, dogs.gang.wealth) == (595, 595 + 470)


@pytest.mark.parametrize(
    ("old", "new", "shape"),
    [
        (b'"schema": 1', b'"schema": 99', "rulesets"),
        (b', 1, [{"model"', b', 99, [{"model"', "events"),
    ],
    ids=["version", "event"],
)
def test_one_with_a_later_shape_is_said_to_be_newer(tmp_path, old, new, shape):
    with pytest.raises(StartError, match=f"newer Turfbook .* later schema for {shape}"):
        restore(Archive(altered(tmp_path, old, new, IN_PLAY)))
    assert not Gang.objects.exists()
