import pytest

from gangs.actions.details import describe_gang
from gangs.rules.problems import Impossible

DETAILS = {"name": "Псы", "colour": "#123abc", "story": "Born in slag.", "shared": True}


def test_the_details_are_saved_and_the_event_says_which_changed(new):
    new.do(describe_gang, **DETAILS)
    assert {field: getattr(new.gang, field) for field in DETAILS} == DETAILS
    event = new.do(describe_gang, **DETAILS | {"name": "Rats", "shared": False})
    assert event.text == "Renamed Псы to Rats and made the gang private."


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"name": " "}, "needs a name"),
        ({"name": "x" * 61}, "at most 60 characters"),
        ({"colour": "red"}, "“red” is not a colour"),
    ],
)
def test_bad_details_change_nothing(new, refused, asked, cause):
    with refused(new, Impossible, cause):
        new.do(describe_gang, **DETAILS | asked)
