"""The API's lists, a page at a time."""

from collections.abc import Callable
from typing import Annotated, Any, Protocol, TypeVar

from django.http import HttpRequest
from ninja import Query
from pydantic import BaseModel, ConfigDict, Field

PAGE_SIZE = 200
Json = dict[str, object]
PageNumber = Annotated[int, Query(ge=1, le=1_000_000, description="Which page of the list.")]
T = TypeVar("T")


class Shape(BaseModel):
    """Part of a reply. It describes the keys that it names, and passes on any others."""

    model_config = ConfigDict(extra="allow")


class Page(Shape):
    next: str | None = Field(description="The address of the next page, if there is one.")


class Sliceable(Protocol):
    def __getitem__(self, part: slice, /) -> Any: ...


def paged(request: HttpRequest, rows: Sliceable, page: int, show: Callable[[T], Json]) -> Json:
    start = (page - 1) * PAGE_SIZE
    found = list(rows[start : start + PAGE_SIZE + 1])
    more = len(found) > PAGE_SIZE
    return {
        "items": [show(row) for row in found[:PAGE_SIZE]],
        "next": request.build_absolute_uri(f"?page={page + 1}") if more else None,
    }
