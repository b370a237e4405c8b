"""Each upload with its name, its whole contents, or one value inside it spoiled."""

import csv
import io
import json
import random
from dataclasses import replace
from pathlib import Path

import pytest
from django.urls import reverse

from armoury.common import spreadsheets
from armoury.files import bulk
from armoury.models import HouseRuleset
from tests.armoury.files.test_ruleset_file import KEPT
from tests.permissions.house_rules import drafted
from tests.permissions.rows import OWNER
from tests.permissions.world import _photo
from tests.sweeps.crawling import offered
from tests.sweeps.reading import shape
from tests.sweeps.sending import Request, Sender
from tests.sweeps.values import EXHAUSTIVE, MARKUP, OTHERS, WORST

pytestmark = [pytest.mark.django_db, pytest.mark.postgresql]

GANGS = Path(__file__).parents[1] / "gangs" / "files"
TEXTS = [value for value in (WORST | OTHERS).values() if isinstance(value, str)]
NAMES = [*TEXTS, "../../x.json", "x.xlsx", "."]
IN_JSON = [
    *map(json.dumps, [f"={MARKUP}#panic()", "a\0b", "\ud800", "w" * 100_000, "²", "", None, []]),
    *("9" * 5000, str(2**31), str(-(2**63) - 1), "1e999", "NaN"),
]
IN_CELLS = [*WORST.values(), f"={MARKUP}", "-1", "nan", "1e999", str(2**31), ""]
SHOWING = {
    "gang": ("gang-history", "gang-pdf", "gang-export-csv", "gang-export-xlsx", "api:gang"),
    "house-ruleset": ("ruleset-template",),
}
HOLE = "\ue000"


def holed(node, path=""):
    """Each copy of a JSON document with a hole in place of one value or key."""
    yield path, HOLE
    if isinstance(node, dict):
        for key, inner in node.items():
            for at, copy in holed(inner, f"{path}/{shape(key)}"):
                yield at, node | {key: copy}
        if node:
            yield f"{path} key", node | {HOLE: inner}
    elif isinstance(node, list):
        for index, inner in enumerate(node):
            for at, copy in holed(inner, path + "[]"):
                yield at, [*node[:index], copy, *node[index + 1 :]]


def spoiled_json(data):
    document = json.loads(data)
    document.pop("rules", None)  # A gang's rules are checked as a ruleset file is.
    for at, copy in dict(holed(document)).items():
        text = json.dumps(copy)
        for value in IN_JSON:
            yield f"{value[:12]} at {at}", lambda t=text, v=value: t.replace(json.dumps(HOLE), v)


def spoiled_cells(data):
    rows = list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))[:4]

    def write(line, column, value):
        out, copy = io.StringIO(), [list(row) for row in rows]
        copy[line][column] = value
        csv.writer(out).writerows(copy)
        return out.getvalue()

    for line in (0, 1):
        for column in range(len(rows[line])):
            for value in IN_CELLS:
                yield (
                    f"{value[:12]!r} at {line}, {column}",
                    lambda a=(line, column, value): write(*a),
                )


def uploads(world):
    """Each route's address, its other fields, and a file that it takes."""
    rules = HouseRuleset.objects.get(id=world.names["ruleset_id"]).drafted()
    portrait = reverse("gang-portrait", args=[world.gang.id]), {"fighter_id": world.names["pup"]}
    yield *portrait, "jpeg", "photo.jpg", _photo(OWNER).read()
    yield reverse("ruleset-upload"), {}, "file", KEPT.name, KEPT.read_bytes()
    gangs = ("../exports/version-1.json", "slag-dogs.csv", "yaktribe.json", "veterans.json")
    for name in gangs if EXHAUSTIVE else gangs[:2]:
        yield reverse("gang-import"), {}, "file", name, (GANGS / "examples" / name).read_bytes()
    sheets = [spreadsheets.write_csv(bulk.template(sheet(rules))[:4]) for sheet in bulk.SHEETS]
    for data in (b"Weapon,Price\nLasgun,7", *(sheets if EXHAUSTIVE else ())):
        yield reverse("ruleset-bulk", args=[world.names["ruleset_id"]]), {}, "file", "a.csv", data


def variants(name, data):
    """Notes, each with a name and contents."""
    whole = [(f"named {each[:12]!r}", each, data) for each in NAMES]
    whole += [(f"holding {each[:12]!r}", name, each.encode()) for each in TEXTS]
    whole += [("cut", name, data[: len(data) // 2]), ("nested", name, b'{"a":' * 50_000)]
    whole += [("a broken workbook", "a.xlsx", spreadsheets.write_xlsx({"A": [["a"]]})[:-200])]
    spoil = {".json": spoiled_json, ".csv": spoiled_cells}.get(Path(name).suffix)
    inner = list(spoil(data)) if spoil else []
    if not EXHAUSTIVE:
        dice = random.Random(1)
        whole, inner = dice.sample(whole, 1), dice.sample(inner, min(len(inner), 3))
    yield from whole
    yield from ((note, name, make().encode()) for note, make in inner)


def see_through(sender, request, note):
    """Uploads it, saves its preview, and looks at what that made. True if anything was saved."""
    with sender.trying(request, note) as reply:
        if reply is not None and reply.status_code == 200:
            forms = (form for form in offered(request, reply) if form.method == "POST")
            saving = (f for f in forms if "previewed" in f.body or f.path.endswith("/save/"))
            if request := next(saving, None):
                reply = sender.keep(request, note)
        if reply is None or reply.status_code != 302:
            return False
        page = sender.follow(request, reply, note) if EXHAUSTIVE else None
        if page is not None and "xss" in page.text:
            made = page.resolver_match
            for route in SHOWING[made.view_name]:
                sender.send(Request.to(OWNER, "GET", reverse(route, kwargs=made.kwargs)), note)
        return True


def test_no_spoiled_file_breaks_an_upload(world):
    world = world.given(drafted)
    sender, saved = Sender(world), set()
    for url, data, field, name, contents in uploads(world):
        valid = replace(Request.to(OWNER, "POST", url, data), file={field: (name, contents)})
        if see_through(sender, valid, name):
            saved.add(valid.match.view_name)
        for note, *file in variants(name, contents):
            see_through(sender, replace(valid, file={field: file}), f"{name} {note}")
    sender.finish()
    assert saved == {"gang-portrait", "ruleset-upload", "gang-import", "ruleset-bulk"}
