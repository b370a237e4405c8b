"""Tags that every template has."""

from typing import Any

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from armoury import dice
from gangs.models import new_id
from gangs.posting import ROLL_PREFIX

register = template.Library()


@register.simple_tag(takes_context=True)
def tokens(context: template.Context) -> SafeString:
    """What every POST form carries: the CSRF token, and one that makes a repeat harmless."""
    return format_html(
        '<input type="hidden" name="csrfmiddlewaretoken" value="{}">'
        '<input type="hidden" name="token" value="{}">',
        context["csrf_token"],
        new_id(),
    )


@register.inclusion_tag("parts/roll.html")
def roll(key: str, notation: str, label: str, value: str = "") -> dict[str, Any]:
    """The one dice component: type what real dice show, or leave it for the site to roll."""
    return {
        "name": ROLL_PREFIX + key,
        "throw": dice.parse(notation),
        "label": label,
        "value": value,
    }


@register.simple_tag
def swatch(colour: str) -> SafeString:
    """A gang's colour, drawn as SVG because the Content Security Policy bars inline styles."""
    return format_html(
        '<svg class="swatch" aria-hidden="true"><rect width="100%" height="100%" fill="{}"/></svg>',
        colour,
    )


@register.filter
def signed(number: int) -> str:
    return f"{number:+,}" if number else "0"
