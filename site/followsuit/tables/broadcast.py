"""Tells the people at a table of a committed change. Each is sent their own seat's frames."""

from channels.layers import get_channel_layer

from followsuit.tables import drawing
from followsuit.tables.live import LiveTable


def group(table_id: str, user_id: int) -> str:
    # Named for the person and not the seat, so a hand never reaches a seat's former occupant.
    return f"table.{table_id}.user.{user_id}"


async def publish(live: LiveTable) -> None:
    layer = get_channel_layer()
    assert layer
    for seat in live.seats:
        if seat.user_id is not None:
            frames = drawing.frames(live, seat.position)
            await layer.group_send(
                group(live.table.pk, seat.user_id),
                {"type": "table.changed", "seq": live.table.seq, "frames": frames},
            )
