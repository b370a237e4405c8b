"""Released, and no longer used here. Only `former_names.txt` leads to it."""

from importlib import import_module
from typing import Any

from armoury.editor.outline import Ask


class LazyModule:
    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, attribute: str) -> Any:
        return getattr(import_module(self._name), attribute)


def step(path: str, label: str, help: str = "") -> Ask:
    return Ask(path, label, help, least=-10, most=10)


def statline(path: str, label: str, help: str, least: int = 0) -> Ask:
    return Ask(path, label, help, "characteristic", "cells", least=least, most=99)
