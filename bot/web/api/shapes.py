"""What the API's models are built from. They both check a request and describe it in the OpenAPI document."""

import base64
from collections.abc import Callable, Iterable
from datetime import datetime
from itertools import islice
from typing import Annotated, Any, Generic, TypeVar

from pydantic import BaseModel, ConfigDict, Field, PlainValidator, TypeAdapter, WithJsonSchema
from pydantic_core import to_json

from bot.engine.taking_turns import Refused
from bot.features.connect.outside_values import WRITE_A_TIME, read_time
from bot.refusal import Refusal

R = TypeVar("R")
T = TypeVar("T")


class Shape(BaseModel):
    # Built on first use, so that a server is not slower to start for having an API.
    model_config = ConfigDict(extra="forbid", defer_build=True, serialize_by_alias=True)


class Problem(Shape):
    field: str = Field(description="The body's field, the parameter or the header at fault, like `to.contact`.")
    message: str


class Problems(Shape):
    errors: list[Problem]


class ApiError(Refused):
    def __init__(self, status: int, field: str, message: str, *more: Problem) -> None:
        super().__init__(field)
        self.status, self.problems = status, Problems(errors=[Problem(field=field, message=message), *more])


def _time(given: Any) -> datetime:
    if isinstance(given, str) and (moment := read_time(given)):
        return moment
    raise Refusal(f"{WRITE_A_TIME}. In a URL, + is written %2B")


Moment = Annotated[datetime, PlainValidator(_time), WithJsonSchema({"type": "string", "format": "date-time"})]
# PostgreSQL cannot store a NUL, or look for one.
Line = Annotated[str, Field(min_length=1, max_length=200, pattern=r"^[^\x00-\x1f]*$")]
Prose = Annotated[str, Field(min_length=1, max_length=4000, pattern=r"^[^\x00]*$")]

ROW_POSITION: TypeAdapter[int] = TypeAdapter(Annotated[int, Field(ge=0, lt=2**63)])


class Page(Shape, Generic[T]):
    items: list[T]
    next: str | None = Field(description="Give it as `cursor` for the next page. It is null on the last.")


class Paging(Shape):
    limit: int = Field(100, ge=1, le=500)
    cursor: Annotated[str, Field(max_length=250)] | None = Field(
        default=None, description="The `next` of the page before."
    )

    def after(self, position: TypeAdapter[T]) -> T | None:
        if self.cursor is None:
            return None
        try:
            return position.validate_json(base64.urlsafe_b64decode(self.cursor + "=="))
        except ValueError:
            raise ApiError(422, "cursor", "This is not the `next` of a page of this list") from None

    def page(self, rows: Iterable[R], position_of: Callable[[R], Any], shown: Callable[[R], T]) -> Page[T]:
        """`rows` go on past the limit if there are more."""
        taken = list(islice(rows, self.limit + 1))
        position = to_json(position_of(taken[-2])) if len(taken) > self.limit else b""
        cursor = base64.urlsafe_b64encode(position).decode().rstrip("=")
        return Page(items=list(map(shown, taken[: self.limit])), next=cursor or None)
