"""A meeting's calendar file. Its address is its key, and it is always the meeting as it now stands."""

from datetime import timedelta

from flask import Blueprint, Response, abort

from bot.features.team.meetings import Roster
from bot.runtime.runtime import Runtime
from bot.web.calendar_file import meeting_file
from bot.web.page_headers import keep_private
from storage import meetings

_LINK_OUTLIVES_MEETING_BY = timedelta(days=30)


def meeting_pages(runtime: Runtime) -> Blueprint:
    pages = Blueprint("meeting", __name__, url_prefix="/m")
    pages.after_request(keep_private)

    @pages.get("/<id>.ics")
    def calendar(id: str) -> Response:
        now = runtime.clock()
        with runtime.database.read() as db:
            row = meetings.get(db, id) if id.isalnum() else None  # PostgreSQL refuses even to look for a NUL.
            tenant = runtime.tenants.get(row.business) if row else None
            if not (row and tenant and row.revision) or now > row.start + _LINK_OUTLIVES_MEETING_BY:
                abort(404)
            roster = Roster(db, tenant.business, row)
        download = {"Content-Disposition": 'attachment; filename="meeting.ics"'}
        return Response(meeting_file(roster, now), mimetype="text/calendar", headers=download)

    return pages
