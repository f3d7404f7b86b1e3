"""Phone numbers, dates and yes or no, as other systems export them. Each error says how to write the value instead."""

import re
from contextlib import suppress
from datetime import date, datetime, time
from functools import lru_cache

import phonenumbers

from bot.business import phones
from bot.business.settings import Business
from bot.business.spelling import parse_clock, parse_date
from bot.features.importing.choices import SAY_THE_DATE_ORDER, DateOrder
from bot.refusal import Refusal
from nlu import fold

_YES = {"yes", "y", "true", "1", "x", "✓", "✔", "si", "oui", "sim", "ja", "wahr", "vrai", "verdadero", "verdadeiro"}
_NO = {"no", "n", "false", "0", "-", "non", "nao", "nein", "falsch", "faux", "falso"}
_NORTH_AMERICAN = re.compile(r"(?:\+?1[-. ]?)?\(?([2-9]\d\d)\)?[-. ]?([2-9]\d\d)[-. ]?(\d{4})", re.ASCII)
_NUMERIC_DATE = re.compile(r"(?:[^\W\d]+\.?,? )?(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)")
_TIME_AT_THE_END = re.compile(
    r"(?i)(.*?\d),?(?: at | - | |T)(\d\d?(?::\d\d)(?::\d\d(?:\.\d+)?)?(?: ?[ap]\.?m\.?)?|\d\d? ?[ap]\.?m\.?)"
)
_STATED_OFFSET = re.compile(r"(\d{4}-\d\d-\d\d[T ]\d\d:\d\d[\d:.]*) ?(Z|UTC|[+-]\d\d:?\d\d)")


def parse_phone(text: str, country: str) -> str:
    # The general parser would be most of the time that a long file takes to read.
    if (plain := _NORTH_AMERICAN.fullmatch(text)) and phonenumbers.country_code_for_region(country) == 1:
        return "+1" + "".join(plain.groups())
    if re.fullmatch(r"\d[.,]\d+[Ee]\+?\d+", text):
        raise Refusal(
            f"'{text}' is a number that a spreadsheet has rounded. Export it again, with that column formatted as text"
        )
    # Letters would be read as a keypad's, and an extension dropped.
    if not re.search(r"[^\W\d]", text):
        with suppress(phonenumbers.NumberParseException):
            number = phonenumbers.parse(re.sub(r"^(\d{7,})\.0$", r"\1", text), country)
            written = phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)
            address, length = phones.from_provider(written), phonenumbers.is_possible_number_with_reason(number)
            # One that is respelt was whole in a form that its country has given up.
            if length == phonenumbers.ValidationResult.IS_POSSIBLE or address != written:
                return address
    raise Refusal(f"'{text}' is not one whole phone number. Write it in full, like +1 212 555 0100")


@lru_cache(maxsize=64)
def parse_yes(text: str) -> bool:
    for word in (text, fold(text)):
        if word in _YES | _NO:
            return word in _YES
    raise Refusal(f"'{text}' is neither yes nor no")


def parse_yes_or_date(text: str) -> bool:
    """A date counts as a yes, since it says when the thing became so."""
    return bool(re.search(r"\d[-/.]\d+[-/.]\d|\b(19|20)\d\d\b", text)) or parse_yes(text)


@lru_cache(maxsize=4096)
def parse_day(text: str, order: DateOrder | None) -> date:
    if re.fullmatch(r"[3-6]\d{4}([.,]\d+)?", text):
        raise Refusal(f"'{text}' is a spreadsheet's count of days. Format that column as dates, and save it again")
    numeric = _NUMERIC_DATE.fullmatch(text)
    if numeric is None:
        return parse_date(text)
    first, second, year = map(int, numeric.groups())
    readings = set()
    for meant, month, day in (("month-first", first, second), ("day-first", second, first)):
        with suppress(ValueError):
            if order in (None, meant):
                readings.add(date(year + 2000 * (year < 100), month, day))
    if len(readings) > 1:
        raise Refusal(f"'{text}' could be more than one date. Write it like 2027-03-20, or {SAY_THE_DATE_ORDER}")
    if not readings:
        raise Refusal(f"'{text}' is not a {f'{order} ' if order else ''}date. Write it like 2027-03-20")
    return readings.pop()


def parse_day_and_time(text: str, business: Business, order: DateOrder | None) -> tuple[date, time | None]:
    """Gives them on the business's clock, which is also the one meant unless the text states an offset."""
    if stated := _STATED_OFFSET.fullmatch(text):
        try:
            local = business.local(datetime.fromisoformat(stated[1] + stated[2].replace("UTC", "Z")))
        except (ValueError, OverflowError):
            raise Refusal(f"'{text}' is not a date and time. Write it like 2027-03-20 18:30") from None
        return local.date(), local.time().replace(second=0, microsecond=0)
    if both := _TIME_AT_THE_END.fullmatch(text):
        return _near(parse_day(both[1], order)), parse_clock(re.sub(r"(:\d\d):[\d.]+", r"\1", both[2]))
    if re.search(r"\d:\d\d", text):
        raise Refusal(f"'{text}' is not a date and time. Write it like 2027-03-20 18:30")
    return _near(parse_day(text, order)), None


def _near(day: date) -> date:
    if not 1970 < day.year < 2100:
        raise Refusal(f"the year {day.year} cannot be right. Write the date like 2027-03-20")
    return day
