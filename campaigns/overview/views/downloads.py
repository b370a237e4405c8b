"""A campaign's results as files, for whoever may read its page."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from armoury.common import spreadsheets
from armoury.common.downloads import attachment
from campaigns import access
from campaigns.overview.selectors import results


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
