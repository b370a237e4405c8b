from django.urls import reverse
from msgspec.structs import replace

from armoury.schema.ruleset import Ruling
from armoury.store import shipped, versions


def test_rulings_may_have_a_topic_that_is_named_like_a_mapping_method(client, db):
    ruling = Ruling(key="swaps", name="Swaps are free", topic="items", source="ours")
    version = versions.store(replace(shipped.load("gang-war"), rulings=(ruling,)))
    page = client.get(reverse("rules", args=[version])).text
    assert "<h2>items</h2>" in page
    assert "Swaps are free" in page
