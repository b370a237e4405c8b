from dataclasses import replace

import pytest

from armoury.schema.equipment import Profile
from gangs.rules.problems import Impossible
from tests.campaigns.tracker.game import Game
from tests.gangs.rules.test_house_rules import HOUSE, loaded, slugs, weapon


def game(*gear, **more):
    played = Game(gear=gear, **more)
    played.gangs = {key: replace(gang, ruleset=HOUSE) for key, gang in played.gangs.items()}
    return played


def test_exiguous_profiles_run_out_together_even_on_a_combi_weapon():
    lines = {"Low": ("Exiguous", "Combi"), "High": ("Exiguous", "Combi"), "Dart": ("Combi",)}
    profiles = tuple(Profile(name=n, values={"ammo": "4+"}, traits=t) for n, t in lines.items())
    magazines = game(weapon(profiles=profiles))["Brakk"].magazines.values()
    assert [magazine.name for magazine in magazines] == ["Low / High", "Dart"]


def test_limited_replacement_ammunition_is_the_only_supply_and_is_struck_off():
    played = game(loaded("shotgun", slugs("shotgun", "Limited")))
    (key,) = played["Brakk"].magazines
    played.tap(f"empty:Brakk:{key}")
    assert played.filled.sides[0].spent == ("Slugs",)


def test_a_weapon_whose_only_profile_is_limited_is_struck_off():
    played = game(weapon("Limited"))
    played.tap("empty:Brakk:Own.0")
    assert played.filled.sides[0].spent == ("Own",)


def test_a_limited_profile_is_spent_apart_from_the_others():
    played = game(
        weapon(profiles=(*weapon().item.profiles, *slugs("Own", "Limited").item.profiles))
    )
    played.tap("empty:Brakk:Own.0", "empty:Brakk:Own.1")
    assert played.filled.sides[0].spent == ("Own.1",)


def test_it_asks_about_the_attackers_trait_and_passes_it_on():
    played = game(weapon("Deadly"))
    played.tap("status:Wren:out", "credit:Wren:Brakk")
    assert [piece.name for piece in played.due.causes] == ["Wren"]
    played.tap("cause:Wren:deadly")
    assert (played.due.causes, played.filled.sides[1].crew[2].cause) == ([], "deadly")


def test_an_attacker_without_the_trait_is_not_asked_about():
    played = game(weapon("Deadly"))
    played.tap("status:Wren:out", "cause:Wren:deadly", "credit:Wren:Hask")
    assert (played.due.causes, played.filled.sides[1].crew[2].cause) == ([], "")
    with pytest.raises(Impossible):
        played.tap("cause:Wren:deadly")


def test_only_what_lingers_takes_out_its_own_side():
    played = game(weapon("Deadly", "Vortex"))
    played.tap("status:Hask:out")
    table = played.table
    assert [trait.key for trait in table.causes(table.pieces["Hask"])] == ["vortex"]


def test_a_burning_fighter_keeps_their_usual_actions():
    played = game()
    before = set(played.actions("Brakk"))
    played.tap("blaze:Brakk:on")
    assert set(played.actions("Brakk")) == before | {"Burn", "Stop, Drop and Roll"}
