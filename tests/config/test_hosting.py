"""The hosted configuration, and that the docs, the Dockerfile and the code agree."""

import json
import re
import secrets
import subprocess
import sys
import tomllib

from config.cli import _parser
from tests.config.launcher import HOSTED, ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
PACKAGED = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["only-include"]
LOAD_AND_CHECK = """
import sys, config.wsgi, django.core.management as management
management.call_command("check", "--deploy", "--fail-level", "WARNING")
print(*sys.modules)
"""


def variables(*paths):
    return {name for path in paths for name in re.findall(r"TURFBOOK_[A-Z_]+", path.read_text())}


def test_the_docs_list_every_variable_and_no_other():
    read = variables(*(path for folder in PACKAGED for path in (ROOT / folder).rglob("*.py")))
    pages = list((ROOT / "docs" / "hosting").glob("*.md"))
    rows = re.findall(r"^\| (`.*?) \|", "".join(page.read_text() for page in pages), re.MULTILINE)
    assert read == set(re.findall(r"TURFBOOK_[A-Z_]+", " ".join(rows)))
    assert variables(*pages, ROOT / "Dockerfile", ROOT / "compose.yaml") <= read


def test_the_image_has_what_the_wheel_needs_and_probes_the_port_that_it_serves():
    recipe = (ROOT / "Dockerfile").read_text()
    copies = re.findall(r"^COPY (?!--)(.*) \S+$", recipe, re.MULTILINE)
    copied = set(" ".join(copies).split())
    assert copied == {*PACKAGED, "pyproject.toml", "constraints.txt", PROJECT["project"]["readme"]}
    let_in = re.findall(r"^!(.*)$", (ROOT / ".dockerignore").read_text(), re.MULTILINE)
    assert set(let_in) == copied
    assert re.search(r'"\.\[(\w+)\]"', recipe)[1] in PROJECT["project"]["optional-dependencies"]

    program, *arguments = json.loads(re.search(r"^CMD (.*)$", recipe, re.MULTILINE)[1])
    assert program in PROJECT["project"]["scripts"]
    port = _parser(only_site=True).parse_args(arguments).port
    assert f":{port}/healthz" in recipe
    assert f"127.0.0.1:8000:{port}\n" in (ROOT / "compose.yaml").read_text()


def test_the_hosted_application_passes_the_deployment_check_and_loads_lightly(turfbook):
    key = secrets.token_hex(32)
    turfbook.environment |= HOSTED | {"DATABASE_URL": "sqlite://", "TURFBOOK_SECRET_KEY": key}
    command = [sys.executable, "-c", LOAD_AND_CHECK]
    check = subprocess.run(command, capture_output=True, timeout=120, **turfbook.popen_options())
    assert "no issues (0 silenced)" in check.stdout, check.stderr
    assert not {"fontTools", "networkx", "openpyxl", "pypdf"} & set(check.stdout.split())


def test_an_https_address_without_a_proxy_gets_one_line(turfbook):
    turfbook.environment["TURFBOOK_URL"] = HOSTED["TURFBOOK_URL"]
    assert "TURFBOOK_PROXIES" in turfbook.refusal("--port", "0")


def test_a_short_key_gets_one_line_that_does_not_repeat_it(turfbook, tmp_path):
    turfbook.environment["DATABASE_URL"] = f"sqlite:///{tmp_path}/site.sqlite3"
    turfbook.environment["TURFBOOK_SECRET_KEY"] = "hunter2"
    said = turfbook.refusal("--port", "0")
    assert ("TURFBOOK_SECRET_KEY" in said, "hunter2" in said) == (True, False)
