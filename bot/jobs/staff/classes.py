"""Changing a class."""

from dataclasses import replace
from datetime import datetime

from bot.booking import class_changes
from bot.engine.desk import Desk
from bot.jobs.office import Office
from bot.suggestions import did_you_mean
from nlu import fold
from storage import classes
from storage.database import Connection


def change_class(
    office: Office,
    desk: Desk,
    service: str,
    start: datetime,
    *,
    place: str | None = None,
    to: datetime | None = None,
    substitute: str | None = None,
) -> int:
    """Move the class, give it a substitute or, with neither, cancel it. Gives the number of bookings in it.

    Times are the business's wall clock. `place` picks between classes that are otherwise alike.
    """
    business, now = desk.business, office.clock()
    if service not in business.services:
        raise ValueError(f"there is no service '{service}'. {did_you_mean(service, business.services)}")
    moment, new_start = business.moment(start.date(), start.time()), to and business.moment(to.date(), to.time())
    if min(moment, new_start or moment) <= now:
        raise ValueError(
            "that time has passed. Only a class that is still ahead can be changed, and only to a time ahead"
        )

    def change(db: Connection) -> int:
        found = classes.between(db, business.id, [service], moment, moment, now)
        found = [row for row in found if place is None or fold(row.place or "") == fold(place)]
        if len(found) > 1:
            raise ValueError(
                f"there are {len(found)} such classes. Name the place: {', '.join(str(row.place) for row in found)}"
            )
        was = classes.lock(db, found[0].id, now) if found else None
        if was is None or not was.open:
            raise ValueError(f"there is no {service} class at {start:%Y-%m-%d %H:%M}")
        changed = replace(was, staff=substitute or was.staff, open=bool(new_start or substitute))
        if new_start:
            changed = replace(changed, start=new_start, finish=new_start + (was.finish - was.start))
        return class_changes.change_class(db, was, changed, now)

    return office.database.write(change)
