from typing import Any

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer

from followsuit.sockets.groups import user_group

# Tells the page to load itself again, since what it may see has changed.
RELOAD = 4001


class SiteConsumer(AsyncWebsocketConsumer):
    """A socket that knows its user, and ends with their session."""

    ended = False

    async def dispatch(self, message: Any) -> None:
        # Channels would first hop to the database's thread, for every message to every socket.
        # Groups are shared by several kinds of socket, so a message may have no handler here.
        handler = getattr(self, get_handler_name(message), None)
        if handler and (not self.ended or message["type"] == "websocket.disconnect"):
            await handler(message)

    async def websocket_connect(self, message: Any) -> None:
        scope: Any = self.scope
        self.user_id: int | None = scope["user"].pk
        self.session_key: str | None = scope["session"].session_key
        self.route: dict[str, str] = scope["url_route"]["kwargs"]
        self.groups: list[str] = []
        if self.user_id:
            await self.join(user_group(self.user_id))
        await self.connect()

    async def join(self, group: str) -> None:
        self.groups.append(group)
        await self.channel_layer.group_add(group, self.channel_name)

    async def reload_page(self) -> None:
        self.ended = True
        await self.close(RELOAD)

    async def session_ended(self, message: dict[str, Any]) -> None:
        if message["session_key"] in (None, self.session_key):
            await self.reload_page()
