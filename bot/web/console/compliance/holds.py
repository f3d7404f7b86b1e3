"""Listing, placing and lifting legal holds."""

from flask import request
from werkzeug import Response

from bot.features.records import holds
from bot.features.records.selection import contacts_called
from bot.web.console.compliance.people import person
from bot.web.console.context import Console
from bot.web.console.routes import COMPLIANCE, form, page
from storage.contacts import Contact


@page("/compliance/holds/", COMPLIANCE)
def legal_holds(console: Console) -> str:
    with console.read() as db:
        in_force = holds.in_force(db, console.business)
    if in_force:
        console.record_view(None)
    return console.render("compliance/holds.html", holds=in_force)


def _place(console: Console, contact: str | None) -> None:
    reason, by = " ".join(request.form.get("reason", "").split()), console.user.name
    console.write(lambda db: holds.place(db, console.business, contact, reason=reason, by=by, now=console.now))


@form("/compliance/holds/", COMPLIANCE, shown_on=legal_holds)
def hold_everyone(console: Console) -> Response:
    _place(console, None)
    return console.done("Nothing of anyone's will be purged or erased until this hold is lifted.", "legal_holds")


@form("/compliance/people/<contact>/hold", COMPLIANCE, shown_on=person)
def hold_person(console: Console, contact: Contact) -> Response:
    _place(console, contact.id)
    notice = "Nothing of theirs will be purged or erased until this hold is lifted."
    return console.done(notice, "person", contact=contact.id)


@form("/compliance/holds/lift", COMPLIANCE, shown_on=legal_holds)
def lift_hold(console: Console) -> Response:
    """A hold may be on what is left of someone who was erased, whom no path can name."""
    business, typed = console.business, request.form.get("held")
    with console.read() as db:
        held = contacts_called(db, [business], typed)[0].id if typed else None
    console.write(lambda db: holds.release(db, business, held, by=console.user.name, now=console.now))
    if held and request.form.get("on_person"):
        return console.done("The hold is lifted.", "person", contact=held)
    return console.done("The hold is lifted.", "legal_holds")
