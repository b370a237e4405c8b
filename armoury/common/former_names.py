"""Keeps a released name importable at its old path, from the table in `former_names.txt`.

Each app's `__init__.py` calls `install`, so it works however a script starts. Type checkers do not
see the old paths, which keeps Turfbook's own code on the new ones.
"""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

_LINES = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines()
MOVED = dict(line.split(" -> ") for line in _LINES if line and not line.startswith("#"))

_MODULES = {old.partition(":")[0] for old in MOVED}
_PACKAGES = {name.rsplit(".", up)[0] for name in _MODULES for up in range(1, name.count(".") + 1)}


def install() -> None:
    # First, or a moved package's files would be run a second time under their old names.
    if _FINDER not in sys.meta_path:
        sys.meta_path.insert(0, _FINDER)


class _Finder(MetaPathFinder):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in _MODULES and name not in _PACKAGES:
            return None
        spec = PathFinder.find_spec(name, path)
        # A folder that holds only a stale __pycache__ has no origin. One that is reached through
        # a moved package is not this module's own.
        parent = sys.modules.get(name.rpartition(".")[0])
        if spec and spec.origin and (not parent or name.rpartition(".")[0] == parent.__name__):
            spec.loader = _StillThere(name, spec.origin)
            return spec
        return ModuleSpec(name, _Gone())


class _StillThere(SourceFileLoader):
    """A module that has lost some names, or whose own name now belongs to a package."""

    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        _answer_for(self.name, module)


class _Gone(Loader):
    """Gives the module that it became, or else an empty one to hold its former names."""

    def exec_module(self, module: ModuleType) -> None:
        old = module.__name__
        if old in MOVED:
            module = sys.modules[old] = import_module(MOVED[old])
        _answer_for(old, module)


def _answer_for(old: str, module: ModuleType) -> None:
    """Has `module` look up in the table whatever it lacks of the module that was called `old`."""
    earlier = vars(module).get("__getattr__")
    became = MOVED.get(old, module.__name__)

    def former(name: str) -> Any:
        if new := MOVED.get(f"{old}:{name}"):
            return resolve_name(new)
        if f"{old}.{name}" in MOVED:
            return import_module(f"{old}.{name}")
        if became != module.__name__ and not name.startswith("__") and not _holds(module, name):
            return getattr(import_module(became), name)
        if earlier:
            return earlier(name)
        raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")

    vars(module)["__getattr__"] = former
    if old in _PACKAGES:
        vars(module).setdefault("__path__", [])


def _holds(package: ModuleType, name: str) -> bool:
    return PathFinder.find_spec(name, vars(package).get("__path__", [])) is not None


_FINDER = _Finder()
