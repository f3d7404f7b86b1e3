"""Texting a roster, a day or a list. The form is sent twice: once to see who it would reach, and once to send."""

import secrets
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any

from flask import request, url_for
from flask.typing import ResponseReturnValue

from bot.features.booking.disruption import LATER_DATES
from bot.features.booking.events import CLASS_CANCELLED
from bot.features.clients import broadcasts
from bot.features.clients.broadcasts import Audience
from bot.features.clients.staff_threads import LONGEST_MESSAGE, checked_text
from bot.features.users import access
from bot.messaging import sms
from bot.refusal import Refusal
from bot.web.console import typed
from bot.web.console.context import Console
from bot.web.console.routes import FRONT_DESK, form, page
from storage import diary, notices
from storage.classes import Class
from storage.contacts import Contact
from storage.database import Connection
from storage.diary import Attendee
from storage.ledger import is_person

_WHO = ("group", "numbers", "promotes")


def _page(console: Console, whom: str, back: str, **values: Any) -> str:
    return console.render("broadcast.html", whom=whom, back=back, longest=LONGEST_MESSAGE, **values)


def _check_or_send(
    console: Console, find: Callable[[Connection], Audience], show: Callable[..., str], endpoint: str, **then: Any
) -> ResponseReturnValue:
    text = checked_text(request.form.get("text", ""))
    with console.read() as db:
        audience = find(db)
    who = access.digest(repr([request.form.get(name) for name in _WHO]))
    id = request.form.get("broadcast") or secrets.token_hex(8)
    if "send" not in request.form or request.form.get("checked") != who:
        return show(audience=audience, checked=who, id=id, segments=sms.segments(sms.plain(text)))
    # A form that is reworded after going back is another text, but the very same form is not.
    once = access.digest(id + text)
    broadcasts.broadcast(console.runtime, console.tenant, audience, text, by=console.user.name, id=once)
    count = len(audience.reached)
    return console.done(f"It is on its way to {count:,} client{'' if count == 1 else 's'}.", endpoint, **then)


def _booked(console: Console, db: Connection, attendees: list[Attendee]) -> Audience:
    booked = [each for each in attendees if each.booking.status == "confirmed"]
    audience = _audience(console, db, [each.contact for each in booked])
    starts = Counter(contact for contact, _ in {(row.contact, row.start) for row, _ in booked})
    audience.bookings = {row.contact: row for row, _ in booked if starts[row.contact] == 1}
    return audience


def _audience(console: Console, db: Connection, people: list[Contact]) -> Audience:
    kind: broadcasts.Kind = "marketing" if "promotes" in request.form else "service"
    return broadcasts.audience_of(db, console.business, console.now, filter(is_person, people), kind)


@page("/schedule/classes/<int:class_>/text", FRONT_DESK)
def compose_to_roster(console: Console, class_: Class, **preview: Any) -> str:
    booked = "booked" if class_.open else "who was booked"
    whom = f"Everyone {booked} for {console.title(class_.service)} {console.show(class_.start)}"
    return _page(console, whom, url_for(".roster", class_=class_.id), **preview)


@form("/schedule/classes/<int:class_>/text", FRONT_DESK, shown_on=compose_to_roster)
def text_roster(console: Console, class_: Class) -> ResponseReturnValue:
    def find(db: Connection) -> Audience:
        if class_.open:
            return _booked(console, db, diary.roster(db, class_.id, console.now))
        told = notices.of_class(db, class_.id)
        return _audience(console, db, [who for notice, who in told if notice.event in (CLASS_CANCELLED, LATER_DATES)])

    return _check_or_send(console, find, partial(compose_to_roster, console, class_), "roster", class_=class_.id)


@page("/schedule/text", FRONT_DESK)
def compose_to_day(console: Console, **preview: Any) -> str:
    day = typed.day_shown(console)
    whom = f"Everyone booked on {console.show(day)}"
    return _page(console, whom, url_for(".schedule_day", day=day), day=day, **preview)


@form("/schedule/text", FRONT_DESK, shown_on=compose_to_day)
def text_day(console: Console) -> ResponseReturnValue:
    day = typed.day_shown(console)

    def find(db: Connection) -> Audience:
        return _booked(console, db, diary.booked_in(db, console.business.id, typed.span_of(console, day)))

    return _check_or_send(console, find, partial(compose_to_day, console), "schedule_day", day=day)


@page("/clients/text", FRONT_DESK)
def compose_to_list(console: Console, **preview: Any) -> str:
    whom = "A text to a list is marketing, so it goes only to those who have agreed to that"
    return _page(console, whom, url_for(".client_list"), groups=console.business.group_names, **preview)


@form("/clients/text", FRONT_DESK, shown_on=compose_to_list)
def text_list(console: Console) -> ResponseReturnValue:
    group, numbers = request.form.get("group"), request.form.get("numbers", "").strip()
    if group and numbers:
        raise Refusal("choose a group or give numbers, but not both")

    def find(db: Connection) -> Audience:
        if group:
            return broadcasts.group_list(db, console.business, console.now, group)
        return broadcasts.typed_list(db, console.business, console.now, numbers)

    return _check_or_send(console, find, partial(compose_to_list, console), "client_list")
