import pytest

from armoury.schema.scenarios import Battles, Deed, Question, Reward, Scenario
from armoury.validation import scenario_checks


@pytest.mark.parametrize(
    ("parts", "fault"),
    [
        ({"rewards": (Reward(reason="Won", credits="lots"),)}, "Won: “lots” is not dice"),
        ({"rewards": (Reward(reason="Won", per="enemy-loot"),)}, "no fact “enemy-loot”"),
        ({"questions": (Question(key="won", name="Won?"),)}, "“won” is already a fact"),
        ({"deeds": (Deed(key="dig", name="Dug", xp=1, most=0),)}, "dig: most must be from 1"),
    ],
)
def test_a_fault_names_its_entry(parts, fault):
    [found] = scenario_checks.faults(Battles(), [Scenario(key="heist", name="Heist", **parts)])
    assert found.startswith("scenarios > heist")
    assert fault in found
