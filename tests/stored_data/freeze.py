"""`python -m tests.stored_data.freeze` adds whatever is new to the frozen shapes."""

import os

import django

if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
    django.setup()
    from tests.stored_data import shapes

    for name, (number, now) in shapes.current().items():
        shapes.freeze(name, number, now)
