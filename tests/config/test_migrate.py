import subprocess
import sys

import pytest

DIE_BEFORE_RECORDING = """
import os, config.cli
from django.db.migrations.executor import MigrationExecutor as Executor

real = Executor.record_migration
Executor.record_migration = lambda self, m: os._exit(9) if m.app_label == "auth" else real(self, m)
config.cli.main(["--port", "0"])
"""


@pytest.mark.parametrize(
    "engine", ["sqlite", pytest.param("postgresql", marks=pytest.mark.postgresql)]
)
def test_it_starts_after_being_killed_half_way_through_a_migration(turfbook, engine):
    if engine == "sqlite":
        turfbook.use_sqlite()
    command = [sys.executable, "-c", DIE_BEFORE_RECORDING]
    assert subprocess.run(command, timeout=120, **turfbook.popen_options()).returncode == 9
    assert turfbook.serve().health() == {"status": "ok", "database": engine}
