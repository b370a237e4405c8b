import io

import pdfplumber
from django.urls import reverse

from gangs.actions import buying
from gangs.printing import roster


def test_the_roster_lists_what_is_fitted_to_each_weapon(client, dogs):
    hask, gun = dogs.fighter("Hask").id, dogs.item("stub-gun").id
    for fitting in ("telescopic-sight", "dumdum-rounds"):
        dogs.do(buying.buy, "Found it", fighter_id=hask, item=fitting, weapon_id=gun)
    dogs.do(buying.buy, "Found it", fighter_id=hask, item="stub-gun")
    listed = "Stub gun (Telescopic sight, Stub gun - Dumdum rounds), Stub gun"
    assert roster.build(dogs.sheet).entries[1].equipment.startswith(listed)
    client.force_login(dogs.user)
    assert listed in client.get(reverse("gang-print-view", args=[dogs.id]), {"roster": "on"}).text
    printed = client.get(reverse("gang-pdf", args=[dogs.id]), {"roster": "on"}).content
    with pdfplumber.open(io.BytesIO(printed)) as document:
        assert any(
            listed.removesuffix(" Stub gun") in page.extract_text() for page in document.pages
        )
