import pytest
from django.urls import reverse
from msgspec.structs import replace

from armoury.store import shipped, versions
from gangs.actions import buying
from gangs.models import Gang

LASGUN = {
    "ruleset": "underhive",
    "weapon": "Lasgun",
    "skill": 4,
    "range": "short",
    "toughness": 3,
    "wounds": 1,
    "save": 6,
}


@pytest.fixture(autouse=True)
def unlimited(settings):
    """Only counting towards a limit would need the database."""
    settings.LIMIT_SCALE = 0


def api(client, **changes):
    return client.get("/api/v1/odds", LASGUN | changes)


def bars(response):
    return {bar.label: bar.exact for bar in response.context["bars"]}


def odds_of(player, name):
    return reverse("odds-fighter", args=[player.id, player.fighter(name).id])


@pytest.mark.parametrize(
    ("changes", "out", "serious"),
    [
        ({}, 5 / 108, 5 / 36),
        ({"skill": "4+", "save": "6 ", "profile": "", "cover": ""}, 5 / 108, 5 / 36),
        ({"weapon": "shotguns", "profile": "solid SLUG"}, 55 / 486, 35 / 162),
        ({"weapon": "Shotgun"}, 55 / 486, 35 / 162),
        ({"save": "", "range": "long", "cover": "full"}, 1 / 72, 1 / 24),
        ({"weapon": "Fighting knife"}, 1 / 24, 1 / 8),
    ],
)
def test_the_api_gives_the_odds(client, changes, out, serious):
    found = api(client, **changes).json()
    assert (found["out_of_action"], found["seriously_injured"]) == (out, serious)


def test_the_api_finds_special_ammunition_and_names_what_it_leaves_out(client):
    found = api(client, ruleset="gang-war", weapon="Shotgun", profile="Inferno shells").json()
    assert found["left_out"] == ["Blaze: burning in later turns"]
    assert found["exact"]["hits"] == "2/3"


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"wounds": 10**12}, "wounds"),
        ({"toughness": 0}, "toughness"),
        ({"skill": 7}, "skill"),
        ({"skill": ""}, "skill"),
        ({"save": 1}, "save"),
        ({"range": "far"}, "range"),
        ({"cover": "fog"}, "partial, full"),
        ({"weapon": "Lasgnu"}, "Lasgun"),
        ({"weapon": "x" * 5000}, "100 characters"),
        ({"profile": "Overcharge"}, "no profile"),
        ({"ruleset": "chess"}, "no ruleset"),
    ],
)
def test_the_api_refuses_bad_input(client, changes, cause):
    response = api(client, **changes)
    assert response.status_code == 422
    assert cause in str(response.json()["detail"])


def test_the_page_charts_the_worked_values(client):
    response = client.get(reverse("odds"), {"ruleset": "underhive", "weapon": "lasgun:0"})
    assert bars(response) == {
        "Hits": "2/3",
        "Wounds": "1/3",
        "Gets through armour": "5/18",
        "Flesh wound": "5/54",
        "Serious injury": "5/36",
        "Out of action": "5/108",
    }
    assert "Lasgun: 3+ to hit, 4+ to wound, 6+ to save." in response.text


def test_the_page_refuses_a_number_out_of_range(client):
    response = client.get(reverse("odds"), {"toughness": 999})
    assert response.status_code == 422
    assert "Toughness: choose one from the list." in response.text


def test_a_fighter_attacks_a_rival_with_both_cards_counted(client, campaign, dogs, violets):
    client.force_login(violets.user)
    asked = {"rival": dogs.id, "target": dogs.fighter("Brakk").id}
    response = client.get(odds_of(violets, "Nettle"), asked)
    # Hits on 3+, wounds on 5+, furnace plates save on 5+, and True Grit needs two skulls.
    assert bars(response)["Gets through armour"] == "4/27"
    assert response.context["outcome"].counted == ("True Grit",)


def test_a_fighter_with_no_gun_starts_in_close_combat(client, dogs):
    client.force_login(dogs.user)
    assert "Power hammer: 3 attack dice" in client.get(odds_of(dogs, "Brakk")).text
    assert "no gun" in client.get(odds_of(dogs, "Brakk"), {"mode": "shooting"}).text


def test_one_weapon_cannot_fill_both_hands(client, dogs):
    client.force_login(dogs.user)
    dogs.do(buying.buy, fighter_id=dogs.fighter("Hask").id, item="fighting-knife")
    gun = f"{dogs.item('stub-gun').id}:0"
    asked = {"mode": "close-combat", "weapon": gun, "second": gun}
    assert "only one of those" in client.get(odds_of(dogs, "Hask"), asked).text


def test_a_sight_counts_for_its_own_weapon(client, violets):
    lasgun, nettle = violets.item("lasgun").id, violets.fighter("Nettle").id
    violets.do(buying.buy, "Found", fighter_id=nettle, item="infra-sight", weapon_id=lasgun)
    client.force_login(violets.user)
    assert bars(client.get(odds_of(violets, "Nettle"), {"cover": "partial"}))["Hits"] == "2/3"


def test_a_private_gang_is_no_target(client, dogs, violets):
    client.force_login(dogs.user)
    assert violets.gang.name not in client.get(odds_of(dogs, "Dreg")).text
    for rival in (violets.id, "\0"):
        assert client.get(odds_of(dogs, "Dreg"), {"rival": rival}).status_code == 404


def test_a_shared_gang_does_not_name_its_private_campaigns_gangs(client, campaign, dogs, violets):
    dogs.arrange(shared=True)
    response = client.get(odds_of(dogs, "Dreg"))
    assert response.status_code == 200
    assert violets.gang.name not in response.text


def test_the_shop_lists_weapons_by_deadliness_with_house_prices(client, violets):
    client.force_login(violets.user)
    response = client.get(reverse("odds-shop", args=[violets.id]))
    lines = {line.name: line for line, _ in response.context["lines"]}
    assert (lines["Lasgun"].price, lines["Lasgun"].endings[0].exact) == (5, "5/108")
    outs = [line.endings[0].chance for line in lines.values()]
    assert outs == sorted(outs, reverse=True)
    assert "Stiletto knife" not in lines


def test_a_ruleset_without_tables_has_no_odds(client, dogs):
    bare = versions.store(replace(shipped.load("gang-war"), combat=None))
    Gang.objects.filter(id=dogs.id).update(version_id=bare)
    client.force_login(dogs.user)
    assert "No odds for Gang War" in client.get(odds_of(dogs, "Dreg")).text
    page = client.get(reverse("fighter", args=[dogs.id, dogs.fighter("Dreg").id]))
    assert odds_of(dogs, "Dreg") not in page.text
