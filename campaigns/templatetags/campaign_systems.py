from django import template
from django.utils.safestring import SafeString

from campaigns.models import Campaign
from campaigns.overview.selectors.league import Column, Placing

register = template.Library()


@register.simple_tag(takes_context=True)
def system_part(context: template.Context, campaign: Campaign | None, name: str) -> str:
    """Includes `_name.html` from the folder of the campaign's system, if it has one."""
    if not campaign or not (folder := campaign.system.templates):
        return ""
    assert context.template
    try:
        part = context.template.engine.get_template(f"{folder}/_{name}.html")
    except template.TemplateDoesNotExist:
        return ""
    return SafeString(part.render(context))


@register.filter
def cell(gang: Placing, column: Column) -> str:
    return column.cell(gang)
