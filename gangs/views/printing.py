"""A gang's cards and roster, as a PDF and as a page to print."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from gangs import access
from gangs.printing import deck, pdf


@require_safe
def cards_pdf(request: HttpRequest, gang_id: str) -> HttpResponse:
    sheet = access.readable(request.user, gang_id).sheet()
    name = f"{slugify(sheet.name, allow_unicode=True) or 'gang'}-cards.pdf"
    return HttpResponse(
        pdf.render(sheet).data,
        content_type="application/pdf",
        headers={"Content-Disposition": content_disposition_header(False, name)},
    )


@require_safe
def print_view(request: HttpRequest, gang_id: str) -> HttpResponse:
    sheet = access.readable(request.user, gang_id).sheet()
    context = {"gang_id": sheet.id, "deck": pdf.dealt(deck.build(sheet))}
    return render(request, "printing/page.html", context)
