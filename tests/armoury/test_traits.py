import msgspec
import pytest

from armoury import shipped, traits
from armoury.schema import Trait

UNDERHIVE = shipped.load("underhive")


@pytest.mark.parametrize(
    ("written", "key", "parameter"),
    [
        ("Melee", "melee", ""),
        ("Rapid Fire (2)", "rapid-fire", "2"),
        (" rapid-fire( 2 ) ", "rapid-fire", "2"),
        ("Rapid Fire 2", "rapid-fire", "2"),
        ('Blast (3")', "blast", '3"'),
        ("Blast (5'')", "blast", '5"'),
        ("BLAST (5”)", "blast", '5"'),
        ("Pulverise", "pulverize", ""),
    ],
)
def test_a_line_gives_its_trait_and_parameter(written, key, parameter):
    use = traits.read(UNDERHIVE, written)
    assert (use.written, use.trait.key, use.parameter) == (written, key, parameter)


def test_the_text_has_the_parameter_filled_in():
    assert 'a 5" Blast marker' in traits.read(UNDERHIVE, 'Blast (5")').text


def test_a_missing_parameter_reads_as_x():
    assert "up to X." in traits.read(UNDERHIVE, "Rapid Fire").text


@pytest.mark.parametrize("written", ["Rending", "Bane (Psyker)", "(2)", ""])
def test_an_unknown_trait_is_kept_as_written(written):
    use = traits.read(UNDERHIVE, written)
    assert (use.written, use.trait, use.text) == (written, None, "")


def test_brackets_can_be_part_of_a_name():
    variant = Trait(key="knockback-melee", name="Knockback (Melee)")
    ruleset = msgspec.structs.replace(UNDERHIVE, traits=(*UNDERHIVE.traits, variant))
    assert traits.read(ruleset, "Knockback (Melee)").trait == variant


def test_each_ruleset_remembers_its_own_readings():
    assert traits.read(UNDERHIVE, "Melee") is traits.read(UNDERHIVE, "Melee")
    assert traits.read(msgspec.structs.replace(UNDERHIVE, traits=()), "Melee").trait is None
