"""A booking as its client reads it, in their language."""

from dataclasses import dataclass
from datetime import datetime, timedelta

import phonenumbers
from babel.dates import format_date

from bot.business.settings import Business
from bot.engine.tenant import Tenant
from bot.features.booking.attendance import has_attended
from bot.features.booking.seats import BOOKED_WITH
from bot.features.booking.values import Visit, visit_of
from bot.features.field.paperwork import PROVISIONAL
from bot.features.payments import statements
from bot.features.payments.statements import Statement
from bot.messaging.pages import sentences_of
from bot.messaging.wording import Voice
from bot.runtime.runtime import Runtime
from storage import bookings, contacts
from storage.bookings import Booking
from storage.contacts import Contact

_LINK_OUTLIVES_BOOKING_BY = timedelta(days=30)


@dataclass(frozen=True)
class PageWords:
    tenant: Tenant
    language: str
    business: Business  # On the reader's clock.
    page: str = "booking"

    @classmethod
    def for_reader(cls, tenant: Tenant, contact: Contact | None, page: str = "booking") -> "PageWords":
        business = tenant.business.seen_from(contact.zone, None) if contact else tenant.business
        return cls(tenant, business.language_for(contact.language if contact else None), business, page)

    def say(self, name: str, **values: object) -> str:
        return self.show(sentences_of(self.page)[name], **values)

    def show(self, value: object, **values: object) -> str:
        return self._voice.show(value, {"business": self.tenant.facts, "phone": self._phone} | values)

    def full_date(self, moment: datetime) -> str:
        return format_date(moment.date(), "full", locale=self._voice.locale)

    @property
    def _voice(self) -> Voice:
        return Voice(self.business, self.tenant.dialogue.translator, self.language)

    @property
    def _phone(self) -> str:
        phone = self.tenant.business.phone
        if not phone.startswith("+"):  # A short code.
            return phone
        spaced = phonenumbers.format_number(phonenumbers.parse(phone), phonenumbers.PhoneNumberFormat.INTERNATIONAL)
        return spaced.replace(" ", "\u00a0")


@dataclass(frozen=True)
class BookingView:
    booking: Booking
    words: PageWords
    now: datetime
    other_dates: tuple["BookingView", ...] = ()  # What is still to come of the dates booked with it.
    statement: Statement | None = None

    @property
    def visit(self) -> Visit:
        return visit_of(self.words.business, self.booking, self.words.tenant.public_url)

    @property
    def state(self) -> str:
        if self.booking.status == "cancelled":
            return "cancelled"
        if self.booking.finish <= self.now or has_attended(self.booking) is False:
            return "past"
        return "provisional" if self.booking.notes.get(PROVISIONAL) else "booked"

    @property
    def place(self) -> list[str]:
        """Gives the room and the business's address or, for a visit to the client, their address alone."""
        business = self.words.tenant.business
        service = business.services.get(self.booking.service)
        at_the_business = service is not None and not service.postcodes
        lines = (self.booking.place, business.address if at_the_business else None)
        return [line for line in lines if line]


def find_booking(runtime: Runtime, id: str) -> BookingView | None:
    """Gives None for a hold and for an expired link, just as for an id that was never given out."""
    if not id.isalnum():  # PostgreSQL refuses even to look for a NUL.
        return None
    now = runtime.clock()
    with runtime.database.read() as db:
        booking = bookings.get(db, id)
        if booking is None or booking.business not in runtime.tenants:
            return None
        if booking.status == "held" or now > booking.finish + _LINK_OUTLIVES_BOOKING_BY:
            return None
        tenant = runtime.tenants[booking.business]
        client = contacts.get(db, booking.contact)
        words, statement = PageWords.for_reader(tenant, client), statements.of_booking(db, client, booking)
        groups, horizon = _groups(booking), now + tenant.business.book_within
        upcoming = bookings.confirmed_for(db, booking.contact, now, horizon) if groups else []
    others = (BookingView(row, words, now) for row in upcoming if _groups(row) & groups and row.id != id)
    return BookingView(booking, words, now, tuple(others), statement)


def _groups(booking: Booking) -> set[str]:
    return set(filter(None, (booking.series, booking.notes.get(BOOKED_WITH))))
