import pytest

from gangs.cards import Stat
from gangs.models import Gang
from gangs.templatetags.turfbook import cached_include


def test_a_piece_follows_its_values_and_keeps_text_as_text():
    drawn = [
        cached_include("gangs/_statline.html", stats=(Stat("M", "", v),)) for v in ("4", "<5>", "4")
    ]
    assert ["<td>4</td>" in html for html in drawn] == [True, False, True]
    assert "<td>&lt;5&gt;</td>" in drawn[1]


def test_a_piece_refuses_a_model_which_could_change_unnoticed():
    with pytest.raises(TypeError, match="was given a model"):
        cached_include("gangs/_statline.html", stats=Gang())
