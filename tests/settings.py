"""The real settings, on a database and a data folder that belong to this test run alone."""

import atexit
import os
import shutil
import tempfile
import uuid

from config.database.url import database_settings
from config.settings import *  # noqa: F403
from config.settings import DATABASE_URL

_scratch = os.path.realpath(tempfile.mkdtemp(prefix="turfbook-tests-"))
atexit.register(shutil.rmtree, _scratch, ignore_errors=True)
os.environ["TURFBOOK_DATA"] = os.path.join(_scratch, "data")

if DATABASE_URL and not DATABASE_URL.startswith("sqlite"):
    _database = database_settings(DATABASE_URL)
    _database["TEST"] = {"NAME": f"test_turfbook_{uuid.uuid4().hex[:12]}"}
else:
    # A file, because an in-memory database would share one connection among the server's threads.
    _database = database_settings("sqlite://:memory:")
    _database["TEST"] = {"NAME": os.path.join(_scratch, "test.sqlite3")}
    _database["OPTIONS"]["init_command"] += ";PRAGMA synchronous=OFF"
# A connection kept open by a server thread would stop the test database from being dropped.
DATABASES = {"default": _database | {"CONN_MAX_AGE": 0}}

os.mkdir(os.environ["TURFBOOK_DATA"])
STATIC_ROOT = os.path.join(os.environ["TURFBOOK_DATA"], "static")
WHITENOISE_AUTOREFRESH = True  # Or each test's client would list every static file.

WSGI_APPLICATION = None  # The real one would tune this process and its connections.
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
