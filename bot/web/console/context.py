"""What every page is given: who is asking, about which business, and the ways to answer them."""

import re
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import cached_property
from typing import Any, Concatenate, ParamSpec, TypeVar
from urllib.parse import quote

from babel import Locale, UnknownLocaleError
from flask import redirect, render_template, request, url_for
from markupsafe import Markup
from werkzeug import Response

from bot.business import addresses
from bot.business.settings import Business
from bot.engine.tenant import Tenant
from bot.engine.turn import Turn
from bot.features.booking.values import title_of
from bot.features.records.viewing import record_view
from bot.messaging.wording import Voice
from bot.refusal import Refusal
from bot.runtime.runtime import Runtime
from bot.runtime.staff_turns import in_turn
from bot.web.console import cookies
from bot.web.console.routes import Host, Route, panels, routes
from storage.absences import Absence
from storage.contacts import Contact
from storage.database import Connection
from storage.ledger import is_person
from storage.users import User

P = ParamSpec("P")
T = TypeVar("T")

_LONGEST_NOTICE = 300
_YEARLESS = timedelta(days=180)
_STORED_TIME = re.compile(r"(\d{4}-\d\d-\d\d)T(\d\d:\d\d):\d\d[+-]\d\d:\d\d")


def as_sentence(error: Refusal) -> str:
    reason = str(error).strip()
    return f"{reason[:1].upper()}{reason[1:]}{'' if reason.endswith(('.', '?')) else '.'}"


def language_name(tag: str) -> str:
    try:
        return Locale.parse(tag, sep="-").english_name or tag
    except (ValueError, UnknownLocaleError):
        return tag


@dataclass
class Console:
    runtime: Runtime
    tenant: Tenant
    user: User
    now: datetime
    csrf_token: str
    notice: str = ""  # What the last form did.
    problem: str = ""  # Why this one did nothing.

    @property
    def business(self) -> Business:
        return self.tenant.business

    @property
    def today(self) -> date:
        return self.business.local(self.now).date()

    @property
    def has_team(self) -> bool:
        return "team" in self.business.extras

    @property
    def takes_bookings(self) -> bool:
        """Gives False for a team that only arranges meetings."""
        return bool(self.business.services) or not self.has_team

    @cached_property
    def voice(self) -> Voice:
        return Voice(self.business, self.tenant.dialogue.translator, "en")

    def read(self) -> AbstractContextManager[Connection]:
        return self.runtime.database.read()

    def write(self, work: Callable[[Connection], T]) -> T:
        return self.runtime.database.write(work)

    def in_turn(self, contact: str, work: Callable[Concatenate[Turn, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Calls `work` with a turn of that contact's, and with the other arguments."""
        return in_turn(self.runtime, self.tenant, contact, lambda turn: work(turn, *args, **kwargs))

    def record_view(self, contact: str | None) -> None:
        """Call it before showing anything unmasked. None stands for a page with texts of several clients."""
        record_view(self.runtime, self.tenant, contact, self.user)

    def render(self, template: str, /, **values: Any) -> str:
        return render_template(f"console/{template}", **values)

    def done(self, notice: str, endpoint: str, /, **values: Any) -> Response:
        """Go to a page, which says what the form did."""
        response = redirect(url_for(f"console.{endpoint}", **values), 303)
        if notice:
            cookies.put(response, cookies.NOTICE, quote(notice[:_LONGEST_NOTICE]), timedelta(minutes=1))
        return response

    def show(self, value: Any) -> str:
        """Gives a time, date, length, price, phrase or list, as it is written where the business is."""
        written = self.voice.show(value, {})
        day = self.business.local(value).date() if isinstance(value, datetime) else value
        is_far = isinstance(day, date) and abs(day - self.today) > _YEARLESS
        return f"{written} ({day.year})" if is_far else written

    def clock(self, moment: datetime) -> str:
        return self.show(self.business.local(moment).time())

    def lately(self, moment: datetime) -> str:
        """Gives the time if it is today, and otherwise the date."""
        day = self.business.local(moment).date()
        return self.clock(moment) if day == self.today else self.show(day)

    def plain_times(self, facts: str) -> str:
        """The ledger's times are all on the business's clock, so they read better without their zone."""
        return _STORED_TIME.sub(r"\1 \2", facts)

    def days(self, start: datetime, finish: datetime) -> str:
        first, last = (self.business.local(moment).date() for moment in (start, finish - timedelta(seconds=1)))
        if any(self.business.local(moment).time() != time() for moment in (start, finish)):
            return f"{self.show(self.business.local(start))} to {self.show(self.business.local(finish))}"
        return self.show(first) if first == last else f"{self.show(first)} to {self.show(last)}"

    def title(self, service: str, variant: str | None = None) -> str:
        return self.show(title_of(self.business, service, variant))

    def absence(self, absence: Absence) -> str:
        if absence.service is None:
            return f"{absence.staff} is absent"
        return f"{self.title(absence.service)}{absence.staff and f' with {absence.staff}'} is called off"

    def address(self, contact: Contact) -> str:
        return self.written(contact.address) if is_person(contact) else "Erased"

    def written(self, address: str) -> str:
        return addresses.written(address, self.business.country)

    def name(self, contact: Contact) -> str:
        return contact.name or self.address(contact)

    @property
    def tabs(self) -> list[Route]:
        mine = [route for route in routes() if self.user.role in route.roles]
        allowed = {route: route.tab.order for route in mine if route.tab and route.tab.is_of_use(self)}
        return sorted(allowed, key=allowed.__getitem__)

    def is_under(self, tab: Route) -> bool:
        return request.path.startswith(f"/console{tab.path}")

    def panels(self, host: Host, row: object) -> list[Markup]:
        allowed = [each for each in panels() if each.host == host and self.user.role in each.roles]
        allowed.sort(key=lambda each: each.order)
        return [Markup(html) for each in allowed if (html := each.render(self, row))]
