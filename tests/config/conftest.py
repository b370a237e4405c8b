import pytest

from tests.config.launcher import Launcher


@pytest.fixture
def turfbook(tmp_path):
    launcher = Launcher(tmp_path)
    yield launcher
    launcher.clean_up()
