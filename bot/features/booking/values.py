"""What booking actions give to flows. Every public attribute here can be a placeholder."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Any

from bot.business.phrase import Money, Phrase
from bot.business.settings import Business
from bot.engine.run import stored_as
from bot.messaging.phrases import ReadyPhrase, all_of, phrase
from nlu import Option, base_of
from storage.bookings import Booking


@dataclass(frozen=True, kw_only=True)
class Occasion:
    service: str
    variant: str | None
    title: Phrase
    when: datetime  # On the business's clock.
    finish: datetime
    staff: str | None
    place: str | None
    class_id: int | None
    price_each: Money

    @property
    def day(self) -> date:
        return self.when.date()

    @property
    def time(self) -> time:
        return self.when.time()

    @property
    def option(self) -> Option:
        return self._option()

    def _option(self, **more: Any) -> Option:
        start = self.when.replace(tzinfo=None)
        return Option(
            service=self.service, variant=self.variant, start=start, staff=self.staff, place=self.place, **more
        )


@stored_as("Slot")
@dataclass(frozen=True, kw_only=True)
class Slot(Occasion):
    """A class, or a time for an appointment, and how many more it can take."""

    free: int
    capacity: int | None = None
    together: tuple[str, ...] = ()  # Every service of the visit that it would begin, if there are several.

    @property
    def option(self) -> Option:
        return self._option(together=self.together)

    @property
    def key(self) -> str:
        return f"{self.class_id or self.service}@{self.when.timestamp():.0f}"

    @property
    def why_full(self) -> ReadyPhrase:
        if self.free:
            return phrase("too_little_room", wanted=self)
        return phrase("class_full" if self.class_id else "fully_booked", wanted=self)


@stored_as("Visit")
@dataclass(frozen=True, kw_only=True)
class Visit(Occasion):
    """A booking, or the part of one that is some attendees'."""

    id: str
    reference: str
    link: str
    seats: int
    attendees: tuple[str, ...]
    series: str | None
    is_part: bool = False
    whole_series: bool = False

    @property
    def option(self) -> Option:
        return self._option(seats=self.seats, is_booked=True)

    @property
    def who(self) -> tuple[str, ...]:
        """The attendees, with a count of any seats that have no name: "Sam +1"."""
        unnamed = self.seats - len(self.attendees)
        return (
            (*self.attendees[:-1], f"{self.attendees[-1]} +{unnamed}")
            if self.attendees and unnamed > 0
            else self.attendees
        )

    @property
    def price(self) -> Money:
        return Money(self.price_each.minor * self.seats, self.price_each.currency)

    @property
    def for_whom(self) -> ReadyPhrase | str:
        is_worth_saying = self.attendees or self.seats > 1 or self.is_part
        return phrase("for_whom", after=" ", booking=self) if is_worth_saying else ""

    @property
    def at_place(self) -> str:
        return f", {self.place}" if self.place else ""

    @property
    def dates(self) -> ReadyPhrase:
        return phrase("dates", booking=self)


@stored_as("Hold")
@dataclass(frozen=True, kw_only=True)
class Hold(Visit):
    """The first date of a request that waits for a yes, with any further dates."""

    expires: datetime
    can_extend: bool
    further: tuple[Visit, ...] = ()
    missed: tuple[date, ...] = ()  # Asked for, but full or closed.
    replaces: Visit | None = None
    terms: str = ""  # What it costs and on what conditions, in the client's language. Empty if it is paid at the door.
    quoted: str = ""  # A fingerprint of what those words describe.
    since: datetime | None = None
    spends: bool = False  # A yes to `terms` charges a card or uses credits.
    is_several: bool = False  # `further` are other things that were asked for, and not the same on other dates.
    differs: bool = False  # One of those is not at the time that was asked for.

    @property
    def option(self) -> Option:
        together = tuple(visit.service for visit in self.visits) if self.is_several else ()
        return self._option(seats=self.seats, spends=self.spends, together=together)

    @property
    def titles(self) -> list[Phrase]:
        return [visit.title for visit in self.visits] if self.is_several else [self.title]

    @property
    def visits(self) -> tuple[Visit, ...]:
        return (self, *self.further)

    @property
    def until(self) -> time:
        return self.expires.time()

    @property
    def other_dates(self) -> list[date]:
        return [visit.day if visit.time == self.time else visit.when for visit in self.further]

    @property
    def weekly(self) -> list[Visit]:
        """The first visit on each day of the week."""
        firsts = {visit.day.weekday(): visit for visit in reversed(self.visits)}
        return sorted(firsts.values(), key=lambda visit: visit.when)

    @property
    def weekdays(self) -> list[ReadyPhrase]:
        return [phrase("weekday", booking=visit, hold=self) for visit in self.weekly]

    @property
    def summary(self) -> ReadyPhrase:
        """All that a yes agrees to. It includes `terms`, since a yes spends nothing that was not stated."""
        lines = [
            self.differs and phrase("differs"),
            self.replaces and phrase("instead_of", hold=self),
            *([phrase("several_visits", hold=self)] if self.is_several else self._lines_for_one_service()),
            self.terms,
        ]
        return all_of("\n", lines)

    def _lines_for_one_service(self) -> list[object]:
        visit = all_of(", ", [phrase("one_visit", hold=self), not self.terms and self._price_in_words()])
        return [
            ReadyPhrase((visit, ".")),
            phrase("weekly", hold=self) if self.series else self.further and phrase("other_dates", hold=self),
            self.missed and phrase("missed", hold=self),
        ]

    def _price_in_words(self) -> ReadyPhrase | Money:
        if not self.price:
            return phrase("free")
        return phrase("each_time", hold=self) if self.further else self.price

    @property
    def how_to_answer(self) -> ReadyPhrase:
        if self.is_several:
            return phrase("answer_to_book_all")
        return phrase("answer_to_move" if self.replaces else "answer_to_book")


@stored_as("Offering")
@dataclass(frozen=True, kw_only=True)
class Offering:
    """A service, or one variant of it."""

    service: str
    variant: str | None
    title: Phrase
    name: Phrase
    length: timedelta
    price: Money

    @property
    def option(self) -> Option:
        return Option(service=self.service, variant=self.variant)


def offering(business: Business, service_id: str, variant_id: str | None = None) -> Offering:
    service = business.services[service_id]
    variant = service.variants.get(variant_id or "")
    title, name, length, price = service.name, service.name, service.length, service.price
    if variant:
        tags = [(language, [language, base_of(language)]) for language in business.languages]
        title = Phrase({language: f"{title.pick(near)} ({variant.name.pick(near)})" for language, near in tags})
        name, length = variant.name, variant.length or length
        price = price if variant.price is None else variant.price
    return Offering(
        service=service_id,
        variant=variant_id if variant else None,
        title=title,
        name=name,
        length=length,
        price=Money.of(price, business.currency),
    )


def title_of(business: Business, service: str, variant: str | None) -> Phrase:
    """A booking may outlive its service's place in `business.yaml`."""
    if service in business.services:
        return offering(business, service, variant).title if variant else business.services[service].name
    return business.home.former_services.get(service) or Phrase.of(service)


def visit_of(business: Business, booking: Booking, public_url: str) -> Visit:
    return Visit(
        id=booking.id,
        reference=booking.reference,
        link=f"{public_url}/b/{booking.id}",
        service=booking.service,
        variant=booking.variant,
        title=title_of(business, booking.service, booking.variant),
        when=business.local(booking.start),
        finish=business.local(booking.finish),
        staff=booking.staff,
        place=booking.place,
        class_id=booking.class_id,
        price_each=Money(booking.price, booking.currency),
        seats=booking.seats,
        attendees=tuple(booking.attendees),
        series=booking.series,
    )


def joined(business: Business, titles: Sequence[Phrase]) -> Phrase:
    """What several things are called as one: "Bath + Nail trim"."""
    return Phrase({tag: " + ".join(title.pick([tag, base_of(tag)]) for title in titles) for tag in business.languages})
