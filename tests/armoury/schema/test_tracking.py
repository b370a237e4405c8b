import msgspec
import pytest

from armoury.store import shipped
from armoury.store.extending import extend
from armoury.validation.ruleset import BadRuleset, build


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"ammo": {"bottomless": {"reload": "free"}}}, "ammo: there is no trait “bottomless”"),
        ({"bottle": {"skills": {"grit": -1}}}, "bottle: there is no skill “grit”"),
        ({"actions": [{"key": "aim", "item": "tripod"}]}, "aim: there is no item “tripod”"),
        ({"statuses": [{"key": "fled", "remove": True}]}, "there is no status “fled”"),
        ({"toughness": "Grit"}, "there is no characteristic “Grit”"),
        ({"dice": ["six"]}, "“six” is not dice"),
    ],
)
def test_tracking_rules_must_refer_to_what_the_ruleset_has(change, fault):
    parent = msgspec.json.decode(msgspec.json.encode(shipped.load("underhive")))
    with pytest.raises(BadRuleset, match=fault):
        build(extend(parent, {"tracking": change}))
