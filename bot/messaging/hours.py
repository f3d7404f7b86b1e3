"""When a business may start a message, on the clock of whoever it is to."""

from collections.abc import Callable, Iterable
from datetime import datetime, time, timedelta

from bot.business.settings import Business
from bot.business.spelling import Week

_MOST_CLOSED_DAYS = 366


def _edges(business: Business, moment: datetime, clocks: Iterable[time], days: range) -> list[datetime]:
    today = business.local(moment).date()
    return sorted(business.moment(today + timedelta(days=ahead), clock) for clock in clocks for ahead in days)


def _first(
    business: Business, moment: datetime, opens: set[time], allows: Callable[[datetime], bool]
) -> datetime | None:
    if allows(moment):
        return moment
    return next((edge for edge in _edges(business, moment, opens, range(9)) if edge > moment and allows(edge)), None)


def is_quiet(business: Business, moment: datetime) -> bool:
    return business.local(moment).time() in business.quiet_hours


def next_service_time(business: Business, moment: datetime) -> datetime:
    opening = _first(business, moment, {business.quiet_hours.closes}, lambda edge: not is_quiet(business, edge))
    assert opening
    return opening


def is_within(business: Business, week: Week, moment: datetime) -> bool:
    """A span that runs past midnight belongs to the day on which it opens."""
    local = business.local(moment)
    clock, today, yesterday = local.time(), week[local.weekday()], week[local.weekday() - 1]
    return any(clock in span and clock >= span.opens for span in today) or any(
        clock < span.closes <= span.opens for span in yesterday
    )


def _openings(week: Week) -> set[time]:
    return {span.opens for day in week for span in day}


def next_time_in(business: Business, week: Week, moment: datetime) -> datetime | None:
    return _first(business, moment, _openings(week), lambda edge: is_within(business, week, edge))


def next_at_work(business: Business, week: Week | None, moment: datetime) -> datetime | None:
    """Within those hours or, with none, outside quiet hours, and never on a closed day."""
    for _ in range(_MOST_CLOSED_DAYS):
        start = next_time_in(business, week, moment) if week else next_service_time(business, moment)
        if start is None or not business.is_closed(day := business.local(start).date()):
            return start
        moment = business.moment(day + timedelta(days=1))
    return None


def next_marketing_time(business: Business, moment: datetime) -> datetime | None:
    def allows(edge: datetime) -> bool:
        return is_within(business, business.marketing_hours, edge) and not is_quiet(business, edge)

    return _first(business, moment, _openings(business.marketing_hours) | {business.quiet_hours.closes}, allows)


def quiet_since(business: Business, moment: datetime) -> datetime:
    """When the quiet hours around this moment began."""
    return max(edge for edge in _edges(business, moment, [business.quiet_hours.opens], range(-2, 1)) if edge <= moment)
