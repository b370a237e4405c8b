from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

TYPES = {
    ".csv": "text/csv; charset=utf-8",
    ".json": "application/json",
    ".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    ".zip": "application/zip",
}


def attachment(data: bytes, name: str, ending: str) -> HttpResponse:
    """A file to save, named after a user's own text."""
    disposition = content_disposition_header(True, (slugify(name) or "turfbook") + ending)
    headers = {"Content-Disposition": disposition, "Cache-Control": "private, no-store"}
    return HttpResponse(data, TYPES[ending], headers=headers)
