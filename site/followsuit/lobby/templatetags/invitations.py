from typing import Any

from django import template
from django.urls import reverse

from followsuit.lobby.rejoining import rejoin_path
from followsuit.tables.models import Table

register = template.Library()


@register.inclusion_tag("lobby/invitation.html", takes_context=True)
def invitation(context: template.Context, table: Table, seated: bool) -> dict[str, Any]:
    request = context["request"]
    links = {"link": reverse("room", args=[table.pk])}
    if seated and request.user.is_guest:
        links["rejoin_link"] = rejoin_path(table.pk, request.user.pk)
    return {"table": table} | {key: request.build_absolute_uri(path) for key, path in links.items()}
