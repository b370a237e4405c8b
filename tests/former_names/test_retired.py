"""What only released programs still call."""

from importlib import import_module
from types import SimpleNamespace


def test_a_list_is_paged(rf):
    paged = import_module("armoury.paging").paged
    first, second = (paged(rf.get("/"), range(201), page, str) for page in (1, 2))
    assert (len(first["items"]), first["next"]) == (200, "http://testserver/?page=2")
    assert second == {"items": ["200"], "next": None}


def test_a_lazy_module_imports_on_first_use():
    assert import_module("armoury.lazy").LazyModule("math").floor(2.5) == 2


def test_a_page_about_no_ruleset_has_odds():
    has_odds = import_module("gangs.templatetags.turfbook").has_odds
    assert has_odds({"gang": SimpleNamespace()})
