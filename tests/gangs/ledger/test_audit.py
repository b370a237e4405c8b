import pytest
from django.core.management import call_command

from gangs.actions import by_hand
from gangs.models import Advancement, Entry, Fighter, Gang, Injury, Item

pytestmark = pytest.mark.sqlite


def tusk():
    return Fighter.objects.filter(name="Tusk")


def hammer():
    return Item.objects.filter(key="power-hammer")


TAMPERING = {
    "credits is 999": lambda gang: Gang.objects.filter(id=gang.id).update(credits=999),
    "reputation is 9": lambda gang: Gang.objects.filter(id=gang.id).update(reputation=9),
    "turf size is 9": lambda gang: Gang.objects.filter(id=gang.id).update(turf_size=9),
    "rating is stored as 9": lambda gang: Gang.objects.filter(id=gang.id).update(rating=9),
    "wealth is stored as 9": lambda gang: Gang.objects.filter(id=gang.id).update(wealth=9),
    "list of overrides": lambda gang: Gang.objects.filter(id=gang.id).update(overrides=[{}]),
    "has budget 9": lambda gang: Gang.objects.filter(id=gang.id).update(budget=9),
    "the balance after": lambda gang: Entry.objects.filter(gang=gang, balance=855).update(
        balance=9
    ),
    "Tusk has 9 XP": lambda gang: tusk().update(xp=9),
    "has kills 9": lambda gang: tusk().update(kills=9),
    "has profile": lambda gang: tusk().update(profile={"S": 9}),
    "has xp 9": lambda gang: Advancement.objects.filter(gang=gang).update(xp=9),
    "has paid 9": lambda gang: hammer().update(paid=9),
    "has fighter_id None": lambda gang: hammer().update(fighter=None),
    "do not fit its ruleset": lambda gang: hammer().update(key="nothing"),
    "is missing": lambda gang: Injury.objects.all().delete(),
    "not in its history": lambda gang: Item.objects.create(gang=gang, key="axe", paid=0, value=0),
}


def test_honest_gangs_pass(dogs, violets, capsys):
    call_command("audit")
    assert capsys.readouterr().out == "Audited 2 gangs: 0 differences.\n"


@pytest.mark.parametrize("finding", TAMPERING)
def test_tampering_is_named_and_exits_with_one(dogs, capsys, finding):
    dogs.do(by_hand.add_injury, fighter_id=dogs.fighter("Gorm").id, result="hobbled")
    TAMPERING[finding](dogs.gang)
    with pytest.raises(SystemExit) as stop:
        call_command("audit")
    said = capsys.readouterr().out
    assert (stop.value.code, said.startswith("Slag Dogs")) == (1, True)
    assert finding in said
