"""Keeps a large library that few requests need out of every start, and out of memory."""

from importlib import import_module
from typing import Any


class LazyModule:
    """Imports on first use. Python 3.11's own LazyLoader is not safe among threads."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, attribute: str) -> Any:
        return getattr(import_module(self._name), attribute)
