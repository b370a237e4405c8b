"""A released shape may only grow. docs/developers/changing-stored-data.md says what to do."""

from typing import Literal

import msgspec
import pytest

from tests.stored_data import shapes

CURRENT = shapes.current()


@pytest.mark.parametrize("name", CURRENT)
def test_what_was_stored_under_this_number_still_means_the_same(name):
    number, now = CURRENT[name]
    assert list(shapes.breaches(shapes.frozen(name, number), now)) == []


@pytest.mark.parametrize("name", CURRENT)
def test_every_frozen_number_but_the_last_has_its_step(name):
    kept = {path.name for path in shapes.FROZEN.glob(f"{name}-*")}
    assert kept == {f"{name}-{number + 1}.json" for number in range(CURRENT[name][0])}


def shape(**changed):
    fields = {"name": (str,), "rank": (Literal["a", "b"], "a"), "percent": (int, 50)} | changed
    stated = [(name, *field) for name, field in fields.items() if field]
    row = msgspec.defstruct("Row", stated, kw_only=True)
    return shapes.describe(msgspec.defstruct("Document", [("rows", tuple[row, ...], ())]))


@pytest.mark.parametrize(
    ("changed", "faults"),
    [
        ({"percent": (int, 100)}, ["rows.*.percent had the default 50, and now has 100"]),
        ({"percent": (int,)}, ["rows.*.percent had the default 50, and now has (required)"]),
        ({"percent": None}, ["rows.*.percent is gone"]),
        ({"name": (int,)}, ["rows.*.name no longer accepts str"]),
        ({"rank": (Literal["a"], "a")}, ["rows.*.rank no longer accepts str=b"]),
        ({"cost": (int,)}, ["rows.*.cost is new, and has no default"]),
        ({"cost": (int, 0), "rank": (str, "a"), "name": (str | None, None)}, []),
    ],
)
def test_growth_is_told_from_a_breach(changed, faults):
    assert list(shapes.breaches(shape(), shape(**changed))) == faults
