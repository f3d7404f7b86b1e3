"""One spelling for each phone number, so that one person is one contact."""

import re
from functools import cache
from itertools import count

import phonenumbers

from bot.refusal import Refusal

_MEXICAN_MOBILE = re.compile(r"\+521(\d{10})")
# A mobile from before Brazil added a ninth digit, which older WhatsApp accounts still lack.
_BRAZILIAN_MOBILE = re.compile(r"(\+55\d\d)(9?)([6-9]\d{7})")


def from_provider(address: str) -> str:
    """Providers give E.164, but Mexican mobiles still come with and without the 1 that they once needed."""
    address = address.strip()
    mexican = _MEXICAN_MOBILE.fullmatch(address)
    return f"+52{mexican[1]}" if mexican else address


def other_spelling(address: str) -> str | None:
    """Gives a Brazilian mobile without its ninth digit if it has it, and with it if not."""
    found = _BRAZILIAN_MOBILE.fullmatch(address)
    return found and f"{found[1]}{'' if found[2] else '9'}{found[3]}"


def with_ninth_digit(address: str) -> str | None:
    """Gives None unless the address is a Brazilian mobile that lacks its ninth digit."""
    other = other_spelling(address)
    return other if other and len(other) > len(address) else None


def from_person(typed: str, country: str | None) -> str:
    try:
        number = phonenumbers.parse(typed, country)
    except phonenumbers.NumberParseException:
        raise Refusal(f"'{typed}' is not a phone number. Write it in full, like +1 212 555 0100") from None
    return from_provider(phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164))


def written(address: str, country: str | None) -> str:
    """Writes the number as people do in that country."""
    is_local = country_of(address) == country
    style = phonenumbers.PhoneNumberFormat.NATIONAL if is_local else phonenumbers.PhoneNumberFormat.INTERNATIONAL
    try:
        return phonenumbers.format_number(phonenumbers.parse(address), style)
    except phonenumbers.NumberParseException:
        return address


def is_whole(address: str) -> bool:
    """Says whether it has as many digits as its country's numbers do."""
    length = phonenumbers.is_possible_number_with_reason(phonenumbers.parse(address))
    return length == phonenumbers.ValidationResult.IS_POSSIBLE


def country_of(address: str) -> str | None:
    try:
        number = phonenumbers.parse(address)
    except phonenumbers.NumberParseException:
        return None
    country = phonenumbers.region_code_for_number(number)
    return country or phonenumbers.region_code_for_country_code(number.country_code or 0)


def is_premium(address: str, country: str | None) -> bool:
    """Texting such a number can earn its owner money, which is a known fraud."""
    pattern = _premium_numbers(country)
    return bool(pattern and pattern.fullmatch(address))


@cache
def _premium_numbers(country: str | None) -> re.Pattern[str] | None:
    """The library's own test tries every kind of number in turn, which costs a turn far more."""
    known = phonenumbers.PhoneMetadata.metadata_for_region(country or "")
    pattern = known and known.premium_rate and known.premium_rate.national_number_pattern
    return re.compile(rf"\+{known.country_code}(?:{pattern})") if known and pattern else None


def made_up(country: str, taken: set[str]) -> str:
    """Gives a mobile number of that country, for a rehearsal's client. Nothing is ever sent to it."""
    example = phonenumbers.example_number_for_type(country, phonenumbers.PhoneNumberType.MOBILE)
    assert example and example.national_number
    numbers = (f"+{example.country_code}{example.national_number + offset}" for offset in count())
    return next(number for number in numbers if number not in taken)
