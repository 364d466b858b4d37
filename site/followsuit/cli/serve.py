"""`followsuit serve`: migrate the database, then run the site."""

import argparse
from collections.abc import Callable


def register(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser("serve", help="run the site")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    raise NotImplementedError
