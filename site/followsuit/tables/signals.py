"""News of a table other than its moves, sent once the change has been committed."""

from django.db import transaction
from django.dispatch import Signal

from followsuit.sockets.groups import send_to, table_group
from followsuit.tables.models import Table

# Sent with `table` when what a room or the lobby shows of it has changed.
room_changed = Signal()


def announce_room_changed(table: Table) -> None:
    transaction.on_commit(lambda: room_changed.send(Table, table=table), robust=True)


def announce_rearranged(table: Table) -> None:
    send_to(table_group(table.pk), "table.rearranged")
    announce_room_changed(table)
