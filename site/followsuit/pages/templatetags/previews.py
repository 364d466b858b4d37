"""A page's title and description, written once for the browser and for link previews."""

from django import template
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_block_tag
def page_title(content: SafeString) -> SafeString:
    return format_html('<title>{0}</title><meta property="og:title" content="{0}">', content)


@register.simple_block_tag
def page_description(content: SafeString) -> SafeString:
    return format_html('<meta name="description" property="og:description" content="{}">', content)


@register.simple_tag
def preview_image(request: HttpRequest) -> str:
    path = static("site/preview.png")
    try:
        return request.build_absolute_uri(path)
    except DisallowedHost:
        # The page that refuses such a request has to be drawn too.
        return path
