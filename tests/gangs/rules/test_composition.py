from dataclasses import replace

import pytest

from gangs.rules import composition
from tests.gangs.rules.states import codes, fighter, gang, learned, raised

CHAOS = {
    "L": "cult-demagogue",
    "C": "cult-disciple",
    "W": "cult-witch",
    "G": "helot-cultist",
    "S": "chaos-spawn",
}
GENESTEALERS = {
    "L": "genestealer-cult-adept",
    "A": "genestealer-cult-alpha",
    "B": "aberrant",
    "G": "neophyte-hybrid",
}
TYPES = {
    "goliath": {"L": "leader", "C": "champion", "G": "ganger", "J": "juve"},
    "chaos-cult": CHAOS,
    "genestealer-cult": GENESTEALERS,
}


def roster(letters, house="goliath", **fields):
    return gang(*(TYPES[house][letter] for letter in letters), house=house, **fields)


@pytest.mark.parametrize(
    ("ruleset", "house", "letters", "wrong"),
    [
        ("underhive", "goliath", "LGGG", []),
        ("underhive", "goliath", "LCCGGG", []),
        ("underhive", "goliath", "LGG", ["too-few-gangers"]),
        ("underhive", "goliath", "GGG", ["leader-count"]),
        ("underhive", "goliath", "LLGGG", ["leader-count"]),
        ("underhive", "goliath", "LCCCGGG", ["too-many-champions"]),
        ("gang-war", "goliath", "LG", []),
        ("gang-war", "goliath", "L", ["too-few-gangers"]),
        ("gang-war", "goliath", "LCCJGGGG", []),
        ("gang-war", "goliath", "LCCJGGG", ["too-few-gangers"]),
        ("gang-war", "goliath", "LCCCGGGG", ["too-many-champions"]),
        ("gang-war", "goliath", "LLGG", ["leader-count"]),
        ("gang-war", "chaos-cult", "LGSS", []),
        ("gang-war", "chaos-cult", "LS", ["too-few-gangers"]),
        ("gang-war", "chaos-cult", "LWCGGG", []),
        ("gang-war", "chaos-cult", "LWWGGG", ["too-many-champions"]),
        ("gang-war", "genestealer-cult", "AG", []),
        ("gang-war", "genestealer-cult", "LAGG", ["leader-count"]),
        ("gang-war", "genestealer-cult", "LBG", ["too-few-gangers"]),
        ("gang-war", "genestealer-cult", "LBGG", []),
    ],
)
def test_who_a_gang_must_and_may_have(ruleset, house, letters, wrong):
    assert codes(composition.problems(roster(letters, house, ruleset=ruleset))) == wrong


@pytest.mark.parametrize(
    ("ruleset", "reputation", "allowed"),
    [("gang-war", 9, 2), ("gang-war", 10, 3), ("gang-war", 29, 4), ("underhive", 30, 2)],
)
def test_reputation_allows_more_champions(ruleset, reputation, allowed):
    assert composition.champions_allowed(gang(ruleset=ruleset, reputation=reputation)) == allowed


@pytest.mark.parametrize(
    ("fields", "wrong"),
    [
        ({"rank": "specialist"}, []),
        ({"status": "captured"}, []),
        ({"recovery": "next-battle"}, []),
        ({"rank": "champion"}, ["too-few-gangers"]),
        ({"status": "dead"}, ["too-few-gangers"]),
    ],
)
def test_who_still_counts_as_a_ganger(fields, wrong):
    led = roster("L")
    both = replace(led, fighters=(*led.fighters, fighter(led, "ganger", **fields)))
    assert codes(composition.problems(both)) == wrong


@pytest.mark.parametrize(
    ("letters", "founding", "newcomer", "refused"),
    [
        ("", True, "champion", []),
        ("L", True, "leader", ["leader-count"]),
        ("LCC", True, "champion", ["too-many-champions"]),
        ("LG", True, "juve", []),
        ("LG", False, "juve", ["too-few-gangers"]),
        ("LGG", False, "juve", []),
        ("CCCJ", False, "ganger", []),
    ],
)
def test_a_hire_is_refused_only_for_what_it_makes_worse(letters, founding, newcomer, refused):
    state = roster(letters, founding=founding)
    assert codes(composition.refusals(state, fighter(state, newcomer))) == refused


@pytest.mark.parametrize(
    ("heir", "other"),
    [
        (("champion", {}), ("ganger", {"rank": "specialist", "profile": {"Ld": 3}})),
        (("ganger", {"rank": "specialist"}), ("juve", {"profile": {"Ld": 3}})),
        (("juve", {"profile": {"Ld": 7}}), ("ganger", {"advances": raised("S", "T")})),
        (("ganger", {"advances": raised("S")}), ("ganger", {})),
        (
            ("champion", {"advances": learned("hurl", origin="starting") + raised("S", "T")}),
            ("ganger", {"rank": "champion", "advances": raised("Ld", "Ld")}),
        ),
    ],
)
def test_a_successor_is_found_by_rank_then_leadership_then_advancements(heir, other):
    first, second = (fighter(gang(), kind, **fields) for kind, fields in (heir, other))
    assert composition.successors(gang(fighters=(second, first))) == [first]


def test_a_tie_for_the_succession_is_left_to_the_player():
    assert len(composition.successors(roster("CCG"))) == 2
    assert composition.successors(roster("LCG")) == []


def test_neither_a_witch_nor_a_spawn_ever_leads():
    heirs = composition.successors(roster("WSG", "chaos-cult"))
    assert [heir.type.key for heir in heirs] == ["helot-cultist"]
