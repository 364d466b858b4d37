"""The channel layer's groups, and sending to them from ordinary Django code."""

from contextvars import ContextVar
from typing import Any

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction

LOBBY_GROUP = "lobby"

News = tuple[str, dict[str, Any]]
# Set while Django code runs on the event loop, which can send only once that code has returned.
outbox: ContextVar[list[News]] = ContextVar("outbox")


def table_group(table_id: str) -> str:
    """Everyone at a table or in its room."""
    return f"table.{table_id}"


def board_group(table_id: str, user_id: int | None) -> str:
    """One person's boards at a table, or with None the spectators'.

    It is named for the person and not the seat, so a hand never reaches a seat's former occupant.
    """
    return f"table.{table_id}.board.{user_id}"


def user_group(user_id: int) -> str:
    return f"user.{user_id}"


def send_to(group: str, message_type: str, **content: object) -> None:
    """Sends once the transaction in hand, if any, has been committed."""

    def send() -> None:
        news = group, {"type": message_type, **content}
        if (held := outbox.get(None)) is None:
            async_to_sync(send_now)(*news)
        else:
            held.append(news)

    transaction.on_commit(send, robust=True)


async def send_now(group: str, message: dict[str, Any]) -> None:
    layer = get_channel_layer()
    assert layer
    await layer.group_send(group, message)


def end_sockets(user_id: int, session_key: str | None = None) -> None:
    """Closes a person's sockets, or those of one session. Their pages then reload."""
    send_to(user_group(user_id), "session.ended", session_key=session_key)
