"""Which entries a reader has asked for, from what they typed."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from fnmatch import filter as matching

from bot.business import addresses
from bot.business.settings import Business
from bot.features.records import evidence
from bot.features.records.errors import RecordsError
from bot.messaging.ledger_events import LedgerEvent
from bot.registry import declared
from bot.suggestions import did_you_mean
from bot.workspace.business_file import read_business
from storage import bookings, businesses, contacts, ledger_search
from storage.bookings import Booking
from storage.contacts import Contact
from storage.database import Connection
from storage.ledger import Chains
from storage.ledger_search import CHANNELS, Filter, Period


@dataclass(frozen=True)
class Selection:
    businesses: Mapping[str, Business]
    filter: Filter
    booking: Booking | None = None
    words: str = ""  # Only the texts that hold these, as far as they are shown.

    @property
    def chains(self) -> Chains:
        return Chains(self.filter.contacts, list(self.businesses) if len(self.businesses) == 1 else None)


def select(
    db: Connection,
    *,
    business: str | None = None,
    contact: str | None = None,
    since: str | None = None,
    until: str | None = None,
    channel: str | None = None,
    events: Sequence[str] = (),
    words: str = "",
    booking: str | None = None,
) -> Selection:
    chosen, ids = businesses_called(db, business), None
    if contact is not None:
        found = contacts_called(db, chosen.values(), contact)
        chosen, ids = {each.business: chosen[each.business] for each in found}, [each.id for each in found]
    if channel is not None and channel.lower() not in CHANNELS:
        raise RecordsError(f"there is no channel '{channel}'. Choose from: {', '.join(CHANNELS)}")
    periods = {id: _period(each, since, until) for id, each in chosen.items()}
    wanted = Filter(periods, ids, _events_like(events), channel.lower() if channel else None)
    if booking is None:
        return Selection(chosen, wanted, words=words.replace("\0", "").strip())
    if since or until or channel or events:
        raise RecordsError("a booking's packet is never abridged. Leave out the dates, the channel and the events")
    row = _booking_called(db, booking, wanted)
    wanted = replace(wanted, periods={row.business: evidence.period_of(db, row)}, contacts=[row.contact])
    return Selection({row.business: chosen[row.business]}, wanted, row)


def businesses_called(db: Connection, typed: str | None) -> dict[str, Business]:
    """Gives the business with that id or phone or, with None, all of them."""
    versions = businesses.current_versions(db)
    ids = [typed] if typed in versions else list(versions)
    every = {id: read_business(businesses.files_of(db, id, versions[id])["business.yaml"]) for id in ids}
    if typed is None or typed in every:
        return every
    if called := {id: each for id, each in every.items() if each.phone in spellings(typed, each)}:
        return called
    raise RecordsError(f"there is no business '{typed}'. Choose from: {', '.join(every)}")


def spellings(typed: str, business: Business) -> list[str]:
    """Gives the addresses that this may stand for. A number with no country code is read as local to the business."""
    try:
        return [addresses.from_person(typed, business.country), typed.strip()]
    except ValueError:
        return [typed.strip()]


def contacts_called(db: Connection, among: Iterable[Business], typed: str) -> list[Contact]:
    """Gives the contact with that address or that id at each of the businesses."""
    found, by_id = [], contacts.by_id(db, [typed.strip()]).values()
    for business in among:
        at_address = filter(None, (contacts.find(db, business.id, each) for each in spellings(typed, business)))
        found += [*(each for each in by_id if each.business == business.id), *at_address][:1]
    if not found:
        raise RecordsError(
            f"nobody has the address '{typed}'. Write a number in full, like +1 212 555 0142, "
            "a Slack user like slack:U024BE7LH, or a contact_id from an export"
        )
    return found


def _period(business: Business, since: str | None, until: str | None) -> Period:
    first = _span(business, since)[0] if since is not None else None
    end = _span(business, until)[1] if until is not None else None
    if first and end and end <= first:
        raise RecordsError(f"the dates are backwards: {since} is after {until}. Swap them")
    return Period(first, end)


def _span(business: Business, typed: str) -> tuple[datetime, datetime]:
    """A date stands for its whole day, and a time for its minute or second, on the business's clock."""
    typed = typed.strip()
    try:
        with suppress(ValueError):
            day = date.fromisoformat(typed)
            return business.moment(day), business.moment(day + timedelta(days=1))
        written = datetime.fromisoformat(typed)
        moment = written if written.tzinfo else business.moment(written.date(), written.time())
        return moment, moment + timedelta(seconds=1 if typed[16:17] == ":" else 60)
    except (ValueError, OverflowError):
        raise RecordsError(f"'{typed}' is not a date. Write it like 2027-03-10, or '2027-03-10 18:00'") from None


def _events_like(patterns: Sequence[str]) -> list[str]:
    events = []
    for pattern in (part.strip().lower() for each in patterns for part in each.split(",")):
        known = declared(LedgerEvent)
        if not (found := matching(known, pattern) or matching(known, f"{pattern}.*")):
            raise RecordsError(f"there is no event '{pattern}'. {did_you_mean(pattern, known)}")
        events += found
    return events


def _booking_called(db: Connection, typed: str, wanted: Filter) -> Booking:
    found = ledger_search.bookings_called(db, typed.strip().lstrip("#").upper(), wanted)
    if len(found) > 1:
        raise RecordsError(f"{len(found)} bookings have the reference {typed}. Name the contact too")
    if not (row := found and bookings.get(db, found[0])):
        raise RecordsError(f"no booking has the reference '{typed}'. It is in the confirmation, like K7QX2M")
    return row
