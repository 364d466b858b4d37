"""The four statements of every move, with their SQL written once.

The ORM would compose each afresh, which takes longer than running it. These are derived from
the models, so a new column needs no change here. They send no signals.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Field, Model
from django.db.models.expressions import Col

M = TypeVar("M", bound=Model)
Converter = tuple[int, Callable[..., Any], Col]


def select(model: type[M], name: str, value: object, *, lock: bool = False) -> list[M]:
    """As `model.objects.filter(name=value)`, and with `lock` as `select_for_update`."""
    database = connections[DEFAULT_DB_ALIAS]
    sql, names, converters = _select(model, name, lock)
    with database.cursor() as cursor:
        cursor.execute(sql, [value])  # type: ignore[list-item]
        rows = list(map(list, cursor.fetchall()))
    for row in rows:
        for index, convert, column in converters:
            if row[index] is not None:
                row[index] = convert(row[index], column, database)
    return [model.from_db(DEFAULT_DB_ALIAS, names, row) for row in rows]


def insert(instance: Model) -> None:
    """As `instance.save()` for a new row, but it doesn't fetch the row's id."""
    _write(instance, *_insert(type(instance)))


def update(instance: Model, *names: str) -> None:
    """As `instance.save(update_fields=names)`."""
    _write(instance, *_update(type(instance), names))


def _write(instance: Model, sql: str, fields: Sequence[Field[Any, Any]]) -> None:
    database = connections[DEFAULT_DB_ALIAS]
    values = [
        field.get_db_prep_save(getattr(instance, field.attname), database) for field in fields
    ]
    with database.cursor() as cursor:
        cursor.execute(sql, values)


@cache
def _select(model: type[Model], name: str, lock: bool) -> tuple[str, list[str], list[Converter]]:
    fields = model._meta.concrete_fields
    sql = f"SELECT {_columns(fields)} FROM {_table(model)} WHERE {_equals(_field(model, name))}"
    if ordering := model._meta.ordering:
        sql += f" ORDER BY {_columns([_field(model, str(name)) for name in ordering])}"
    if lock and connection.features.has_select_for_update:
        sql += " FOR UPDATE"
    converters = [
        (index, convert, column)
        for index, column in enumerate(field.cached_col for field in fields)
        for convert in connection.ops.get_db_converters(column)
        + column.get_db_converters(connections[DEFAULT_DB_ALIAS])
    ]
    return sql, [field.attname for field in fields], converters


@cache
def _insert(model: type[Model]) -> tuple[str, list[Field[Any, Any]]]:
    fields = [field for field in model._meta.concrete_fields if not field.primary_key]
    blanks = ", ".join("%s" for _ in fields)
    return f"INSERT INTO {_table(model)} ({_columns(fields)}) VALUES ({blanks})", fields


@cache
def _update(model: type[Model], names: tuple[str, ...]) -> tuple[str, list[Field[Any, Any]]]:
    fields, key = [_field(model, name) for name in names], model._meta.pk
    changes = ", ".join(map(_equals, fields))
    return f"UPDATE {_table(model)} SET {changes} WHERE {_equals(key)}", [*fields, key]


def _field(model: type[Model], name: str) -> Field[Any, Any]:
    return {field.name: field for field in model._meta.concrete_fields}[name]


def _table(model: type[Model]) -> str:
    return connection.ops.quote_name(model._meta.db_table)


def _columns(fields: Sequence[Field[Any, Any]]) -> str:
    return ", ".join(connection.ops.quote_name(str(field.column)) for field in fields)


def _equals(field: Field[Any, Any]) -> str:
    return f"{_columns([field])} = %s"
