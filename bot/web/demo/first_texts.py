"""Texts to start with, made from the business's own services, timetable and answers."""

from collections.abc import Sequence
from datetime import date, time, timedelta

from bot.engine.tenant import Tenant
from nlu import base_of

_AFTER_WORK = 18


def first_texts(tenant: Tenant, today: date, others: Sequence[str]) -> list[str]:
    business = tenant.business
    if not business.services:
        guests = " ".join(f"@{name}" for name in others[:2])
        return [f"30 min with {guests} next week", "prefs", "meetings", "help"]
    topics = [f"{keyword}?" for answer in business.answers.values() for keyword in answer.keywords][:1]
    if not any(base_of(language) == "en" for language in business.languages):
        return [*(service.name.pick(business.languages) for service in business.services.values())][:3] + topics
    names = {id: service.name.pick(["en"]).lower() for id, service in business.services.items()}
    first, *more = names
    return [
        _request(tenant, first, names[first], today + timedelta(days=1)),
        *(["what's on tomorrow?"] if tenant.timetable else ["when are you open?"]),
        *(f"how much is {names[other]}?" for other in more[:1]),
        *topics,
        "can I talk to a person?",
    ]


def _request(tenant: Tenant, service: str, name: str, tomorrow: date) -> str:
    starts = [row.start for row in tenant.timetable if row.service == service and row.runs_on(tomorrow)]
    if not starts or tenant.business.is_closed(tomorrow):
        return f"{name} next week"
    return f"{name} tmrw {as_typed(min(starts, key=lambda start: abs(start.hour - _AFTER_WORK)))}"


def as_typed(clock: time) -> str:
    minutes = f":{clock.minute:02}" if clock.minute else ""
    return f"{clock.hour % 12 or 12}{minutes}{'am' if clock.hour < 12 else 'pm'}"
