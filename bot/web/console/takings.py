"""Payments: what was paid and refunded in a period, the fees that were kept, and the same as a spreadsheet."""

from collections import defaultdict
from datetime import date, timedelta
from io import BytesIO

from flask import abort, request, send_file
from werkzeug import Response

from bot.features.payments import bills, remainders
from bot.features.payments.takings import Movement, movements, totals
from bot.features.records.formats import write_csv
from bot.refusal import Refusal
from bot.web.console import typed
from bot.web.console.context import Console, as_sentence
from bot.web.console.routes import FRONT_DESK, Tab, page
from storage import bookings, contacts, covers, payments
from storage.contacts import Contact
from storage.covers import Cover
from storage.database import Connection

_MOST_SHOWN = 100
_USUAL_PERIOD = timedelta(days=29)  # With today, 30 days.
_FEES_SHOWN_FOR = timedelta(days=30)
_COLUMNS = (
    "date",
    "time",
    "kind",
    "client",
    "for",
    "reference",
    "paid",
    "refunded",
    "net",
    "currency",
    "note",
    "charge",
)


def _failed_refunds(console: Console) -> int:
    with console.read() as db:
        return sum(refund.state != "owed" for refund in payments.refunds_outstanding(db, console.business.id))


_TAB = Tab("Payments", 35, "payments", _failed_refunds, is_of_use=lambda console: console.business.takes_money)


def _period(console: Console) -> tuple[date, date]:
    last = typed.day("until", "the last day") if request.args.get("until") else console.today
    first = typed.day("from", "the first day") if request.args.get("from") else last - _USUAL_PERIOD
    if first > last:
        raise Refusal("the first day is after the last")
    return first, last


def _movements(console: Console, db: Connection, first: date, last: date) -> list[Movement]:
    return movements(db, console.business.id, *typed.span_of(console, first, (last - first).days + 1))


@page("/payments/", FRONT_DESK, tab=_TAB)
def takings(console: Console) -> str:
    business = console.business
    try:
        period = _period(console)
    except Refusal as error:
        period, console.problem = None, as_sentence(error)
    with console.read() as db:
        found = _movements(console, db, *period) if period else []
        owed = payments.refunds_outstanding(db, business.id)
        kept: dict[str, list[Cover]] = defaultdict(list)
        for cover in reversed(covers.fees(db, business.id, console.now - _FEES_SHOWN_FOR)):
            kept[cover.booking].append(cover)
        fees = [(row, kept[id]) for id in list(kept)[:_MOST_SHOWN] if (row := bookings.get(db, id))]
        latest = [(each, bills.basket_of(each.payment)) for each in found[::-1][:_MOST_SHOWN]]
        ids = {each.contact for each in owed} | {each.payment.contact for each, _ in latest}
        people = contacts.by_id(db, ids | {row.contact for row, _ in fees})
    return console.render(
        "payments.html",
        period=period,
        totals=totals(found, business.currency),
        latest=latest,
        more=len(found) - len(latest),
        owed=owed,
        fees=fees,
        people=people,
        is_disputed=remainders.is_disputed,
    )


@page("/payments/export", FRONT_DESK)
def export_takings(console: Console) -> Response:
    try:
        first, last = _period(console)
    except Refusal as error:
        abort(422, as_sentence(error))
    with console.read() as db:
        found = _movements(console, db, first, last)
        people = contacts.by_id(db, {each.payment.contact for each in found})
    file = BytesIO()
    write_csv(file, _COLUMNS, (_cells(console, each, people[each.payment.contact]) for each in found))
    file.seek(0)
    return send_file(file, "text/csv", as_attachment=True, download_name=f"payments-{first}-to-{last}.csv")


def _cells(console: Console, movement: Movement, payer: Contact) -> tuple[object, ...]:
    payment, refund, at = movement.payment, movement.refund, console.business.local(movement.at)
    basket = bills.basket_of(payment)
    if refund:
        note = "repaid by hand" if refund.state == "repaid" else refund.reason
    else:
        note = "disputed" if remainders.is_disputed(payer, payment.id) else None
    return (
        at.date(),
        f"{at:%H:%M}",
        "refund" if refund else "payment",
        console.name(payer),
        console.show(basket.title) if basket else "",
        (refund or payment).reference,
        *(each.amount for each in (movement.paid, movement.refunded, movement.net)),
        payment.currency,
        note,
        payment.charge,
    )
