"""Released, and no longer used here. Only `former_names.txt` leads to it."""

import hashlib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated, Any

from django.contrib.staticfiles import finders
from django.http import HttpRequest
from ninja import Query

from armoury.common.paging import Json, NumberedPages

PageNumber = Annotated[int, Query(ge=1, le=1_000_000, description="Which page of the list.")]


def paged(
    request: HttpRequest, rows: Sequence[Any], page: int, show: Callable[[Any], Json]
) -> Json:
    pages = NumberedPages(show=lambda _, row: show(row))
    return pages.paginate_queryset(rows, NumberedPages.Input(page=page), request)


def fingerprint(name: str) -> str:
    path = finders.find(name)
    return hashlib.sha256(Path(path).read_bytes()).hexdigest()[:12] if path else ""
