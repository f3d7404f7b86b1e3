"""JSON, by the library that is quickest at it: a turn encodes and decodes a dozen values."""

from typing import Any

from pydantic_core import from_json, to_json


def encode(value: Any) -> str:
    return to_json(value).decode()


def decode(text: str | bytes) -> Any:
    return from_json(text)
