"""Reading what was typed into a form or an address. A mistake raises Refusal, naming the field."""

from datetime import date, datetime, time, timedelta

from flask import abort, request

from bot.business.phrase import Money
from bot.business.spelling import could_be_in, parse_price
from bot.refusal import Refusal
from bot.web.console.context import Console

_YEARS = range(2000, 2200)


def day(name: str, label: str) -> date:
    try:
        typed = date.fromisoformat(request.values.get(name, "").strip())
    except ValueError:
        raise Refusal(f"give {label} as a date, like 2027-03-11") from None
    if typed.year not in _YEARS:
        raise Refusal(f"check the year of {label}")
    return typed


def clock(name: str, label: str) -> time:
    try:
        return time.fromisoformat(request.values.get(name, "").strip()).replace(tzinfo=None)
    except ValueError:
        raise Refusal(f"give {label} as a time, like 18:30") from None


def whole_number(name: str, label: str, default: int) -> int:
    typed = request.values.get(name, "").strip() or str(default)
    if not (typed.isascii() and typed.isdigit() and len(typed) < 10):
        raise Refusal(f"give {label} as a whole number")
    return int(typed)


def money(typed: str, currency: str) -> Money:
    if not typed.strip():
        raise Refusal("give an amount, like 20 or 7.50")
    amount = parse_price(typed.strip())
    if not could_be_in(typed, currency):
        raise Refusal(f"give the amount in {currency}")
    if (exact := Money.of(amount, currency)).amount != amount:
        raise Refusal(f"{currency} has no part as small as that")
    return exact


def position(name: str, last: int, *, usual: int = 0) -> int:
    """Reads a place in a list, which a page puts in its own links. A wrong one is brought into range."""
    return min(max(request.values.get(name, usual, type=int), 0), last)


def day_shown(console: Console, usual: date | None = None) -> date:
    """Gives the day that a page is asked to show."""
    try:
        return day("day", "the day") if request.values.get("day") else usual or console.today
    except Refusal as error:
        abort(400, f"That address is wrong: {error}.")


def span_of(console: Console, first: date, days: int = 1) -> tuple[datetime, datetime]:
    return console.business.moment(first), console.business.moment(first + timedelta(days=days))
