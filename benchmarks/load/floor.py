"""The floor: a bare Channels consumer, on the site's server and layer, that only relays a frame."""

import argparse
from typing import Any

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer

from benchmarks.harness.client import SECONDS_TO_CONNECT
from followsuit.runtime import shorten_pauses


class Relay(AsyncWebsocketConsumer):
    frame: str

    async def connect(self) -> None:
        self.group = self.scope["path"].split("/")[-2]
        await self.channel_layer.group_add(self.group, self.channel_name)
        await self.accept()
        await self.send(self.frame)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        await self.channel_layer.group_send(self.group, {"type": "relay", "frame": self.frame})

    async def relay(self, message: dict[str, Any]) -> None:
        await self.send(message["frame"])


class LeanRelay(Relay):
    """Without Channels' hop to the database's thread for every message, which the site omits."""

    async def dispatch(self, message: Any) -> None:
        await getattr(self, get_handler_name(message))(message)


def main() -> None:
    from daphne.server import Server

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("consumer", choices=["stock", "lean"])
    parser.add_argument("frame_bytes", type=int)
    parser.add_argument("--port", type=int, required=True)
    arguments = parser.parse_args()
    Relay.frame = "<template>".ljust(arguments.frame_bytes, ".")
    server: Server = Server(
        (Relay if arguments.consumer == "stock" else LeanRelay).as_asgi(),
        endpoints=[f"tcp:port={arguments.port}:interface=127.0.0.1"],
        websocket_handshake_timeout=SECONDS_TO_CONNECT,
        ready_callable=lambda: print(
            "http://{}:{}".format(*server.listening_addresses[0]), flush=True
        ),
    )
    shorten_pauses()
    server.run()


if __name__ == "__main__":
    main()
