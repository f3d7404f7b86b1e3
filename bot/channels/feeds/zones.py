"""The time zones that Exchange names in its own way, and often does not define."""

import re
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo, available_timezones

_AS_WINDOWS_SHOWS_IT = re.compile(r"\((?:UTC|GMT)(?:([+-])(\d\d)[:.](\d\d))?\)(.*)")
_UNIVERSAL = re.compile(r"tzone://Microsoft/Utc|\(UTC\) Coordinated Universal Time", re.IGNORECASE)


def zone_named(name: str, owners: ZoneInfo) -> str | None:
    """For a name like "(UTC+01:00) Amsterdam, Berlin", gives the key of a zone at that offset.

    The offset alone does not say when the clocks change, so the zone must be a place in the name, or the owner's.
    """
    if _UNIVERSAL.fullmatch(name):
        return "UTC"
    if not (shown := _AS_WINDOWS_SHOWS_IT.fullmatch(name)):
        return None
    sign, hours, minutes, rest = shown.groups("0")
    offset = timedelta(hours=int(hours), minutes=int(minutes)) * (-1 if sign == "-" else 1)
    places = [each.strip().removesuffix(" Time").replace(" ", "_") for each in re.split("[,:(]", rest)]
    # Backwards, US/Pacific comes before Canada/Pacific.
    keys = sorted(available_timezones(), reverse=True)
    named = [key for place in places for key in keys if key.rpartition("/")[2] == place]
    return next((key for key in (*named, owners.key) if _standard_offset(ZoneInfo(key)) == offset), None)


def _standard_offset(zone: ZoneInfo) -> timedelta:
    year = datetime.now(zone).year
    return min(zone.utcoffset(datetime(year, month, 1)) or timedelta() for month in (1, 7))
