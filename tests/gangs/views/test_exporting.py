import io
import random

import openpyxl
import pytest
from django.urls import reverse

from armoury.store import shipped
from gangs.actions import by_hand, hiring
from gangs.files.formats import table_list
from gangs.files.importing.build_gang import build_gang


def fetch(client, player, route):
    client.force_login(player.user)
    return client.get(reverse(route, args=[player.id]))


def test_the_gang_links_to_a_page_with_its_text(client, dogs):
    dogs.do(by_hand.adjust_xp, fighter_id=dogs.fighter("Dreg").id, amount=2)
    assert reverse("gang-export", args=[dogs.id]) in fetch(client, dogs, "gang").text
    page = fetch(client, dogs, "gang-export").context
    assert page["brief"].startswith("Slag Dogs (Goliath, Gang War)\n6 fighters · Rating 530")
    assert "\nDreg (Ganger, 80 credits): " in page["brief"]
    assert 'Dreg (Ganger, 80 credits, 2 XP)\nM 4" | WS ' in page["text"]
    assert "\nSkills: True Grit\n" in page["text"]


@pytest.mark.parametrize("route", ["gang-export-csv", "gang-export-xlsx"])
def test_a_spreadsheet_comes_back_with_any_names_unchanged(client, dogs, route):
    rng = random.Random(1)
    names = ["=1+1", "'=1+1", "@SUM(A1)", "007"]
    names += ["".join(rng.choices("=+-@'\",;|é1a", k=6)) for _ in range(2)]
    for fighter, name in zip(dogs.state.fighters, names, strict=True):
        dogs.do(hiring.rename, fighter_id=fighter.id, name=name)
    response = fetch(client, dogs, route)
    assert response["Content-Disposition"].startswith('attachment; filename="slag-dogs.')
    gang, _ = build_gang(table_list.parse(response.content, [shipped.load("gang-war")])[0])
    assert [fighter.name for fighter in gang.fighters] == names
    assert (gang.name, gang.rating, gang.credits) == ("Slag Dogs", 530, 470)


def test_a_name_is_never_a_formula(client, dogs):
    dogs.do(hiring.rename, fighter_id=dogs.fighter("Brakk").id, name="=1+1")
    assert ",'=1+1," in fetch(client, dogs, "gang-export-csv").content.decode()
    book = openpyxl.load_workbook(io.BytesIO(fetch(client, dogs, "gang-export-xlsx").content))
    assert (book["Gang"]["D2"].value, book["Gang"]["D2"].data_type) == ("=1+1", "s")
