"""The API's lists, a page at a time."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest
from ninja import Schema
from ninja.pagination import PaginationBase
from pydantic import BaseModel, ConfigDict, Field

PAGE_SIZE = 200
Json = dict[str, object]


class Shape(BaseModel):
    """Part of a reply. It describes the keys that it names, and passes on any others."""

    model_config = ConfigDict(extra="allow")


class Page(Shape):
    next: str | None = Field(description="The address of the next page, if there is one.")


class NumberedPages(PaginationBase):
    """For `@paginate`. It gives a `next` address in place of a count, which would cost a query."""

    class Input(Schema):
        page: int = Field(1, ge=1, le=1_000_000, description="Which page of the list.")

    Output = None  # type: ignore[assignment]  # Each route names a `Page` of its own.

    def __init__(self, *, show: Callable[[HttpRequest, Any], Json], **options: Any) -> None:
        super().__init__(**options)
        self.show = show

    def paginate_queryset(
        self, queryset: Any, pagination: Input, request: HttpRequest, **params: Any
    ) -> Json:
        start, following = (pagination.page - 1) * PAGE_SIZE, f"?page={pagination.page + 1}"
        found = list(queryset[start : start + PAGE_SIZE + 1])
        return {
            "items": [self.show(request, row) for row in found[:PAGE_SIZE]],
            "next": request.build_absolute_uri(following) if len(found) > PAGE_SIZE else None,
        }
