"""Steering SQLite away from an index. It keeps no statistics, so it takes any index that it can."""

from typing import Any, TypeVar

from sqlalchemy import ColumnElement, FunctionElement
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler

T = TypeVar("T")


class Unindexed(FunctionElement[T]):
    """A column whose index SQLite must not use. PostgreSQL sees the plain column, and judges for itself."""

    inherit_cache = True

    def __init__(self, column: ColumnElement[T]) -> None:
        super().__init__(column)
        self.type = column.type


@compiles(Unindexed)
def _written(element: Unindexed[Any], compiler: SQLCompiler, **options: Any) -> str:
    return ("+" if compiler.dialect.name == "sqlite" else "") + compiler.process(element.clauses, **options)
