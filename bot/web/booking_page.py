"""The page that a confirmation links to, and its calendar file. They only show, because previews fetch links."""

from flask import Blueprint, Response, abort, render_template

from bot.runtime.runtime import Runtime
from bot.web.booking_view import BookingView, PageWords, find_booking
from bot.web.calendar_file import calendar_file
from bot.web.page_headers import keep_private


def booking_pages(runtime: Runtime) -> Blueprint:
    pages = Blueprint("booking", __name__, url_prefix="/b")
    pages.after_request(keep_private)

    def found(id: str) -> BookingView:
        view = find_booking(runtime, id)
        if view is None:
            # Always in the one language, so that it gives away nothing about whose link this was.
            abort(404, PageWords.for_reader(next(iter(runtime.tenants.values())), None).say("not_found"))
        return view

    @pages.get("/<id>")
    def page(id: str) -> str:
        view = found(id)
        return render_template("booking.html", view=view, words=view.words, business=view.words.tenant.business)

    @pages.get("/<id>.ics")
    def calendar(id: str) -> Response:
        view = found(id)
        download = {"Content-Disposition": f'attachment; filename="{view.booking.reference}.ics"'}
        return Response(calendar_file(view), mimetype="text/calendar", headers=download)

    return pages
