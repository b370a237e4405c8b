import msgspec
import pytest

from armoury import traits
from armoury.schema.equipment import Trait
from armoury.store import shipped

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


@pytest.mark.parametrize(
    ("game", "written", "key", "says"),
    [
        ("kill-team-2021", "AP1", "ap", "Defence is 1 lower"),
        ("kill-team-2021", "mw3", "mw", "takes 3 in mortal wounds"),
        ("kill-team-2021", "P1", "p", "gains AP1"),
        ("kill-team-2021", "lethal 5", "lethal", "beats 5+"),
        ("kill-team-2021", "“Lethal 5+”", "lethal", "beats 5+"),
        ("kill-team-2021", "Rng ⬟", "rng", 'within 6"'),
        ("kill-team-2021", "Range 6 inches", "rng", 'within 6"'),
        ("kill-team-2021", "Splash D3", "splash", "deals D3"),
        ("kill-team-homebrew", "Devastating 3", "devastating", "deals 3 damage"),
        ("kill-team-homebrew", '1" Devastating 2', "devastating", 'else within 1" of them'),
        ("kill-team-homebrew", "1’’ DEVASTATING 2", "devastating", "deals 2 damage"),
        ("kill-team-homebrew", "Piercing Crits 1", "piercing", "critical success, the defender's"),
        ("kill-team-homebrew", "piercing crit (2)", "piercing", "shrinks by 2"),
        ("kill-team-homebrew", "Heavy (Dash only)", "heavy", "only allowed move is Dash,"),
        ("kill-team-homebrew", "Ammo ∞", "ammo", "keep no count"),
        ("kill-team-homebrew", "Ammo 3", "ammo", "number 3,"),
        ("kill-team-homebrew", "lethal sv+", "lethal", "beats the defender's Save"),
        ("kill-team-homebrew", "Deflect (melee) 1", "deflect", "A melee weapon"),
        ("kill-team-homebrew", "Seek Light", "seek", "Cover from Light terrain"),
        ("skirmishcorps", "Cloud (3)", "cloud", 'radius of 3"'),
        ("skirmishcorps", "emp blast (1.5″)", "emp-blast", 'radius of 1.5"'),
        ("skirmishcorps", "Toxic (2)", "toxic", "never define it"),
    ],
)
def test_each_games_lines_are_understood_as_typed(game, written, key, says):
    use = traits.read(shipped.load(game), written)
    assert (use.trait.key, says in use.text) == (key, True)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Letal 5+", "Lethal 5+"),
        ('1" Devestating 2', '1" Devastating 2'),
        ("Peircing Crits 1", "Piercing Crits 1"),
        ("Heavy (Dash onyl)", "Heavy"),
        ("Xyzzy", ""),
    ],
)
def test_an_unknown_trait_says_what_was_probably_meant(written, meant):
    use = traits.read(shipped.load("kill-team-homebrew"), written)
    assert (use.trait, use.suggestion) == (None, meant)
