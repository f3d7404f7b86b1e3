"""What a check finds."""

from dataclasses import dataclass
from typing import Literal
from urllib.parse import urlsplit


@dataclass(frozen=True)
class Finding:
    state: Literal["ok", "problem", "unchecked", "to do"]
    text: str


def ok(text: str) -> Finding:
    return Finding("ok", text)


def problem(what: str, fix: str = "") -> Finding:
    """Leave the fix out only where `what` ends with it, as a SettingError does."""
    return Finding("problem", f"{what}. {fix}" if fix else what)


def unchecked(what: str, why: object) -> Finding:
    return Finding("unchecked", f"{what} could not be checked: {why}")


def to_do(what: str) -> Finding:
    """Something that a trial is waiting for the operator to do."""
    return Finding("to do", what)


def shown(url: str) -> str:
    """Gives the URL without the parts that can hold a password or a token."""
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"
