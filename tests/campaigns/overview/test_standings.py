from types import SimpleNamespace

from campaigns.overview.rules import standings


def places(*gangs):
    contenders = [SimpleNamespace(name=n, reputation=rep, rating=r) for n, rep, r in gangs]
    return [(place, gang.name) for place, gang in standings.ranked(contenders)]


def test_reputation_comes_before_rating():
    assert places(("Rich", 2, 2000), ("Famed", 3, 900)) == [(1, "Famed"), (2, "Rich")]


def test_rating_settles_equal_reputation():
    assert places(("Ash", 2, 990), ("Zinc", 2, 1000)) == [(1, "Zinc"), (2, "Ash")]


def test_level_gangs_share_a_place():
    found = places(("Zinc", 2, 990), ("ash", 2, 990), ("Last", 1, 990))
    assert found == [(1, "ash"), (1, "Zinc"), (3, "Last")]
