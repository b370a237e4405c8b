import pytest

from gangs.actions.founding import finish_founding
from gangs.models import Event, Gang
from gangs.rules.problems import Impossible, Refused
from tests.cast import Player


@pytest.mark.parametrize(
    ("ruleset", "budget", "credits"),
    [("underhive", None, 1500), ("gang-war", None, 1000), ("gang-war", 0, 0)],
)
def test_a_new_gang_has_its_budget_and_one_of_reputation_and_turf(owner, ruleset, budget, credits):
    gang = Player(owner, ruleset=ruleset, budget=budget).gang
    assert (gang.credits, gang.wealth, gang.rating) == (credits, credits, 0)
    assert (gang.reputation, gang.turf_size, gang.founding, gang.shared) == (1, 1, True, False)


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"ruleset": "chess"}, "no ruleset called “chess”"),
        ({"house": "Golliath"}, "Did you mean Goliath"),
        ({"house": "orlock", "ruleset": "underhive"}, "no Underhive House called “orlock”"),
        ({"name": "  "}, "needs a name"),
        ({"name": "x" * 61}, "at most 60 characters"),
        ({"budget": -1}, "Budget.*greater than or equal to 0"),
        ({"budget": 10**20}, "Budget.*less than"),
    ],
)
def test_bad_input_founds_nothing(owner, asked, cause):
    with pytest.raises(Impossible, match=cause):
        Player(owner, **asked)
    assert not Gang.objects.exists()
    assert not Event.objects.exists()


@pytest.mark.parametrize(
    ("ruleset", "credits", "said"),
    [("gang-war", 675, "675 credits banked"), ("underhive", 0, "forfeited 1,175 unspent credits")],
)
def test_finishing_banks_or_forfeits_the_rest(owner, ruleset, credits, said):
    player = Player(owner, ruleset=ruleset)
    player.hire("leader", "Brakk", skill="true-grit")
    for name in ("Dreg", "Tusk", "Gorm"):
        player.hire("ganger", name)
    assert said in player.do(finish_founding).text
    assert (player.gang.credits, player.gang.rating, player.gang.founding) == (credits, 325, False)


def test_the_checklist_must_be_done_first(new, refused):
    new.hire("champion", "Hask")
    with refused(new, Refused, "needs a Leader.*hire 1 more.*Hask needs a starting skill"):
        new.do(finish_founding)


def test_a_debt_is_not_called_banked(new):
    new.arrange(credits=-20)
    event = new.do(finish_founding, override="Agreed")
    assert (event.text, new.gang.credits) == ("Finished the founding, 20 credits in debt.", -20)


def test_a_founding_finishes_once(dogs, refused):
    with refused(dogs, Impossible, "has finished its founding"):
        dogs.do(finish_founding)
