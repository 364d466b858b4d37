"""`followsuit lessons check`: play lesson files through the rules and report their faults."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path


def register(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    lessons = add_parser("lessons", help="work with lesson files")
    commands = lessons.add_subparsers(title="commands", required=True, metavar="COMMAND")
    check = commands.add_parser("check", help="play lessons along every accepted move")
    check.add_argument(
        "files", nargs="*", type=Path, metavar="FILE", help="default: all of the site's lessons"
    )
    check.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from games.voice import counted
    from tutorial import library

    faults = library.faults(arguments.files) if arguments.files else library.all_faults()
    for fault in faults:
        print(fault, file=sys.stderr)
    checked = counted(len(arguments.files or library.files()), "lesson")
    print(f"Checked {checked}: {counted(len(faults), 'fault') if faults else 'no faults'}.")
    return 1 if faults else 0
