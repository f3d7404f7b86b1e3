"""Money on a client's page and on a booking's: passes, the saved card, and fees."""

import re

from flask import request
from werkzeug import Response

from bot.features.payments import bills, cards, remainders, staff_payments, statements, wallet
from bot.refusal import Refusal
from bot.web.console import typed
from bot.web.console.bookings import booking
from bot.web.console.clients import client
from bot.web.console.context import Console
from bot.web.console.routes import FRONT_DESK, form, panel
from storage import contacts, passes, payments
from storage.bookings import Booking
from storage.contacts import Contact
from storage.database import Connection

_CREDITS_SHOWN = 10
_PAYMENTS_SHOWN = 20
_SIGNS = ("+", "-", "\N{MINUS SIGN}")
_WHOLE = re.compile(r"([0-9]{1,9})(?: credits?)?")


def _with_details(console: Console, db: Connection, held: passes.Pass) -> tuple[object, ...]:
    balance = wallet.balance_of(console.business, held, console.now)
    return held, balance, passes.sharers_of(db, held.id), passes.credits_of(db, held.id, _CREDITS_SHOWN)


@panel("client", order=30)
def client_money(console: Console, contact: Contact) -> str | None:
    with console.read() as db:
        held = [_with_details(console, db, each) for each in passes.open_to(db, contact.id, console.now)]
        card = payments.card_of(db, contact.id)
        latest = payments.received(db, contact.business, contact=contact.id)[::-1][:_PAYMENTS_SHOWN]
        paid = [(remainders.of(db, contact, each.id), bills.basket_of(each)) for each in latest]
    if not (console.business.takes_money or held or paid):
        return None
    return console.render("client_money_panel.html", contact=contact, held=held, card=card, paid=paid)


@panel("booking", order=30)
def booking_money(console: Console, row: Booking) -> str | None:
    with console.read() as db:
        statement = statements.of_booking(db, contacts.get(db, row.contact), row)
    if not (console.business.takes_money or statement.seats or statement.fees or statement.refunds):
        return None
    return console.render("booking_money_panel.html", row=row, statement=statement)


@form("/clients/<contact>/passes", FRONT_DESK, shown_on=client)
def grant_pass(console: Console, contact: Contact) -> Response:
    kind = request.form.get("pass_kind", "")
    console.in_turn(contact.id, staff_payments.grant_pass, kind, by=console.user.name)
    return console.done("The pass is granted.", "client", contact=contact.id)


def _change_in(held: passes.Pass, written: str) -> int:
    """Gives the change in credits or, for an account, in minor units."""
    sign, size = (written[0], written[1:].strip()) if written.startswith(_SIGNS) else ("+", written)
    if held.currency:
        count = typed.money(size, held.currency).minor
    elif whole := _WHOLE.fullmatch(size):
        count = int(whole[1])
    else:
        raise Refusal("this pass holds credits, not money. Give a whole number, like 2 or -1")
    return count if sign == "+" else -count


@form("/clients/<contact>/passes/adjust", FRONT_DESK, shown_on=client)
def adjust_pass(console: Console, contact: Contact) -> Response:
    id = request.form.get("pass_id", "")
    with console.read() as db:
        held = passes.get(db, id) if id.isprintable() else None
    if held is None:
        raise Refusal("the client has no such pass")
    change = _change_in(held, request.form.get(f"change_{id}", "").strip())
    console.in_turn(contact.id, staff_payments.adjust_balance, id, change, by=console.user.name)
    return console.done("The balance is changed.", "client", contact=contact.id)


@form("/clients/<contact>/passes/end", FRONT_DESK, shown_on=client)
def end_pass(console: Console, contact: Contact) -> Response:
    id = "".join(filter(str.isprintable, request.form.get("pass_id", "")))
    console.in_turn(contact.id, staff_payments.end_pass, id, by=console.user.name)
    return console.done("The pass has ended.", "client", contact=contact.id)


@form("/clients/<contact>/card", FRONT_DESK, shown_on=client)
def forget_card(console: Console, contact: Contact) -> Response:
    console.in_turn(contact.id, cards.forget_card)
    return console.done("The card is no longer saved.", "client", contact=contact.id)


@form("/schedule/bookings/<booking>/waive", FRONT_DESK, shown_on=booking)
def waive_fee(console: Console, booking: Booking) -> Response:
    console.in_turn(booking.contact, staff_payments.waive_fee, booking.id, by=console.user.name)
    return console.done("The fee is waived.", "booking", booking=booking.id)


@form("/schedule/bookings/<booking>/pass", FRONT_DESK, shown_on=booking)
def use_pass(console: Console, booking: Booking) -> Response:
    console.in_turn(booking.contact, staff_payments.use_pass, booking.id)
    return console.done("The booking is on their pass.", "booking", booking=booking.id)
