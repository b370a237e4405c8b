from collections.abc import Mapping

from django import template

register = template.Library()


@register.filter
def pairs(values: Mapping[str, str]) -> list[tuple[str, str]]:
    """In place of `.items`, which a ruleset's own key of that name would hide."""
    return list(values.items())
