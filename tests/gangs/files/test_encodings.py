import io
import json
import zipfile

import pytest

from armoury.files import bulk, ruleset_file
from armoury.files.cells import Broken
from armoury.store import shipped
from armoury.store.catalogue import RulesetChoice
from armoury.validation.ruleset import BadRuleset
from config.cli import main
from gangs.files.gang_list import Unreadable
from gangs.files.reader import read_list
from gangs.selectors.import_preview import preview

GANG_WAR = shipped.load("gang-war")
OFFERED = [RulesetChoice("gang-war", "", 1, GANG_WAR)]
FOREIGN = [("Łukasz", "Windows-1250"), ("Борис", "Windows-1251"), ("Νίκος", "Windows-1253")]


def cells(name):
    return f"Gang,Ruleset,House,Name,Type\n{name},gang-war,Goliath,{name},Ganger\n"


@pytest.mark.parametrize(("name", "encoding"), FOREIGN)
def test_the_commands_name_the_encoding_taken_and_accept_another(name, encoding, tmp_path, capsys):
    file = tmp_path / "gang.csv"
    file.write_bytes(cells(name).encode(encoding))
    for command in (["check"], ["cards", "-o", str(tmp_path / "cards.pdf")]):
        main([*command, str(file)])
        assert "not Unicode, and was read as Windows-125" in capsys.readouterr().err
    main(["check", str(file), "--json", "--encoding", encoding])
    assert json.loads(capsys.readouterr().out)["fighters"][0]["name"] == name


@pytest.mark.parametrize("encoding", ["klingon", "hex"])
def test_an_unknown_encoding_is_refused_by_name(encoding, capsys):
    with pytest.raises(SystemExit):
        main(["check", "gang.csv", "--encoding", encoding])
    assert f"no encoding called '{encoding}'" in capsys.readouterr().err


@pytest.mark.parametrize("data", [cells("Łukasz").encode(), cells("Al").encode("cp1252")])
def test_unicode_and_plain_letters_raise_no_doubt(data):
    notes = []
    read_list(data, tell=notes.append)
    assert notes == []


@pytest.mark.parametrize(("name", "encoding"), FOREIGN)
def test_the_preview_takes_another_encoding_for_the_gangs_name_too(name, encoding):
    data = cells(name).encode(encoding)
    first = preview(data, OFFERED, {}).context
    assert first["source"].encoding.startswith("Windows-125")
    answers = {key: first[key] for key in ("name", "name_in_file")} | {"encoding": encoding}
    second = preview(data, OFFERED, answers)
    assert (second.context["name"], second.gang_list.fighters[0].name) == (name, name)


def test_an_encoding_that_does_not_fit_keeps_the_preview():
    found = preview(cells("Zoë").encode("cp1252"), OFFERED, {"encoding": "UTF-8"})
    assert found.gang_list.fighters[0].name == "Zoë"
    assert "cannot be read as UTF-8" in found.context["notes"][0]


def test_house_rules_name_the_encoding_taken_and_accept_another():
    rows = "Name,Profile,Strength\nŁom,,4\n".encode("cp1250")
    assert bulk.load(GANG_WAR, rows).encoding == "Windows-1252"
    assert bulk.load(GANG_WAR, rows, "Windows-1250").ruleset.items[-1].name == "Łom"
    text = ruleset_file.write(ruleset_file.Contents(GANG_WAR)).decode()
    data = text.replace('"Gang War"', '"Łódź"').encode("cp1250", "ignore")
    assert ruleset_file.read(data).encoding == "Windows-1252"
    assert ruleset_file.read(data, "Windows-1250").ruleset.name == "Łódź"


def zipped(member, text="<a/>"):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(member, text)
    return file.getvalue()


ROS = '<?xml version="1.0"?>\n<roster name="Gang" battleScribeVersion="2.03"></roster>'
MISTAKEN = {
    "a BattleScribe roster": [ROS.encode(), zipped("My gang.ros", ROS)],
    "New Recruit roster": [b'{"roster": {"forces": []}}'],
    "an OpenDocument file": [zipped("content.xml")],
    "a Word document": [zipped("word/document.xml")],
    "a ZIP archive": [zipped("gang.csv")],
    "a PDF": [b"%PDF-1.7\n"],
    "a web page": [b"<!DOCTYPE html><html></html>"],
}


@pytest.mark.parametrize("kind", MISTAKEN)
def test_every_reader_says_what_a_mistaken_file_really_is(kind):
    for data in MISTAKEN[kind]:
        with pytest.raises(Unreadable, match=kind):
            read_list(data)
        with pytest.raises(BadRuleset, match=kind):
            ruleset_file.read(data)
        with pytest.raises(Broken) as broken:
            bulk.load(GANG_WAR, data)
        assert kind in broken.value.faults[0]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'// My gang\n{"fighters": []}', "JSON that opens with a comment"),
        (b'/* My\ngang */ {"fighters": []}', "JSON that opens with a comment"),
        (b'{"fighters": [\n // none yet\n]}', "no comments, and there is one at line 2"),
        (b"Name,Type,Equipment\n", "headings, but no rows"),
        (b'<?xml version="1.0"?><shopping/>', "This is XML. Save"),
        (b'{"format": "turfbook-ruleset", "version": 1}', "a ruleset file, not a gang"),
    ],
)
def test_a_gang_file_is_refused_for_its_real_cause(data, cause):
    with pytest.raises(Unreadable, match=cause):
        read_list(data)


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"", "is empty"), (b"// Ours\n{}", "opens with a comment"), (b'{"fighters": []}', "a gang")],
)
def test_a_ruleset_file_is_refused_for_its_real_cause(data, cause):
    with pytest.raises(BadRuleset, match=cause):
        ruleset_file.read(data)
