import pytest

from gangs.rules import skills
from tests.gangs.rules.states import RULES, fighter, gang, learned

GOLIATH = (
    "bull-charge bulging-biceps commanding-presence crushing-blow fearsome nerves-of-steel "
    "true-grit unstoppable"
)
ESCHER = "commanding-presence counter-attack disarm dive dodge gunfighter marksman sprint"


@pytest.mark.parametrize(("house", "listed"), [("goliath", GOLIATH), ("escher", ESCHER)])
def test_underhive_starting_skills_come_from_the_house_list(house, listed):
    of = gang("leader", "champion", "ganger", house=house, ruleset="underhive")
    choices = [{s.key for s in skills.starting_choices(of, who)} for who in of.fighters]
    assert choices == [{*listed.split(), "iron-will", "rally"}, set(listed.split()), set()]


@pytest.mark.parametrize(
    ("ruleset", "house", "kind", "skill", "reason"),
    [
        ("gang-war", "goliath", "leader", "mentor", ""),
        ("gang-war", "goliath", "champion", "hurl", ""),
        ("gang-war", "chaos-cult", "cult-witch", "levitation", ""),
        ("gang-war", "goliath", "champion", "mentor", "it is not in one of their Primary sets."),
        ("gang-war", "goliath", "leader", "parry", "it is not in one of their Primary sets."),
        ("gang-war", "goliath", "juve", "berserker", "a Juve has no starting skill."),
        ("gang-war", "genestealer-cult", "aberrant", "hurl", "an Aberrant has no starting skill."),
        ("underhive", "goliath", "champion", "rally", "it is for the Leader only."),
        ("underhive", "goliath", "leader", "hurl", "it is not on the Goliath list."),
    ],
)
def test_a_wrong_starting_skill_says_why(ruleset, house, kind, skill, reason):
    of = gang(house=house, ruleset=ruleset)
    who = fighter(of, kind, advances=learned(skill, origin="starting", rules=of.ruleset))
    reasons = [problem.message.partition(": ")[2] for problem in skills.problems(of, who)]
    assert reasons == ([reason] if reason else [])


@pytest.mark.parametrize(("chosen", "unfinished"), [((), True), (("hurl", "true-grit"), False)])
def test_a_champion_starts_with_exactly_one_skill(chosen, unfinished):
    who = fighter(gang(), "champion", advances=learned(*chosen, origin="starting"))
    [problem] = skills.problems(gang(), who)
    assert (problem.code, problem.unfinished) == ("starting-skill", unfinished)


def test_promotion_brings_no_starting_skill():
    promoted = fighter(gang(), "ganger", rank="champion")
    assert skills.problems(gang(), promoted) == []
    assert skills.starting_refusals(gang(), promoted, RULES.skill["hurl"])
