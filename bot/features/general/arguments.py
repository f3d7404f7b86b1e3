"""Reading what an owner writes under `with:`, which arrives as text unless it is a lone placeholder."""

from datetime import timedelta

from bot.business.spelling import parse_duration
from bot.engine.turn import FlowError

_LARGEST = 10**9


def length_in(written: str | timedelta) -> timedelta:
    try:
        return written if isinstance(written, timedelta) else parse_duration(str(written))
    except ValueError:
        raise FlowError("a length of time is written like '10 minutes' or '2 days'") from None


def number_in(written: str | int) -> int:
    try:
        if abs(number := int(str(written))) <= _LARGEST:
            return number
    except ValueError:
        pass
    raise FlowError(f"a whole number is wanted, of at most {_LARGEST:,}")
