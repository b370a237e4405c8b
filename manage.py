#!/usr/bin/env python
"""Django's management commands, run against the same database as `turfbook serve`."""

import os
import sys

from config.cli import main

if __name__ == "__main__":
    sys.exit(main(["manage", *sys.argv[1:]], os.environ.get("DJANGO_SETTINGS_MODULE")))
