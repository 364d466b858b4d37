"""`followsuit serve`: migrate the database, then run the site."""

import argparse
import asyncio
import os
import sys
from collections.abc import Callable

from followsuit.data_dir import data_dir
from followsuit.runtime import shorten_pauses

EVERY_ADDRESS = ("0.0.0.0", "::")
# daphne drops the connection at this size. Smaller oversize messages get a refusal in words.
MAX_SOCKET_BYTES = 64 * 1024


def register(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser("serve", help="run the site", description=__doc__)
    parser.add_argument("--host", default="127.0.0.1", help="address to listen on (%(default)s)")
    parser.add_argument("--port", type=port, default=8000, help="0 picks a free one (%(default)s)")
    parser.add_argument("--data-dir", help="folder for the database and the secret key")
    parser.set_defaults(run=run)


def port(text: str) -> int:
    if int(text) not in range(65536):
        raise ValueError(text)
    return int(text)


def run(arguments: argparse.Namespace) -> int:
    os.environ["DJANGO_SETTINGS_MODULE"] = "followsuit.settings"
    if arguments.data_dir:
        os.environ["FOLLOWSUIT_DATA_DIR"] = arguments.data_dir
    host = arguments.host.strip("[]")
    url_host = f"[{host}]" if ":" in host else host
    os.environ.setdefault("FOLLOWSUIT_ALLOWED_HOSTS", "*" if host in EVERY_ADDRESS else url_host)

    from django.core.management import call_command
    from django.db import DatabaseError

    try:
        folder = data_dir()
        from followsuit.asgi import application

        call_command("migrate", verbosity=0, interactive=False)
    except (OSError, DatabaseError) as error:
        print(f"followsuit serve: can't use the data folder: {error}", file=sys.stderr)
        return 2

    from daphne.endpoints import build_endpoint_description_strings
    from daphne.server import Server

    from followsuit.tables.worker import worker

    def ready() -> None:
        asyncio.get_event_loop().call_soon(worker.start)
        _, bound_port = server.listening_addresses[0]
        print(f"Follow Suit is at http://{url_host}:{bound_port}/ (data in {folder})", flush=True)

    server = Server(
        application,
        endpoints=build_endpoint_description_strings(host=host, port=arguments.port),
        websocket_max_message_size=MAX_SOCKET_BYTES,
        websocket_max_frame_size=MAX_SOCKET_BYTES,
        ready_callable=ready,
    )
    shorten_pauses()
    server.run()
    return 2 if server.abort_start else 0
