import argparse
import json
import os
import subprocess
import sys
from pathlib import Path

import pdfplumber
import pytest

from gangs.files.commands import add_commands

EXAMPLES = Path(__file__).parent / "examples"
EXPECTED = json.loads((EXAMPLES / "expected.json").read_text())
DOGS = EXAMPLES / "slag-dogs.json"


def run(*argv):
    parser = argparse.ArgumentParser()
    add_commands(parser.add_subparsers())
    args = parser.parse_args(map(str, argv))
    return args.run(args)


@pytest.mark.parametrize(("name", "expected"), EXPECTED.items())
def test_check_gives_each_examples_result(name, expected, capsys):
    assert run("check", EXAMPLES / name, "--json") == (1 if expected.get("problems") else 0)
    result = json.loads(capsys.readouterr().out)
    result["problems"] = sorted({problem["code"] for problem in result["problems"]})
    result["characteristics"] = {
        fighter["name"]: " ".join(fighter["characteristics"].values())
        for fighter in result["fighters"]
        if fighter["name"] in expected.get("characteristics", ())
    }
    assert {key: result[key] for key in expected} == expected


def test_check_explains_itself_to_a_person(capsys):
    assert run("check", EXAMPLES / "illegal.json") == 1
    out = capsys.readouterr().out
    assert "Credits -60 of 1,000" in out
    assert "Old Mott needs a starting skill. [starting-skill]" in out


@pytest.mark.parametrize("name", ["absent.json", "."])
def test_a_file_that_cannot_be_opened_exits_with_2(name, tmp_path, capsys):
    assert run("check", tmp_path / name, "--json") == 2
    out, err = capsys.readouterr()
    assert not out
    assert "Cannot read the file" in err


def test_cards_prints_an_illegal_gang_and_says_so(tmp_path, capsys):
    assert run("cards", EXAMPLES / "illegal.json", "-o", tmp_path / "out.pdf") == 0
    assert "The gang has 6 problems" in capsys.readouterr().err
    with pdfplumber.open(tmp_path / "out.pdf") as pdf:
        assert "Old Mott" in pdf.pages[0].extract_text()


def test_cards_reports_a_character_that_the_fonts_lack(tmp_path, capsys):
    source = tmp_path / "gang.json"
    source.write_bytes(DOGS.read_bytes().replace(b"Brakk", "Brakk 💀".encode()))
    assert run("cards", source, "-o", tmp_path / "out.pdf") == 0
    assert "U+1F480 SKULL" in capsys.readouterr().err


def test_cards_writes_nothing_for_an_unreadable_file(tmp_path):
    assert run("cards", EXAMPLES / "expected.json", "-o", tmp_path / "out.pdf") == 2
    assert not list(tmp_path.iterdir())


def test_cards_names_an_output_that_it_cannot_write(tmp_path, capsys):
    assert run("cards", DOGS, "-o", tmp_path / "absent" / "out.pdf") == 2
    assert "out.pdf: Cannot write the PDF" in capsys.readouterr().err


def test_cards_never_overwrites_the_gang_list(tmp_path):
    source = tmp_path / "gang.json"
    source.write_bytes(DOGS.read_bytes())
    assert run("cards", source, "-o", source) == 2
    assert source.read_bytes() == DOGS.read_bytes()


def test_the_command_needs_no_data_folder_and_no_unicode_terminal(tmp_path):
    program = "import sys; from config.cli import main; sys.exit(main())"
    done = subprocess.run(
        [sys.executable, "-c", program, "check", EXAMPLES / "violet-static.json"],
        env=os.environ | {"TURFBOOK_DATA": str(tmp_path / "data"), "PYTHONIOENCODING": "ascii"},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert "Rating 875" in done.stdout
    assert not list(tmp_path.iterdir())


def test_cards_takes_the_layout_as_flags(tmp_path):
    flags = ["--paper", "letter", "--size", "compact", "--no-roster", "--no-rules"]
    assert run("cards", DOGS, "-o", tmp_path / "out.pdf", *flags) == 0
    with pdfplumber.open(tmp_path / "out.pdf") as pdf:
        assert [(page.width, page.height) for page in pdf.pages] == [(612, 792)]


def test_cards_refuses_too_many_blank_cards(tmp_path, capsys):
    with pytest.raises(SystemExit):
        run("cards", DOGS, "-o", tmp_path / "out.pdf", "--blank-cards", "49")
    assert "give a number from 0 to 48" in capsys.readouterr().err
