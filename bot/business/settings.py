"""`business.yaml`: every setting, with its default."""

from datetime import UTC, date, datetime, time, timedelta, timezone
from decimal import Decimal
from functools import cache, cached_property
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator, model_validator

from bot.business import addresses, phones
from bot.business.field_service import FieldServiceSettings
from bot.business.payments import PaymentSettings, ServicePayment
from bot.business.phrase import Phrase, WrittenPhrase
from bot.business.section import Country, Currency, Language, Length, Line, Section, Zone
from bot.business.spelling import (
    Duration,
    Price,
    Span,
    Week,
    Words,
    WrittenDays,
    WrittenNight,
    WrittenWeek,
    as_list,
    one_or_more,
    parse_span,
)
from bot.business.team import Team
from bot.refusal import Refusal

_fixed_zone = cache(timezone)


class Variant(Section):
    name: WrittenPhrase
    keywords: Words = ()
    length: Length | None = None
    price: Price | None = None


class Service(ServicePayment):
    name: WrittenPhrase
    keywords: Words = ()
    exclude: Words = ()
    audience: Words = ()
    length: Length
    price: Price
    variants: dict[str, Variant] = {}
    staff: Words = ()  # Naming staff makes it a one-to-one appointment. Without, it is a class in schedule.csv.
    buffer: Duration = timedelta()
    starts_every: Length = timedelta(minutes=15)
    postcodes: Words = ()  # Naming postcodes means that it takes place at the client's address.


class StaffMember(Section):
    hours: WrittenWeek | None = None
    away: WrittenDays = ()
    keywords: Words = ()


class Answer(Section):
    keywords: Words
    say: WrittenPhrase


class Question(Section):
    ask: WrittenPhrase
    when: Literal["once", "every booking"] = "once"
    services: Words = ()
    choices: Annotated[tuple[WrittenPhrase, ...], BeforeValidator(as_list)] = ()


class Alerted(Section):
    """Someone who is told when a thread needs a person."""

    to: str
    hours: WrittenWeek | None = None
    escalation: bool = False  # They hear only of a handoff that nobody else has answered.

    @model_validator(mode="before")
    @classmethod
    def _address_alone(cls, written: Any) -> Any:
        return {"to": written} if isinstance(written, str) else written


class Business(PaymentSettings, FieldServiceSettings):
    name: Line
    stated_country: Country | None = Field(None, alias="country")
    phone: str = ""
    whatsapp: str | None = None
    slack_team: Line | None = None
    stated_id: Line | None = Field(None, alias="id")
    timezone: Zone
    currency: Currency
    languages: Annotated[tuple[Language, ...], BeforeValidator(as_list), Field(min_length=1)] = ("en",)
    form_of_address: Literal["informal", "formal"] = "informal"
    contact: Line
    address: str | None = None
    hours: WrittenWeek | None = None
    closed: WrittenDays = ()

    hold: Length = timedelta(minutes=10)
    hold_extension: Length = timedelta(minutes=5)
    lead_time: Duration = timedelta()
    suggest_within: Length = timedelta(days=14)
    book_within: Length = timedelta(days=90)
    largest_party: int = Field(10, ge=1)
    offer_hold: Length = timedelta(minutes=15)
    early_offer_hold: Length = timedelta(hours=2)

    quiet_hours: WrittenNight = Span(time(21), time(8))
    marketing_hours: WrittenWeek = ((Span(time(10), time(20)),),) * 6 + ((),)
    daily_messages: int = Field(6, ge=0)
    daily_marketing: int = Field(1, ge=0)
    daily_segments: int | None = Field(None, ge=1)
    unpaid_seats: int = Field(150, ge=1)
    replies_in_ten_minutes: int = Field(30, ge=1)
    sends_per_second: float = Field(1, gt=0.001)
    handoff_lapse: Length = timedelta(hours=12)
    text_countries: Annotated[tuple[Country, ...], BeforeValidator(as_list)] = ()
    twilio_answers_stop: bool | None = None
    whatsapp_templates: dict[str, WrittenPhrase] = {}
    alerts: Annotated[list[Alerted], BeforeValidator(lambda written: one_or_more(as_list(written)))] = []
    escalate_after: Length = timedelta(minutes=5)

    sms_price: Decimal = Field(Decimal("0.01"), ge=0, le=1000)  # Of one segment, for Insights' estimate.
    keep_records_for: Length = timedelta(days=5 * 365 + 2)

    extras: Words = ()
    team: Team = Team()
    services: dict[str, Service] = {}
    keywords: dict[str, Words] = {}
    staff: dict[str, StaffMember] = {}
    answers: dict[str, Answer] = {}
    questions: dict[str, Question] = {}

    @field_validator("phone", "whatsapp")
    @classmethod
    def _one_spelling(cls, typed: str, info: ValidationInfo) -> str:
        country = info.data.get("stated_country")
        is_short_code = country and typed.isdigit() and len(typed) <= 6
        return typed if is_short_code else phones.from_person(typed, country)

    @field_validator("quiet_hours")
    @classmethod
    def _leaves_time_to_send(cls, span: Span) -> Span:
        if span.opens == span.closes:
            raise Refusal("these quiet hours last all day. Write them like 21:00-08:00")
        return span

    @cached_property
    def id(self) -> str:
        return self.stated_id or self.phone

    @cached_property
    def country(self) -> str:
        return self.stated_country or phones.country_of(self.phone) or "US"

    @cached_property
    def most_daily_segments(self) -> int:
        """A business whose number may send faster is a larger one, so the default grows with that."""
        return self.daily_segments or round(10_000 * max(1, self.sends_per_second))

    @property
    def has_calendar_feeds(self) -> bool:
        return "team" in self.extras

    @cached_property
    def extras_in_force(self) -> tuple[str, ...]:
        called_for = {
            "payments": self.takes_money,
            "approval": any(each.approved_by for each in self.documents.values()),
        }
        return tuple(dict.fromkeys([*self.extras, *(name for name in called_for if called_for[name])]))

    @cached_property
    def former_services(self) -> dict[str, Phrase]:
        """Holds the names of services that only earlier versions had. They are filled in as a version is opened."""
        return {}

    @cached_property
    def home(self) -> "Business":
        """Gives the business on its own clock, which is that of its timetable, its staff's hours and its ledger."""
        return self

    def seen_from(self, zone: str | None, quiet_hours: str | None = None) -> "Business":
        """Gives the business on a contact's own clock, with their own quiet hours."""
        views, own = self.home._views, (zone, quiet_hours)
        if own not in views:
            changes = {
                "timezone": ZoneInfo(zone) if zone else self.home.timezone,
                "quiet_hours": parse_span(quiet_hours) if quiet_hours else self.home.quiet_hours,
            }
            views[own] = self.home.model_copy(update=changes)  # A copy shares what is cached, `home` included.
        return views[own]

    @cached_property
    def _views(self) -> dict[tuple[str | None, str | None], "Business"]:
        return {(None, None): self}

    def address_of(self, alerted: Alerted) -> str:
        return addresses.from_person(alerted.to, self.country)

    def addresses_of(self, person: str) -> list[str]:
        return [addresses.from_person(written, self.country) for written in self.people[person]]

    @cached_property
    def people_by_address(self) -> dict[str, str]:
        return {address: person for person in self.people for address in self.addresses_of(person)}

    def language_for(self, preferred: str | None) -> str:
        return preferred if preferred in self.languages else self.languages[0]

    def local(self, moment: datetime) -> datetime:
        """Gives the moment on this clock, at a fixed offset so that sums and comparisons stay exact."""
        return moment.astimezone(_fixed_zone(moment.astimezone(self.timezone).utcoffset() or timedelta()))

    def moment(self, day: date, clock: time = time.min) -> datetime:
        return datetime.combine(day, clock, self.timezone).astimezone(UTC)

    def is_closed(self, day: date) -> bool:
        return any(day in days for days in self.closed)

    def spans_on(self, week: Week, day: date) -> list[tuple[datetime, datetime]]:
        """Gives the moments when those hours begin and end on that day. A span may run past midnight."""
        return [
            (self.moment(day, span.opens), self.moment(day + timedelta(span.closes <= span.opens), span.closes))
            for span in week[day.weekday()]
        ]

    def is_away(self, name: str | None, moment: datetime) -> bool:
        """A teacher need not be under `staff`, and then has no days away."""
        member = self.staff.get(name or "")
        return member is not None and any(self.home.local(moment).date() in days for days in member.away)
