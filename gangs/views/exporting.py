"""A gang's export page and its downloads, for anyone who may read the gang."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from armoury import spreadsheets
from gangs import access, exporting
from gangs.files import chat_text, table_rows
from gangs.files.gang_list import MOST_MEGABYTES
from gangs.roster import Roster

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@require_safe
def page(request: HttpRequest, gang_id: str) -> HttpResponse:
    roster = access.readable(request.user, gang_id)
    state = roster.state()
    sheet = roster.sheet(state)
    context = {
        "gang": roster.gang,
        "campaign": roster.campaign,
        "has_portraits": any(fighter.portrait_id for fighter in state.fighters),
        "most_megabytes": MOST_MEGABYTES,
        "brief": chat_text.write(state, sheet, brief=True),
        "text": chat_text.write(state, sheet),
    }
    return render(request, "gangs/export.html", context)


@require_safe
def json(request: HttpRequest, gang_id: str) -> HttpResponse:
    roster = access.readable(request.user, gang_id)
    data = exporting.export(roster, portraits=request.GET.get("portraits") != "no")
    return _download(roster, data, "json", "application/json")


@require_safe
def csv(request: HttpRequest, gang_id: str) -> HttpResponse:
    roster = access.readable(request.user, gang_id)
    data = spreadsheets.write_csv(table_rows.rows(roster.state()))
    return _download(roster, data, "csv", "text/csv; charset=utf-8")


@require_safe
def xlsx(request: HttpRequest, gang_id: str) -> HttpResponse:
    roster = access.readable(request.user, gang_id)
    data = spreadsheets.write_xlsx({"Gang": table_rows.rows(roster.state())})
    return _download(roster, data, "xlsx", XLSX)


def _download(roster: Roster, data: bytes, ending: str, content_type: str) -> HttpResponse:
    name = f"{slugify(roster.gang.name) or 'gang'}.{ending}"
    disposition = content_disposition_header(True, name)
    headers = {"Content-Disposition": disposition, "Cache-Control": "private, no-store"}
    return HttpResponse(data, content_type, headers=headers)
