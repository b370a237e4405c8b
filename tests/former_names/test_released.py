"""A program written against a release keeps working."""

import inspect
import subprocess
import sys
from importlib import import_module
from operator import attrgetter
from pathlib import Path

import pytest

from armoury.common.former_names import MOVED
from tests.former_names import released

ROOT = Path(__file__).parents[2]


def find(name):
    module, _, attribute = name.partition(":")
    return attrgetter(attribute)(import_module(module)) if attribute else import_module(module)


def accepts(thing, arguments):
    """Whether every call that fitted `arguments` fits `thing`, and means the same."""
    before = inspect.signature(eval(f"lambda {arguments[1:-1].replace('=', '=0')}: 0")).parameters
    now = inspect.signature(thing)
    named = [p for p in before.values() if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)]
    in_order = [p.name for p in named if p.kind is not p.KEYWORD_ONLY]
    try:
        for given in (named, [p for p in named if p.default is p.empty]):
            unnamed = [p for p in given if p.kind is p.POSITIONAL_ONLY]
            now.bind(*unnamed, **{p.name: p for p in given if p not in unnamed})
        placed = now.bind_partial(*in_order).arguments
    except TypeError:
        return False
    return list(placed) == in_order


def fault(name, arguments):
    try:
        thing = find(name)
    except (ImportError, AttributeError):
        return f"{name} is gone: add a line to armoury/common/former_names.txt"
    if arguments and not accepts(thing, arguments):
        return f"{name} took {arguments}, and now takes {released.arguments(thing)}"
    return None


def test_every_released_name_imports_and_takes_its_arguments():
    assert [found for each in released.read().items() if (found := fault(*each))] == []


@pytest.mark.parametrize(
    ("now", "fits"),
    [
        (lambda gang, cost=0, *, note="", extra=1: 0, True),
        (lambda gang, cost=0, *, note="", extra: 0, False),
        (lambda gang, cost, *, note="": 0, False),
        (lambda gang, price=0, *, note="": 0, False),
        (lambda gang, extra=1, cost=0, *, note="": 0, False),
        (lambda gang, *, cost=0, note="": 0, False),
    ],
)
def test_only_a_new_optional_argument_is_no_break(now, fits):
    assert accepts(now, "(gang, cost=, *, note=)") is fits


def test_a_former_name_is_the_same_object_as_its_new_one():
    for old, new in MOVED.items():
        before, now = find(old), find(new)
        if ":" not in old and before.__name__ == old:  # Its name now belongs to a package.
            names = [n.partition(":")[2] for n in released.read() if n.startswith(f"{old}:")]
            kept = [n for n in names if n in vars(now)]
            assert all(getattr(before, n) is getattr(now, n) for n in kept), old
        else:
            assert before is now, old


@pytest.mark.parametrize(
    "script",
    [
        "import campaigns.rules.labour; campaigns.rules.labour.Takings",
        "from campaigns.rules import downtime, income; income.per_turf",
        "from campaigns.rules.income import per_turf",
        "from gangs.rules import advancement; advancement.options",
        "from armoury.schema import Ruleset",
    ],
)
def test_a_script_needs_no_set_up_and_no_django_for_the_rules(script):
    script += "; import sys; assert 'django' not in sys.modules"
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)
