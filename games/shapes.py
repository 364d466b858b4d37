"""Says what is wrong with decoded data, in words for the person who typed it."""

import json
from collections.abc import Iterable, Mapping

import msgspec
from msgspec import inspect

from games.errors import quoted
from games.voice import listed


class Repeated:
    """Stands for the value of a key that was given twice. It fits no shape."""


def fault(shape: object, data: object) -> str | None:
    """The first key of `data` that doesn't fit a Struct, where there are plain words for it."""
    if not (isinstance(shape, type) and issubclass(shape, msgspec.Struct)):
        return None
    if not isinstance(data, Mapping):
        return None
    fields = {field.encode_name: field for field in msgspec.structs.fields(shape)}
    unknown = [key for key in data if key not in fields]
    if unknown and shape.__struct_config__.forbid_unknown_fields:
        return f"{quoted(unknown[0])} is not known here. Use {listed(fields, 'or')}."
    for key, field in fields.items():
        if key not in data:
            if field.required:
                return f'"{key}" is missing.'
        elif isinstance(data[key], Repeated):
            return f'"{key}" is given more than once. Keep one of them.'
        elif not _fits(data[key], field.type):
            kind = inspect.type_info(field.type)
            if isinstance(kind, inspect.StructType) and isinstance(data[key], Mapping):
                return fault(field.type, data[key])
            wanted = _in_words(kind)
            return wanted and f'"{key}" must be {wanted}.'
    return None


def _fits(value: object, shape: object) -> bool:
    try:
        msgspec.convert(value, shape)
    except (msgspec.ValidationError, UnicodeError):
        return False
    return True


def _in_words(kind: inspect.Type) -> str | None:
    match kind:
        case inspect.Metadata(extra_json_schema={"description": str(description)}):
            return description
        case inspect.BoolType():
            return "true or false, without quotes"
        case inspect.StrType(min_length=None, max_length=None, pattern=None):
            return "text in quotes"
        case inspect.IntType(ge=int(least), le=int(most)):
            return f"a whole number from {least:,} to {most:,}"
        case inspect.LiteralType(values=values):
            return _one_of(values)
        case inspect.StructType():
            return "an object in { }"
    return None


def _one_of(values: Iterable[object]) -> str:
    return listed(map(json.dumps, values), "or")
