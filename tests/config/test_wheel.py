import subprocess
import sys
import zipfile

from tests.config.launcher import ROOT


def files_under(folder):
    return {
        path.relative_to(ROOT).as_posix()
        for path in (ROOT / folder).rglob("*")
        if path.is_file() and "__pycache__" not in path.parts and not path.name.startswith(".")
    }


def test_the_wheel_holds_every_file_and_serves_the_site(turfbook, tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    turfbook.source = tmp_path / "installed"
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        packed = set(wheel.namelist())
        wheel.extractall(turfbook.source)

    code = set().union(*map(files_under, ["armoury", "campaigns", "config", "gangs"]))
    assets = {f"config/{name}" for name in files_under("static") | files_under("templates")}
    assert (code | assets) - packed == set()

    turfbook.use_sqlite()
    server = turfbook.serve()
    assert server.request("/sign-in/")[0] == 200
    assert server.request(f"/{min(files_under('static'))}")[0] == 200
