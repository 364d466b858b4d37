from django import template
from django.utils.http import url_has_allowed_host_and_scheme

register = template.Library()


@register.simple_tag(takes_context=True)
def came_from(context: template.Context) -> str:
    """The page of this site that led here, if the browser says. A link to it loads it afresh."""
    request = context.get("request")
    if request is None:
        return ""
    # Not `get_host`, which raises when the Host header is the reason for an error page.
    page, host = request.headers.get("Referer", ""), request.headers.get("Host", "")
    return page if url_has_allowed_host_and_scheme(page, {host}) else ""
