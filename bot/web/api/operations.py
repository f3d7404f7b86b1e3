"""Declaring what the API can do. Routes, checks and the OpenAPI document are all read from these declarations."""

import inspect
import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any, TypeVar

from bot.features.connect.keys import SCOPES
from bot.registry import Declaration, declare, declared
from bot.web.api.shapes import Shape

F = TypeVar("F", bound=Callable[..., Any])


@dataclass(frozen=True, slots=True)
class Operation(Declaration):
    method: str
    path: str
    scope: str
    status: int
    perform: Callable[..., Any]
    query: type[Shape] | None
    body: type[Shape] | None
    answer: Any  # A model or, for a file, a Response.

    @property
    def is_repeatable(self) -> bool:
        """Its body has an id by which a repeat is known, so it needs no idempotency key."""
        return self.body is not None and "id" in self.body.model_fields

    @property
    def in_path(self) -> list[str]:
        return re.findall(r"\{(\w+)\}", self.path)


def operations() -> Collection[Operation]:
    return declared(Operation, ("bot.web.api.resources",)).values()


def operation(method: str, path: str, scope: str, status: int = 200) -> Callable[[F], F]:
    """The function takes the `Caller`, the path's parameters, and a `query` or a `body`. Its docstring describes it."""
    assert scope in SCOPES

    def mark(perform: F) -> F:
        kinds = inspect.get_annotations(perform)
        shapes = kinds.get("query"), kinds.get("body"), kinds["return"]
        return declare(perform, Operation(perform.__name__, method, path, scope, status, perform, *shapes))

    return mark
