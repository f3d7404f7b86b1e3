"""Payments: what has come in, fees, refunds that need a person, and each client's passes."""

from collections import defaultdict
from collections.abc import Callable
from datetime import timedelta

from flask import abort, request
from werkzeug import Response

from bot.business.phrase import Money
from bot.business.spelling import parse_price
from bot.engine.conversation import Conversation
from bot.office import till
from bot.office.staff.turns import in_turn
from bot.payments import bills, cards, covering, wallet
from bot.refusal import Refusal
from bot.web.console.bookings import booking
from bot.web.console.clients import client
from bot.web.console.context import Console
from bot.web.console.routes import FRONT_DESK, Tab, form, page, panel
from storage import bookings, covers, ledger_search, passes, payments
from storage.bookings import Booking
from storage.contacts import Contact
from storage.covers import Cover

_MOST_SHOWN = 50
_CREDITS_SHOWN = 10
_FEES_SHOWN_FOR = timedelta(days=30)


def _failed_refunds(console: Console) -> int:
    with console.read() as db:
        return sum(refund.state != "owed" for refund in payments.refunds_outstanding(db, console.business.id))


_TAB = Tab("Payments", 35, "payments", _failed_refunds, is_of_use=lambda console: console.business.takes_money)


@page("/payments/", FRONT_DESK, tab=_TAB)
def takings(console: Console) -> str:
    business = console.business.id
    with console.read() as db:
        received = [(each, bills.basket_of(each)) for each in payments.received(db, business, _MOST_SHOWN)]
        refunds = payments.refunds_outstanding(db, business)
        kept: dict[str, list[Cover]] = defaultdict(list)
        for cover in reversed(covers.fees(db, business, console.now - _FEES_SHOWN_FOR)):
            kept[cover.booking].append(cover)
        fees = [(row, kept[id]) for id in list(kept)[:_MOST_SHOWN] if (row := bookings.get(db, id))]
        ids = {each.contact for each in refunds} | {each.contact for each, _ in received}
        ids |= {row.contact for row, _ in fees}
        people = {contact.id: contact for contact in ledger_search.contacts_with(db, ids)}
    return console.render("payments.html", received=received, refunds=refunds, fees=fees, people=people, Money=Money)


@panel("client", order=30)
def client_money(console: Console, contact: Contact) -> str | None:
    with console.read() as db:
        held = [
            (
                each,
                wallet.balance_of(console.business, each, console.now),
                passes.sharers_of(db, each.id),
                passes.credits_of(db, each.id, _CREDITS_SHOWN),
            )
            for each in passes.open_to(db, contact.id, console.now)
        ]
        card = payments.card_of(db, contact.id)
        paid = [(each, bills.basket_of(each)) for each in payments.of_contact(db, contact.id) if each.charge]
    if not (console.business.takes_money or held or paid):
        return None
    return console.render("client_money_panel.html", contact=contact, held=held, card=card, paid=paid, Money=Money)


@panel("booking", order=30)
def booking_money(console: Console, row: Booking) -> str | None:
    with console.read() as db:
        found = covers.of_booking(db, row.id)
        refunds = [each for each in payments.refunds_of(db, row.contact) if each.reference == row.reference]
    if not (console.business.takes_money or found or refunds):
        return None
    paid, fees = ([cover for cover in found if bool(cover.kept_for) == is_fee] for is_fee in (False, True))
    at_the_door = covering.at_the_door(row, paid).minor
    given = {"row": row, "paid": paid, "fees": fees, "refunds": refunds, "at_the_door": at_the_door, "Money": Money}
    return console.render("booking_money_panel.html", **given)


def _in_their_turn(console: Console, contact: str, work: Callable[[Conversation], object]) -> None:
    in_turn(console.office, console.desk, contact, work)


@form("/clients/<contact>/passes", FRONT_DESK, shown_on=client)
def grant_pass(console: Console, contact: Contact) -> Response:
    kind = request.form.get("pass_kind", "")
    _in_their_turn(console, contact.id, lambda turn: till.grant_pass(turn, kind, by=console.user.name))
    return console.done("The pass is granted.", "client", contact=contact.id)


@form("/clients/<contact>/passes/adjust", FRONT_DESK, shown_on=client)
def adjust_pass(console: Console, contact: Contact) -> Response:
    id = request.form.get("pass_id", "")
    typed = request.form.get(f"change_{id}", "").strip()
    with console.read() as db:
        held = passes.get(db, id) if id.isprintable() else None
    if held is None:
        raise Refusal("the client has no such pass")
    size = parse_price(typed.lstrip("+-"))
    if not held.currency and size != int(size):
        raise Refusal("credits come whole. Give a number like 2 or -1")
    change = (Money.of(size, held.currency).minor if held.currency else int(size)) * (-1 if "-" in typed else 1)
    _in_their_turn(console, contact.id, lambda turn: till.adjust_balance(turn, id, change, by=console.user.name))
    return console.done("The balance is changed.", "client", contact=contact.id)


@form("/clients/<contact>/passes/end", FRONT_DESK, shown_on=client)
def end_pass(console: Console, contact: Contact) -> Response:
    id = "".join(filter(str.isprintable, request.form.get("pass_id", "")))
    _in_their_turn(console, contact.id, lambda turn: till.end_pass(turn, id, by=console.user.name))
    return console.done("The pass has ended.", "client", contact=contact.id)


@form("/clients/<contact>/card", FRONT_DESK, shown_on=client)
def forget_card(console: Console, contact: Contact) -> Response:
    _in_their_turn(console, contact.id, cards.forget_card)
    return console.done("The card is no longer saved.", "client", contact=contact.id)


@form("/schedule/bookings/<booking>/waive", FRONT_DESK, shown_on=booking)
def waive_fee(console: Console, booking: Booking) -> Response:
    _in_their_turn(console, booking.contact, lambda turn: till.waive_fee(turn, booking.id, by=console.user.name))
    return console.done("The fee is waived.", "booking", booking=booking.id)


@form("/schedule/bookings/<booking>/pass", FRONT_DESK, shown_on=booking)
def use_pass(console: Console, booking: Booking) -> Response:
    _in_their_turn(console, booking.contact, lambda turn: till.use_pass(turn, booking.id))
    return console.done("The booking is on their pass.", "booking", booking=booking.id)


@form("/payments/refunds/<id>", FRONT_DESK, shown_on=takings)
def make_refund_good(console: Console, id: str) -> Response:
    with console.read() as db:
        refund = payments.get_refund(db, id) if id.isalnum() else None
    if refund is None or refund.business != console.business.id:
        abort(404)
    how, by = request.form.get("how", ""), console.user.name
    _in_their_turn(console, refund.contact, lambda turn: till.make_refund_good(turn, id, how, by=by))
    return console.done("Done.", "takings")
