"""Finds a view's inputs by watching which ones it reads, so a new field needs no listing."""

import re
import sys
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

from django.forms import BoundField
from django.http import QueryDict
from django.http.request import HttpHeaders
from django.utils.datastructures import MultiValueDict

from armoury.dice import Dice
from gangs.views.action_views import ROLL_PREFIX

ROOT = str(Path(__file__).parents[2])
SOURCE = tuple(str(Path(ROOT, app)) for app in ("armoury", "campaigns", "config", "gangs"))
BOUNDS = ("max_length", "min_value", "max_value")


@dataclass(frozen=True)
class Input:
    place: str  # body, query, header or path
    name: str


def shape(name):
    """The same for each row of a table of fields."""
    return re.sub(r"[a-z2-7]{16}|[0-9a-f]{16}|\d+", "#", name)


class Reads:
    def __init__(self):
        self.seen = []

    def note(self, source, name):
        if isinstance(source, QueryDict | HttpHeaders):
            self.seen.append((source, name, _kind(name)))

    def inputs(self, request):
        """Each input, with a kind that it shares with those which the same code checks."""
        found = {}
        for source, name, kind in self.seen:
            if isinstance(source, HttpHeaders):
                place, kind = "header", name.lower()
            elif source is request.GET or request.method == "GET":
                place = "query"
            else:
                place = "body"
            if kind and name != "csrfmiddlewaretoken":
                found.setdefault(Input(place, name), kind)
        return found


def _kind(name):
    """A bounded form field goes by its class. Any other input goes by where it is read."""
    frame = sys._getframe(3)
    while frame and not frame.f_code.co_filename.startswith(SOURCE):
        if frame.f_code.co_name == "data" and isinstance(frame.f_locals.get("self"), BoundField):
            field = frame.f_locals["self"].field
            bounds = [bound for bound in BOUNDS if getattr(field, bound, None) is not None]
            closed = hasattr(field, "choices") or hasattr(field.widget, "check_test")
            bounded = closed or bounds == ["max_length"] or len(bounds) > 1
            return f"{type(field).__name__} {bounds if bounded else shape(name)}"
        frame = frame.f_back
    if frame is None:
        return ""
    if name in frame.f_code.co_consts:
        return f"{frame.f_code.co_filename} {name}"
    return " ".join(f"{f.f_code.co_filename}:{f.f_lineno}" for f in (frame, frame.f_back))


@contextmanager
def watching():
    reads = Reads()

    def spy(owner, method, prefix=""):
        real = getattr(owner, method)

        def watched(self, name, *rest, **more):
            reads.note(self, f"{prefix}{name}")
            return real(self, name, *rest, **more)

        return patch.object(owner, method, watched)

    class Flattened(dict):
        def get(self, name, default=None):
            reads.note(self.source, name)
            return super().get(name, default)

    def flatten(self):
        flat = Flattened(MultiValueDict.dict(self))
        flat.source = self
        return flat

    with ExitStack() as stack:
        for method in ("__getitem__", "__contains__", "getlist"):
            stack.enter_context(spy(MultiValueDict, method))
        stack.enter_context(spy(HttpHeaders, "__getitem__"))
        stack.enter_context(spy(Dice, "roll", ROLL_PREFIX))
        stack.enter_context(patch.object(QueryDict, "dict", flatten))
        yield reads
