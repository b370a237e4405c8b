import json
from pathlib import Path

import pytest

from armoury.files.ruleset_file import Contents, read, write
from armoury.store import shipped
from armoury.validation.ruleset import BadRuleset

KEPT = Path(__file__).with_name("version-1.json")


def file(**changes):
    whole = json.loads(KEPT.read_bytes())
    whole["ruleset"] |= changes
    return json.dumps(whole).encode()


@pytest.mark.parametrize("key", shipped.keys())
def test_a_ruleset_comes_back_identical(key):
    contents = Contents(shipped.load(key), "0123456789abcdef")
    assert read(write(contents)) == contents


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_of_the_first_version_opens_however_it_was_saved(encoding):
    ruleset = read(KEPT.read_text("utf-8").encode(encoding)).ruleset
    assert (ruleset.name, ruleset.house["rats"].prices) == ("Zoë’s Sump", {"pike": 15})


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"Name,Cost", "That is not a ruleset file"),
        (b'{"name": "Slag Dogs"}', "That is not a ruleset file"),
        (b'{"format": "turfbook-ruleset", "version": 2}', "version: this Turfbook reads version 1"),
        (b'{"format":\n "turfbook', "Line 2, column 2: Unterminated string"),
        (b'{"key": "axe", "slots": 1, "slots": 2}', "axe sets “slots” twice."),
        (b'{"a":' + b"[" * 20 + b"]" * 20 + b"}", "The file is nested more than the limit of 16"),
        (b'{"a":' + b"[" * 200_000, "The file is nested more"),
        (b" " * 5_300_000, "The file is larger than the limit of 5 MB"),
        (file(name="\ud800"), "The file holds “\\ud800”"),
        (
            file(budget=7).replace(b": 7", b": " + b"7" * 9000),
            "ruleset: budget is beyond the limit",
        ),
        (file(budget=float("nan")), "budget: Expected `int`"),
        (file(items=[]), "houses > rats: there is no item “pike”."),
        (file(extends="sump"), "extends: “sump” extends itself"),
    ],
    ids=range(13),
)
def test_a_broken_file_says_where_and_why(data, message):
    with pytest.raises(BadRuleset) as caught:
        read(data)
    assert str(caught.value).startswith(message)
