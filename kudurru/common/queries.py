"""The ORM takes ten times longer to write a query than the database to answer it. Those of every page are written once."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, wraps
from inspect import signature
from typing import Any, TypeVar

from django.db import connection
from django.db.models import QuerySet, Value
from django.db.models.sql.compiler import SQLCompiler

Row = TypeVar("Row")


@dataclass(frozen=True)
class Argument:
    place: int


def prepared(build: Callable[..., QuerySet[Any, Row]]) -> Callable[..., list[Row]]:
    """Decorates a function that makes a queryset, of whole objects or of `values_list` tuples, from numbers and strings.

    It is called once, with an expression in the place of each argument. The database is asked every time.
    """

    @cache
    def written() -> tuple[SQLCompiler, str, tuple[Any, ...]]:
        queryset = build(*(Value(Argument(place)) for place in range(len(signature(build).parameters))))
        compiler = queryset.query.get_compiler(connection.alias)
        return compiler, *compiler.as_sql()

    @wraps(build)
    def run(*arguments: int | str) -> list[Any]:
        compiler, sql, parameters = written()
        with connection.cursor() as cursor:
            cursor.execute(sql, [arguments[p.place] if isinstance(p, Argument) else p for p in parameters])
            rows = compiler.results_iter([cursor.fetchall()], tuple_expected=True)
        if not compiler.query.default_cols:
            return list(rows)
        model: Any = compiler.query.model
        names = [column.target.attname for column, _sql, _alias in compiler.select]
        return [model.from_db(connection.alias, names, row) for row in rows]

    return run
