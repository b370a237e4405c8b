import pytest

from armoury.reference import book, search
from armoury.store import shipped


def find(query):
    return search.find(book.topics(shipped.load("gang-war")), query)


@pytest.mark.parametrize(
    ("query", "key"),
    [
        ("cover", "cover"),
        ("FALLING", "falling"),
        ("how do I climb a ladder?", "climbing"),
        ("bottling", "bottling"),
        ("duct", "ductways"),
        ("line of sight", "sight"),
        ("lasting injury", "lasting-injuries"),
        ("coup de grace", "actions"),
        ("melta trap", "trap-kinds"),
        ("spore cave", "territories"),
        ("true grit", "skills"),
    ],
)
def test_the_likeliest_answer_comes_first(query, key):
    assert find(query)[0].key == key


def test_a_long_list_shows_only_the_terms_that_match():
    assert [name for name, _ in find("scattershot")[0].tables[0].rows] == ["Scattershot"]


def test_a_dice_table_is_never_cut_short():
    assert len(find("hobbled")[0].tables[0].rows) == 12


@pytest.mark.parametrize("query", ["cover zebra", "(.*", "", "\x00"])
def test_every_word_must_be_found(query):
    assert find(query) == []
