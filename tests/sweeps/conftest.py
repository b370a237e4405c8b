import pytest

from tests.permissions.world import world

__all__ = ["world"]


@pytest.fixture(autouse=True)
def _no_copies_of_contexts(monkeypatch):
    """The test client copies the context of every template, which nothing here reads."""
    monkeypatch.setattr("django.test.client.store_rendered_templates", lambda *_, **__: None)
