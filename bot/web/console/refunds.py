"""One payment's page, refunding it, and making good a refund that failed."""

from flask import abort, request
from werkzeug import Response

from bot.channels.gateway import Unanswered
from bot.features.payments import bills, refunding, remainders, wallet
from bot.features.payments.charging import ask_for_dashboard_refunds
from bot.refusal import Refusal
from bot.web.console import typed
from bot.web.console.context import Console
from bot.web.console.routes import FRONT_DESK, form, page
from bot.web.console.takings import takings
from storage import bookings, contacts, ledger, payments
from storage.payments import Payment


@page("/payments/<payment>", FRONT_DESK)
def payment(console: Console, payment: Payment) -> str:
    with console.read() as db:
        left = remainders.of(db, contacts.get(db, payment.contact), payment.id)
        booked = [bookings.get(db, id) for id in dict.fromkeys(cover.booking for cover in left.covers)]
    held = left.bought if left.bought and not wallet.has_ended(left.bought, console.now) else None
    return console.render(
        "payment.html",
        left=left,
        basket=bills.basket_of(payment),
        booked=list(filter(None, booked)),
        is_erased=not ledger.is_person(left.payer),
        balance=wallet.balance_of(console.business, held, console.now) if held else None,
    )


def _ask_stripe(console: Console, payment: Payment) -> None:
    try:
        ask_for_dashboard_refunds(console.runtime, console.tenant, payment)
    except Unanswered as error:
        raise Refusal(f"nothing was done, because Stripe could not be asked what it has refunded: {error}") from None


@form("/payments/<payment>/refund", FRONT_DESK, shown_on=payment)
def refund_payment(console: Console, payment: Payment) -> Response:
    amount = typed.money(request.form.get("amount", ""), payment.currency).minor
    seen = typed.whole_number("refunds_seen", "the refunds that were shown", 0)
    end_pass, by = "end_pass" in request.form, console.user.name
    _ask_stripe(console, payment)
    console.in_turn(payment.contact, refunding.refund, payment.id, amount, refunds_seen=seen, end_pass=end_pass, by=by)
    return console.done("The refund is recorded. Its progress is under Refunds.", "payment", payment=payment.id)


@form("/payments/refunds/<id>", FRONT_DESK, shown_on=takings)
def make_refund_good(console: Console, id: str) -> Response:
    with console.read() as db:
        refund = payments.get_refund(db, id) if id.isalnum() else None
        paid = payments.get(db, refund.payment) if refund else None
    if paid is None or paid.business != console.business.id:
        abort(404)
    how = request.form.get("how", "")
    if how != "by hand":  # That only notes what has happened.
        _ask_stripe(console, paid)
    console.in_turn(paid.contact, refunding.make_good, id=id, how=how, by=console.user.name)
    done = {"again": "The refund is being sent again.", "credit": "It is now credit on the client's account."}
    return console.done(done.get(how, "It is noted as repaid."), "takings")
