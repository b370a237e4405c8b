"""Finds the outside programs that some tests need."""

import os
import shutil
from functools import cache

CHROMIUM_NAMES = (
    "chromium-headless-shell",  # The same engine, without the cost of a window's own controls.
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)


@cache
def find_chromium():
    names = [os.environ["CHROMIUM"]] if os.environ.get("CHROMIUM") else CHROMIUM_NAMES
    return next(filter(None, map(shutil.which, names)), None)
