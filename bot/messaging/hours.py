"""When a business may start a message, on its own clock."""

from collections.abc import Callable, Iterable
from datetime import datetime, time, timedelta

from bot.business.settings import Business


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


def next_marketing_time(business: Business, moment: datetime) -> datetime | None:
    def allows(edge: datetime) -> bool:
        local = business.local(edge)
        spans = business.marketing_hours[local.weekday()]
        return any(local.time() in span for span in spans) and not is_quiet(business, edge)

    opens = {span.opens for day in business.marketing_hours for span in day} | {business.quiet_hours.closes}
    return _first(business, moment, opens, allows)


def quiet_since(business: Business, moment: datetime) -> datetime:
    """When the quiet hours around this moment began."""
    return max(edge for edge in _edges(business, moment, [business.quiet_hours.opens], range(-2, 1)) if edge <= moment)
