"""The public tables, as the lobby lists them."""

from datetime import timedelta

from django.db.models import Exists, OuterRef, QuerySet
from django.template.loader import render_to_string
from django.utils import timezone

from followsuit.sockets.groups import LOBBY_GROUP, send_to, table_group
from followsuit.tables.forms import house_rules_in_force
from followsuit.tables.models import Seat, Table

MOST_LISTED = 30
DESERTED_AFTER = timedelta(minutes=1)


def open_tables() -> QuerySet[Table]:
    """Public tables at which somebody is present, those that are waiting for players first."""
    lately = timezone.now() - DESERTED_AFTER
    present = Seat.objects.filter(table=OuterRef("pk"), seen_at__gt=lately)
    tables = Table.objects.filter(Exists(present), public=True, closed_at=None)
    return tables.defer("snapshot").order_by("playing", "created_at")


def draw() -> str:
    rows = []
    for table in open_tables().prefetch_related("seats")[:MOST_LISTED]:
        seats = list(table.seats.all())
        empty = 0 if table.playing else table.size - len(seats)
        # A newcomer takes an empty seat, or failing that a computer's.
        free = empty or sum(seat.user_id is None for seat in seats)
        rows.append(
            {
                "table": table,
                "seats": seats,
                "host": next((seat for seat in seats if seat.user_id == table.host_id), None),
                "free": free,
                "house_rules": house_rules_in_force(table.rules, table.options),
            }
        )
    return render_to_string("lobby/tables.html", {"rows": rows})


def publish(table: Table, **signal: object) -> None:
    if table.is_practice:
        return
    send_to(table_group(table.pk), "room.changed")
    if table.public:
        send_to(LOBBY_GROUP, "lobby.changed", html=draw())
