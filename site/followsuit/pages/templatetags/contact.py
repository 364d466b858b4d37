"""How to reach whoever runs the site. Not a context processor: the 500 page runs none."""

from urllib.parse import quote

from django import template
from django.conf import settings
from django.utils.html import format_html

register = template.Library()


@register.simple_tag
def contact_link(label: str = "") -> str:
    """Empty if the site names no address."""
    if not (address := settings.CONTACT_EMAIL):
        return ""
    return format_html('<a href="mailto:{}">{}</a>', quote(address, safe="@"), label or address)
