"""When people can meet, from their hours, their calendars and the meetings that they already have."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.business.settings import Business
from bot.business.spelling import Week, parse_week
from bot.engine.action_context import ActionContext
from bot.engine.actions import Outcome, action
from bot.engine.turn import Turn
from bot.features.team import calendars
from bot.features.team.ranking import Attendee, Ranked, Stretch, WorkingTime, best_times, merged
from bot.features.team.values import LocalTime, Plan, Proposal
from bot.messaging.transaction import business_for
from nlu import When, Window
from storage import contacts, meetings, preferences
from storage.meetings import Attendance
from storage.preferences import Preferences

FEWEST = 2  # With no count asked for, a meeting still needs someone besides its organiser.

_STEP = 15 * 60
_DAYS_UNLESS_ASKED = 8
_REMEMBERED_FOR = timedelta(days=60)
_MEETINGS_REMEMBERED = 3


def working_week(business: Business, own: Preferences) -> Week:
    return parse_week(own.working_hours) if own.working_hours else business.team.working_hours


def zones_of(turn: Turn, people: Collection[str]) -> dict[str, ZoneInfo]:
    found = contacts.by_id(turn.db, people)
    return {id: business_for(turn.business, contact).timezone for id, contact in found.items()}


def _other_meetings(turn: Turn, people: Collection[str], besides: str | None) -> dict[str, list[Attendance]]:
    found = defaultdict(list)
    for attendance in meetings.attendances(turn.db, people, turn.now - _REMEMBERED_FOR):
        if attendance.meeting != besides:
            found[attendance.contact].append(attendance)
    return found


def _stretch(attendance: Attendance) -> Stretch:
    start = int(attendance.start.timestamp())
    return start, start + attendance.minutes * 60


def taken_at(
    turn: Turn, people: Collection[str], starts: Sequence[int], length: timedelta, besides: str | None
) -> list[set[str]]:
    """Gives, for each start, those who have another meeting then."""
    held = _other_meetings(turn, people, besides)
    stretches = [(contact, *_stretch(each)) for contact, attendances in held.items() for each in attendances]
    seconds = length.total_seconds()
    return [{who for who, opens, closes in stretches if opens < start + seconds and start < closes} for start in starts]


def awkwardness_of(turn: Turn, people: Collection[str], start: int, finish: int) -> dict[str, float]:
    zones, own = zones_of(turn, people), preferences.of_each(turn.db, people)
    weeks = {contact: working_week(turn.business, own[contact]) for contact in people}
    return {
        contact: WorkingTime(zones[contact], weeks[contact], start, finish).strain(start, finish).awkwardness
        for contact in people
    }


def _starts(turn: ActionContext, wishes: When, length: timedelta) -> Iterator[int]:
    business, now = turn.business, turn.now
    today = business.local(now).date()
    # Someone who names the very time knows how soon it is.
    earliest = (now if wishes.times else now + business.team.notice).timestamp()
    latest = (now + calendars.HORIZON - length).timestamp()
    days = wishes.dates or [today + timedelta(days=ahead) for ahead in range(_DAYS_UNLESS_ASKED)]
    # A bare "at 3" has two readings, and nobody means the one in the night.
    windows = [each for each in wishes.windows if len(wishes.times) < 2 or each.first not in business.quiet_hours]
    for day in sorted(set(days) - set(wishes.excluded_dates)):
        for first, last in [(each.first, each.last) for each in windows or wishes.windows] or [(time.min, time.max)]:
            opens, closes = (int(business.moment(day, clock).timestamp()) for clock in (first, last))
            on_the_quarters = range(opens + -opens % _STEP, closes + 1, _STEP)
            starts = {*on_the_quarters, *([opens] if first in wishes.times else [])}
            yield from (start for start in sorted(starts) if earliest < start <= latest)


@action(
    "found",
    "none",
    provides={"proposals": list[Proposal], "awkward": bool, "unchecked": list[str], "unreadable": list[str]},
)
def propose_times(turn: Turn, plan: Plan) -> Outcome:
    """The three best times not yet offered. `awkward`: none is within everyone's working hours.

    `unchecked` have no calendar feed, and `unreadable` have one that could not be read.
    """
    wishes = plan.wishes
    # Where a time of day was named, that very time is proposed if it is free, and otherwise the rest of its hour.
    named = [each.first for each in wishes.windows if each.first in wishes.times and each.last.hour == each.first.hour]
    exactly = replace(wishes, windows=tuple(Window(clock, clock) for clock in named))
    if named and (found := _search(turn, plan, exactly)):
        return found
    return _search(turn, plan, wishes) or Outcome("none")


def _search(turn: Turn, plan: Plan, wishes: When) -> Outcome | None:
    business, now = turn.business, turn.now
    people, length = [each.contact for each in plan.participants], int(plan.length.total_seconds())
    starts = list(_starts(turn, wishes, plan.length))
    if not starts:
        return None
    zones, own = zones_of(turn, people), preferences.of_each(turn.db, people)
    held = _other_meetings(turn, people, plan.meeting_id)
    attendees = [
        Attendee(
            working_time=WorkingTime(zones[id], working_week(business, own[id]), min(starts), max(starts) + length),
            busy=merged([*own[id].busy, *map(_stretch, held[id])]),
            required=participant.required,
            burden=sum(each.awkwardness for each in held[id][-_MEETINGS_REMEMBERED:]),
        )
        for id, participant in zip(people, plan.participants, strict=True)
    ]
    best = best_times(
        attendees,
        starts,
        length=length,
        buffer=int(business.team.buffer.total_seconds()),
        quorum=plan.quorum or FEWEST,
        zone=business.timezone,
        passed=plan.passed,
    )
    if not best:
        return None
    with_feeds = [each for each in plan.participants if own[each.contact].feed]
    return Outcome(
        "found",
        plan=replace(plan, passed=(*plan.passed, *(ranked.start for ranked in best))),
        proposals=[_explained(business, ranked, plan, attendees, zones) for ranked in best],
        awkward=not all(ranked.fits for ranked in best),
        unchecked=[each.name for each in plan.participants if each not in with_feeds],
        unreadable=[each.name for each in with_feeds if not calendars.was_wholly_read(own[each.contact], now)],
    )


def _explained(
    business: Business, ranked: Ranked, plan: Plan, attendees: Sequence[Attendee], zones: dict[str, ZoneInfo]
) -> Proposal:
    everyone = list(zip(plan.participants, attendees, ranked.strains, strict=True))
    present = [(participant, attendee, strain) for participant, attendee, strain in everyone if strain]
    _, bearer, worst = max(present, key=lambda each: each[2].awkwardness)

    def within_hours(side: str) -> tuple[str, ...]:
        return tuple(who.name for who, _, strain in present if strain.side == side and not strain.is_outside)

    return Proposal(
        when=business.local(datetime.fromtimestamp(ranked.start, business.timezone)),
        early=within_hours("early"),
        late=within_hours("late"),
        outside=tuple(
            LocalTime(who.name, datetime.fromtimestamp(ranked.start, zones[who.contact]).time())
            for who, _, strain in present
            if strain.is_outside
        ),
        busy=tuple(participant.name for participant, _, strain in everyone if strain is None),
        spared=tuple(
            participant.name
            for participant, attendee, strain in present
            if attendee.burden > bearer.burden and strain.awkwardness < min(worst.awkwardness, attendee.burden)
        ),
    )
