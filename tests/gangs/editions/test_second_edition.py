"""An edition written here plugs in through the registry alone."""

from copy import deepcopy
from pathlib import Path

import pytest
from django.urls import reverse

from armoury.editor import documents
from armoury.schema.equipment import Listing
from armoury.store import shipped
from armoury.validation import ruleset as validation
from campaigns.battles.rules import to_do
from gangs.actions import advancing, buying, equipment, founding, trading
from gangs.actions.change_ruleset import move_gang
from gangs.ledger import audit
from gangs.models import Event
from gangs.rules.editions import EDITIONS
from gangs.rules.editions.base import Decision
from gangs.rules.problems import Impossible, Refused
from gangs.rules.state import Advance
from tests.campaigns.battles import fight, side
from tests.campaigns.cast import make_campaign
from tests.cast import Player
from tests.gangs.editions.earned_ranks import EarnedRanks
from tests.gangs.ledger.undoing import undo
from tests.house_rules import publish
from tests.permissions.pages import Page


@pytest.fixture
def rules(monkeypatch, settings, owner):
    monkeypatch.setitem(EDITIONS, "earned-ranks", EarnedRanks())
    (engine,) = deepcopy(settings.TEMPLATES)
    engine["DIRS"].append(Path(__file__).parent / "templates")
    settings.TEMPLATES = [engine]
    goods = {"lasgun": Listing(price=15, rarity=3)}
    return publish(owner, edition="earned-ranks", trading_post=goods)


@pytest.fixture
def player(client, owner, rules):
    player = Player(owner, ruleset=rules.key)
    player.hire("leader", "Brakk", skill="true-grit")
    player.hire("ganger", "Dreg")
    player.do(founding.finish_founding)
    client.force_login(owner)
    return player


def panel(client, player, name="advance"):
    address = f"{player.gang.get_absolute_url()}?panel={name}&fighter={player.fighter('Dreg').id}"
    return address, client.get(address).text


def press(client, player, route, **typed):
    """Sends the Advance panel's own form."""
    action = reverse(route, args=[player.id])
    forms = Page(*panel(client, player)).forms.values()
    (form,) = (form for form in forms if form.action.startswith(action))
    assert client.post(form.action, form.data | typed).status_code == 302
    return Event.objects.latest("id")


def standing(player):
    card = player.card("Dreg")
    chores = [chore["text"] for chore in player.gang.chores]
    return card.xp, card.cost, player.stat("Dreg", "M"), card.badge, chores


def test_a_rank_earns_a_roll_from_the_panel_to_the_card_and_back(client, player):
    player.arrange("Dreg", xp=6)
    owing = (6, 60, '4"', "New rank", ["Dreg has a new rank"])
    assert standing(player) == owing
    assert [errand.text for errand in to_do.for_gang(player.state)] == ["Roll for Dreg"]
    assert "Rolls owed: 1" in panel(client, player)[1]

    rolled = press(client, player, "gang-ganger-roll", **{"roll-rank": "8"})
    offered = panel(client, player)[1]
    assert [f'name="choice" value="{key}"' in offered for key in ("Ld", "M", "T")] == [1, 1, 0]
    chosen = press(client, player, "gang-ganger-choice", choice="M")
    assert chosen.text == "Dreg gained +1 Movement, worth 10 credits."
    assert standing(player) == (6, 70, '5"', "", [])

    undo(player.user, chosen)
    assert player.fighter("Dreg").ganger_roll == 8
    undo(player.user, rolled)
    assert (standing(player), player.fighter("Dreg").ganger_roll) == (owing, None)
    assert audit.differences(player.gang) == []


def test_its_own_rules_refuse_and_those_of_2017_are_gone(player):
    brakk = player.fighter("Brakk").id
    with pytest.raises(Refused, match="Brakk has no new rank"):
        player.do(advancing.roll_for_ganger, fighter_id=brakk)
    player.arrange("Brakk", xp=30)
    with pytest.raises(Impossible, match="Nobody buys advancements in Sump Rules"):
        player.do(advancing.buy_advancement, fighter_id=brakk, improvement="movement", choice="M")


class Surcharged(EarnedRanks):
    """XP is spent, a repeat costs 2 more, and a promotion changes the fighter's type."""

    def buy_advancement(self, referee, gang, fighter, row, choice):
        if row == "promotion":
            rise = Advance("granted", rank=gang.fighter_type(choice).rank)
            return Decision("Promoted.", {}, {fighter.id: {"type_key": choice}}, {fighter.id: rise})
        repeats = sum(gained.characteristic == choice for gained in fighter.advances)
        return Decision(
            "Bought.", gains={fighter.id: Advance("bought", choice, xp=5 + 2 * repeats)}
        )


def test_an_edition_may_add_a_surcharge_and_promote_to_another_type(monkeypatch, player):
    monkeypatch.setitem(EDITIONS, "earned-ranks", Surcharged())
    player.arrange("Dreg", xp=20)
    dreg = {"fighter_id": player.fighter("Dreg").id}
    for row, choice in (("stat", "M"), ("stat", "M"), ("stat", "Ld"), ("promotion", "champion")):
        event = player.do(advancing.buy_advancement, improvement=row, choice=choice, **dreg)
    card = player.card("Dreg")
    assert (card.xp, card.type, card.cost) == (20 - 5 - 7 - 5, "Champion", 60)
    undo(player.user, event)
    assert player.card("Dreg").type == "Ganger"


def test_a_kept_roll_is_settled_before_a_change_of_edition(player):
    player.arrange("Dreg", xp=4)
    player.do(advancing.roll_for_ganger, fighter_id=player.fighter("Dreg").id)
    with pytest.raises(Impossible, match="must choose their advancement first"):
        player.do(move_gang, to="gang-war")


def test_goods_use_up_trade_points_and_sell_for_half(client, player):
    player.do(trading.roll_availability, trader_ids=[player.fighter("Brakk").id])
    assert "3 TP" in panel(client, player, "post")[1]
    player.do(buying.buy, item="lasgun", at_post=True)
    with pytest.raises(Refused, match="Lasgun costs 3 Trade Points, and the gang has 2"):
        player.do(buying.buy, item="lasgun", at_post=True)
    sale = player.do(equipment.sell, item_id=player.item("lasgun").id)
    assert sale.text == "Sold Lasgun for 8 credits."


def test_nothing_follows_a_battle(client, player, rules):
    other = Player(player.user, "Rust Rats", ruleset=rules.key)
    other.hire("leader", "Skarn", skill="true-grit")
    other.hire("ganger", "Mott")
    other.do(founding.finish_founding)
    campaign = make_campaign(player.user, player, other, ruleset=rules.key)
    fight(campaign, player.user, side(player, "Brakk", "Dreg"), side(other, "Skarn"))
    assert (player.fighter("Brakk").battles, player.state.actions_left) == (1, 0)
    page = reverse("post-battle", args=[player.id])
    assert page not in panel(client, player)[1]
    assert client.get(page).status_code == 404


def test_a_ruleset_plays_2017_unless_it_names_an_edition_that_exists():
    document = documents.written(shipped.load("gang-war"))
    assert "edition" not in document
    assert validation.build(document).edition == "2017"
    with pytest.raises(validation.BadRuleset, match=r"^edition: .* not play “1995”.* from 2017"):
        validation.build(document | {"edition": "1995"})
