"""The names that have been released, and the arguments of those that scripts are promised.

At a release, `python -m tests.former_names.released` adds the new ones to `released.txt`.
"""

import ast
import inspect
import os
import re
from importlib import import_module
from pathlib import Path

import django

KEPT = Path(__file__).with_name("released.txt")
APPS = ("armoury", "campaigns", "config", "gangs")
# Only the site calls these, so their names are kept but their arguments may change.
PAGES = re.compile(r"^config|views|forms|urls|api|templatetags|migrations|management|\.demo")


def read():
    """Each `module` or `module:name`, with its arguments if they are held."""
    lines = (line.partition("(") for line in KEPT.read_text().splitlines())
    return {name: bracket + rest for name, bracket, rest in lines}


def arguments(thing):
    """Such as `(gang, *, note=)`, where `=` marks an optional one."""
    try:
        parameters = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):
        return ""
    bare = [
        each.replace(annotation=each.empty, default=each.empty if each.default is each.empty else 0)
        for each in parameters
    ]
    return str(inspect.Signature(bare)).replace("=0", "=")


def defined(body):
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name, node
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            for target in getattr(node, "targets", None) or [node.target]:
                names = (each for each in ast.walk(target) if isinstance(each, ast.Name))
                yield from ((each.id, node) for each in names if isinstance(each.ctx, ast.Store))


def names_in(path, name):
    module, held = import_module(name), not PAGES.search(name)
    yield name, ""
    yield from ((f"{name}:{each}", "") for each in getattr(module, "__all__", ()))
    for each, node in defined(ast.parse(path.read_bytes()).body):
        if each.startswith("_") or not hasattr(module, each):
            continue
        thing = getattr(module, each)
        called = held and isinstance(node, ast.FunctionDef | ast.ClassDef)
        yield f"{name}:{each}", arguments(thing) if called else ""
        for method, inner in defined(node.body if called and inspect.isclass(thing) else ()):
            if isinstance(inner, ast.FunctionDef) and not method.startswith("_"):
                yield f"{name}:{each}.{method}", arguments(getattr(thing, method))


def current():
    for app in APPS:
        folder = Path(import_module(app).__file__).parent
        for path in folder.rglob("*.py"):
            name = ".".join(path.relative_to(folder.parent).with_suffix("").parts)
            if name != "config.wsgi":  # Importing it starts a site, which test_hosting.py does.
                yield from names_in(path, name.removesuffix(".__init__"))


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    names = dict(current()) | read()
    KEPT.write_text("".join(f"{name}{names[name]}\n" for name in sorted(names)))
