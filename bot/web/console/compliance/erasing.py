"""Erasing a person: what would happen, the yes, and then what did."""

from dataclasses import fields

from flask import abort, request
from werkzeug import Response

from bot.features.records import business_chain, erasure, holds
from bot.features.records.erasure_report import Erased
from bot.features.records.errors import RecordsError
from bot.refusal import Refusal
from bot.web.console.context import Console
from bot.web.console.routes import COMPLIANCE, form, page
from storage import clients
from storage.contacts import Contact


@page("/compliance/people/<contact>/erase", COMPLIANCE)
def plan_erasure(console: Console, contact: Contact) -> str:
    console.record_view(contact.id)
    with console.read() as db:
        covering = holds.covering(db, console.business, contact.id)
    plan = None if covering else erasure.plan(console.runtime.database, console.tenant, contact.id, console.now)
    with console.read() as db:
        bookers = clients.with_ids(db, list(plan.may_book_for)) if plan else []
    if bookers:
        console.record_view(None)
    return console.render("compliance/erase.html", contact=contact, holds=covering, plan=plan, bookers=bookers)


@form("/compliance/people/<contact>/erase", COMPLIANCE, shown_on=plan_erasure)
def erase_person(console: Console, contact: Contact) -> Response:
    if not request.form.get("understood"):
        raise Refusal("nothing was erased. Tick the box to say that you mean it")
    database, by, also_in = console.runtime.database, console.user.name, request.form.getlist("also_in")
    erasure.erase(database, console.tenant, contact.id, by=by, now=console.now, also_in=also_in, compacting=False)
    return _compact(console, contact.id, "They are erased.")


@page("/compliance/erasures/<id>", COMPLIANCE)
def erasure_made(console: Console, id: str) -> str:
    with console.read() as db:
        erasures = list(business_chain.entries(db, console.business, erasure.ERASURE_MADE))
    entry = next((each for each in erasures if each["about"] == id), None)
    if entry is None:
        abort(404, "No erasure of that contact is on record.")
    outcome = Erased(**{each.name: entry[each.name] for each in fields(Erased) if each.name in entry})
    return console.render("compliance/erased.html", entry=entry, outcome=outcome)


@form("/compliance/erasures/<id>", COMPLIANCE)
def finish_erasure(console: Console, id: str) -> Response:
    return _compact(console, id, "The erasure is finished.")


def _compact(console: Console, id: str, notice: str) -> Response:
    try:
        erasure.compact(console.runtime.database)
    except RecordsError:
        return console.done("", "erasure_made", id=id, unfinished="yes")
    return console.done(notice, "erasure_made", id=id)
