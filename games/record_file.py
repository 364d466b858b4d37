"""Turns the bytes of a record file into records, within the limits of docs/records.md."""

import json
from typing import Any, NoReturn

from games.errors import Unreadable
from games.shapes import Repeated

MAX_BYTES = 64_000_000
MAX_RECORDS = 200_000
MAX_DEPTH = 100

_TOO_DEEP = f"The file is nested more than {MAX_DEPTH} levels deep."


def read_records(content: bytes) -> list[Any]:
    """The file's records, each ready for `replay`. Raises Unreadable if the whole file is bad."""
    if len(content) > MAX_BYTES:
        raise Unreadable(f"The file is larger than {MAX_BYTES // 1_000_000} MB.")
    data = _decode(content)
    records = data if isinstance(data, list) else [data]
    if len(records) > MAX_RECORDS:
        raise Unreadable(f"The file holds more than {MAX_RECORDS:,} records.")
    _check_depth(data)
    return records


def _decode(content: bytes) -> object:
    try:
        return json.loads(
            content,
            object_pairs_hook=_object,
            parse_int=_integer,
            parse_float=_decimal,
            parse_constant=_not_a_number,
        )
    except json.JSONDecodeError as error:
        raise Unreadable(_syntax_fault(error)) from None
    except UnicodeDecodeError as error:
        raise Unreadable(
            f"The file is not Unicode text (at byte {error.start:,}). Save it as UTF-8."
        ) from None
    except RecursionError:
        raise Unreadable(_TOO_DEEP) from None


def _syntax_fault(error: json.JSONDecodeError) -> str:
    if not error.doc.strip():
        return "The file is empty."
    before, found = error.doc[: error.pos].rstrip()[-1:], error.doc[error.pos : error.pos + 1]
    if not found:
        cause = "it ends too soon"
    elif before == "," and found in "]}":
        cause = f"remove the comma before {found}"
    elif found in "'“”‘’":  # noqa: RUF001
        cause = 'use straight double quotes (")'
    elif found in "/#":
        cause = "JSON has no comments"
    elif found == "`":
        cause = "remove the ``` lines around it"
    elif before == "}" and found == "{":
        cause = "several records go inside [ ], with commas between them"
    else:
        cause = error.msg[0].lower() + error.msg[1:].removesuffix(" at").removesuffix(" starting")
    return f"The file is not JSON at line {error.lineno}, column {error.colno}: {cause}."


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    # Left to itself, the decoder would keep the second "moves" and silently lose the first.
    decoded: dict[str, object] = {}
    for key, value in pairs:
        decoded[key] = Repeated() if key in decoded else value
    return decoded


def _integer(digits: str) -> int | float:
    # Python refuses to read a very long integer. As a float it spoils only a key that needs it.
    return int(digits) if len(digits) <= 100 else float(digits)


def _decimal(text: str) -> int | float:
    # JSON has one kind of number, and some programs write every 1 as 1.0.
    number = float(text)
    return int(number) if number.is_integer() else number


def _not_a_number(word: str) -> NoReturn:
    raise Unreadable(f"The file is not JSON, which has no {word}.")


def _check_depth(data: object) -> None:
    level = [data] if isinstance(data, dict | list) else []
    for _ in range(MAX_DEPTH):
        level = [
            child
            for parent in level
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if type(child) in (dict, list)
        ]
    if level:
        raise Unreadable(_TOO_DEEP)
