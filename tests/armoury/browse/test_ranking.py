import pytest

from armoury.browse import equipment, ranking
from armoury.schema.equipment import Item, Profile
from armoury.store import shipped

RULES = shipped.load("gang-war")
COLUMNS = {column.key: column for column in RULES.columns}


def sorted_values(column, values, sort):
    profiles = (Profile(name=value, values={column: value}) for value in values)
    items = [Item(key="gun", name=p.name, kind="weapon", profiles=(p,)) for p in profiles]
    weapons = [equipment.describe(RULES, item) for item in items]
    return [weapon.name for weapon in ranking.ordered(weapons, RULES.columns, sort)]


@pytest.mark.parametrize(
    ("column", "best_first"),
    [
        ("strength", ["10", "4", "S+2", "S", "-"]),
        ("ap", ["-3", "-1", "-"]),
        ("acc_short", ["+2", "-", "-1"]),
        ("ammo", ["2+", "6+", "-"]),
        ("long", ['24"', '9"', "T"]),
        ("damage", ["4/5", "4/4", "3/6"]),
    ],
)
def test_a_column_sorts_by_what_is_better(column, best_first):
    assert sorted_values(column, best_first[::-1], f"by-{column}") == best_first


def test_no_value_stays_last_in_reverse():
    assert sorted_values("ammo", ["-", "2+", "6+"], "-by-ammo") == ["6+", "2+", "-"]


@pytest.mark.parametrize(
    ("column", "values", "best"),
    [
        ("ap", ["-", "-1"], [False, True]),
        ("damage", ["2", "1", "2"], [True, False, True]),
        ("damage", ["1", "1"], [False, False]),
        ("strength", ["4", "S+1"], [False, False]),
    ],
)
def test_a_value_is_best_only_if_it_beats_another(column, values, best):
    assert [cell.best for cell in ranking.compared(COLUMNS[column], values)] == best
