import os
import shutil

import psycopg
import pytest

from config.database.binaries import find_postgresql
from config.database.cluster import Cluster
from config.database.sharing import shared
from config.errors import StartError

pytestmark = pytest.mark.postgresql


@pytest.fixture
def cluster(tmp_path):
    cluster = Cluster(tmp_path / "postgresql", find_postgresql(), durable=False)
    cluster.create()
    return cluster


def ask(url, query):
    with psycopg.connect(url) as connection:
        return connection.execute(query).fetchone()[0]


def test_it_starts_though_its_old_process_id_was_reused_and_folds_cyrillic(cluster):
    (cluster.folder / "postmaster.pid").write_text(f"{os.getpid()}\n")
    with shared(cluster) as url:
        assert ask(url, "SELECT lower('УЛЕЙ')") == "улей"
        assert ask(url, "SHOW listen_addresses") == ""


def test_a_copy_of_a_running_cluster_is_not_taken_for_it(cluster, tmp_path):
    copy = Cluster(tmp_path / "copy" / "postgresql", cluster.binaries, durable=False)
    with shared(cluster) as url:
        shutil.copytree(cluster.folder, copy.folder, ignore=shutil.ignore_patterns(".s.*"))
        with shared(copy) as copy_url:
            started = "SELECT pg_postmaster_start_time()"
            assert ask(copy_url, started) > ask(url, started)
        assert cluster.is_running()


def test_a_failure_to_start_quotes_postgresql(cluster):
    with (cluster.folder / "postgresql.conf").open("a") as settings:
        settings.write("no_such_setting = 1\n")
    with pytest.raises(StartError, match=r"did not start.*contains errors"), shared(cluster):
        pass
