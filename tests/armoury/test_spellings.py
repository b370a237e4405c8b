import pytest
from django.urls import reverse

from armoury.common import names


@pytest.mark.parametrize(
    ("query", "name"),
    [
        ("armor", "Mesh armour"),
        ("armour", "Bone armor"),
        ("MESH arm", "Mesh armour"),
        ("epee", "Épée"),
    ],
)
def test_a_search_forgives_spelling_case_and_accents(query, name):
    assert names.found_in(query, [name])
    assert not names.found_in(f"{query} plasma", [name])


def test_the_shop_and_the_armoury_find_armour_for_armor(dogs, client):
    client.force_login(dogs.user)
    shop = client.get(dogs.gang.get_absolute_url(), {"panel": "post", "q": "mesh armor"})
    assert "Mesh armour" in shop.text
    found = client.get(reverse("armoury", args=["gang-war"]), {"q": "armor"})
    assert "Mesh <mark>armour</mark>" in found.text
