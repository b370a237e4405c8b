"""A campaign's results as files, for whoever may read its page."""

from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from armoury import spreadsheets
from campaigns import access
from campaigns.board import results

TYPES = {
    ".csv": "text/csv; charset=utf-8",
    ".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    ".zip": "application/zip",
}


@require_safe
def csv(request: HttpRequest, campaign_id: str, sheet: str) -> HttpResponse:
    campaign = access.readable(request.user, campaign_id).campaign
    data = spreadsheets.write_csv(results.SHEETS[sheet](campaign))
    return attachment(data, f"{campaign.name} {sheet}", ".csv")


@require_safe
def xlsx(request: HttpRequest, campaign_id: str) -> HttpResponse:
    campaign = access.readable(request.user, campaign_id).campaign
    data = spreadsheets.write_xlsx(results.workbook(campaign))
    return attachment(data, f"{campaign.name} results", ".xlsx")


def attachment(data: bytes, name: str, ending: str) -> HttpResponse:
    disposition = content_disposition_header(True, slugify(name) + ending)
    headers = {"Content-Disposition": disposition, "Cache-Control": "private, no-store"}
    return HttpResponse(data, TYPES[ending], headers=headers)
