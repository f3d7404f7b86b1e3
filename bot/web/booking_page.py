"""The page that a confirmation links to, and calendar files. They only show, because previews fetch links."""

from datetime import timedelta

from flask import Blueprint, Response, abort, render_template

from bot.features.team.meetings import Roster
from bot.runtime.runtime import Runtime
from bot.web.booking_view import BookingView, PageWords, find_booking
from bot.web.page_headers import keep_private
from storage import meetings

_LINK_OUTLIVES_MEETING_BY = timedelta(days=30)


def booking_pages(runtime: Runtime) -> Blueprint:
    pages = Blueprint("booking", __name__)
    pages.after_request(keep_private)

    def found(id: str) -> BookingView:
        view = find_booking(runtime, id)
        if view is None:
            # Always in the one language, so that it gives away nothing about whose link this was.
            abort(404, PageWords.for_reader(next(iter(runtime.tenants.values())), None).say("not_found"))
        return view

    @pages.get("/b/<id>")
    def page(id: str) -> str:
        view = found(id)
        return render_template("booking.html", view=view, words=view.words, business=view.words.tenant.business)

    @pages.get("/b/<id>.ics")
    def calendar(id: str) -> Response:
        from bot.web.calendar_file import calendar_file  # Only those who ask for a file wait for its library to load.

        return calendar_file(found(id))

    @pages.get("/m/<id>.ics")
    def meeting(id: str) -> Response:
        """Its address is its key, and it is always the meeting as it now stands."""
        from bot.web.calendar_file import meeting_file

        now = runtime.clock()
        with runtime.database.read() as db:
            row = meetings.get(db, id) if id.isalnum() else None  # PostgreSQL refuses even to look for a NUL.
            tenant = runtime.tenants.get(row.business) if row else None
            if not (row and tenant and row.revision) or now > row.start + _LINK_OUTLIVES_MEETING_BY:
                abort(404)
            roster = Roster(db, tenant.business, row)
        return meeting_file(roster, now)

    return pages
