"""Actions that answer plain questions from the workspace."""

from dataclasses import dataclass, replace
from datetime import timedelta
from itertools import groupby, islice

from bot.business.phrase import Phrase
from bot.business.spelling import Span
from bot.engine.action_context import ActionContext
from bot.engine.actions import Outcome, action
from bot.engine.run import stored_as
from bot.engine.turn import Turn
from bot.features.booking.request import Request
from bot.features.booking.search import Search, candidates
from bot.features.booking.values import Offering, Slot, offering
from bot.messaging.formats import Weekdays

_MOST_LISTED = 20


@stored_as("Hours")
@dataclass(frozen=True)
class Hours:
    days: Weekdays
    times: tuple[Span, ...]


@stored_as("Team")
@dataclass(frozen=True)
class Team:
    title: Phrase
    staff: tuple[str, ...]


def _asked_about(turn: ActionContext) -> Request:
    return Request().corrected(turn.meaning, [])


def services_in_question(turn: Turn) -> list[str]:
    """Those that the text names, or else those on offer in an open question, or else all."""
    request = _asked_about(turn)
    if not request.services:
        under_way = [run.values["request"] for run in turn.with_status("paused") if "request" in run.values]
        parts = under_way[0].parts if under_way else ()
        request = replace(request, services={id: score for part in parts for id, score in part.services.items()})
    return list(candidates(turn.business, request))


@action(
    "listed",
    "another_day",
    "by_appointment",
    "unclear_date",
    "none",
    provides={"options": list[Slot], "more": bool, "request": Request},
    only={"options": ["listed", "another_day"], "more": ["listed", "another_day"]},
)
def list_timetable(turn: Turn) -> Outcome:
    """The whole day's classes, for the day asked about or else the next that has any. For one service, its week."""
    request, business = _asked_about(turn), turn.business
    if request.when.problem:
        return Outcome("unclear_date", request=request)
    taught = {id: score for id, score in candidates(business, request).items() if not business.services[id].staff}
    if not taught:
        return Outcome("by_appointment", request=request)
    search = Search(turn, replace(request, services=dict.fromkeys(taught, 1.0)))
    slots, outcome = list(search.asked_for()), "listed"
    if not slots:
        slots, outcome = list(search.slots(list(taught), search.span()[0], search.horizon)), "another_day"
    if not slots:
        return Outcome("none")
    if outcome == "another_day" or not request.when.dates:
        until = slots[0].day + timedelta(days=6 if request.services or request.staff else 0)
        slots = [slot for slot in slots if slot.day <= until]
    return Outcome(outcome, options=slots[:_MOST_LISTED], more=len(slots) > _MOST_LISTED, request=request)


@action("listed", provides={"offerings": list[Offering], "more": bool, "request": Request})
def list_prices(turn: Turn) -> Outcome:
    """The services asked about, and their variants."""
    business, wanted = turn.business, turn.meaning.variant
    offerings = (
        offering(business, id, variant)
        for id in services_in_question(turn)
        for variant in (
            [wanted] if wanted in business.services[id].variants else business.services[id].variants or [""]
        )
    )
    listed = list(islice(offerings, _MOST_LISTED + 1))
    return Outcome(
        "listed", offerings=listed[:_MOST_LISTED], more=len(listed) > _MOST_LISTED, request=_asked_about(turn)
    )


@action("listed", "none", provides={"teams": list[Team]}, only={"teams": ["listed"]})
def list_teachers(turn: Turn) -> Outcome:
    """Who gives the services asked about: on the day named, or at any time."""
    business, request, teams = turn.business, _asked_about(turn), []
    for id in services_in_question(turn)[:_MOST_LISTED]:
        if request.when and not request.when.problem:
            names = [slot.staff for slot in Search(turn, replace(request, services={id: 1.0})).asked_for()]
        else:
            names = [
                *business.services[id].staff,
                *(row.staff for row in turn.tenant.timetable if row.service == id),
            ]
        if staff := tuple(dict.fromkeys(filter(None, names))):
            teams.append(Team(business.services[id].name, staff))
    return Outcome("listed", teams=teams) if teams else Outcome("none")


@action(
    "listed",
    "closed",
    "unknown",
    provides={"hours": list[Hours], "day": None, "other_zone": str},
    only={"hours": ["listed", "closed"], "day": ["closed"]},
)
def list_hours(turn: ActionContext) -> Outcome:
    """The opening hours, with like days together. `closed`: the day asked about is one of the closed days.

    `other_zone` is the business's time zone, if it is not the client's.
    """
    business, dates = turn.business, turn.meaning.when.dates
    if business.hours is None:
        return Outcome("unknown")
    week = []
    for times, group in groupby(enumerate(business.hours), key=lambda day: day[1]):
        days = [number for number, _ in group]
        week.append(Hours(Weekdays(days[0], days[-1]), times))
    zone = business.home.timezone.key if business.home.timezone != business.timezone else None
    if len(dates) == 1 and business.is_closed(dates[0]):
        return Outcome("closed", hours=week, other_zone=zone, day=dates[0])
    return Outcome("listed", hours=week, other_zone=zone)
