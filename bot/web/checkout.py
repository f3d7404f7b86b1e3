"""The page that a payment link opens. A GET only shows, because previews fetch links."""

import logging
from dataclasses import dataclass
from datetime import datetime, timedelta
from urllib.parse import urlsplit

from flask import Blueprint, Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from bot.business.phrase import Money
from bot.channels.gateway import PRACTICE_CARD, Unanswered
from bot.features.booking.values import Hold, Visit, visit_of
from bot.features.payments import bills, remainders
from bot.features.payments.bills import Basket
from bot.features.payments.charging import Charging
from bot.features.payments.gateways import API_URL
from bot.features.payments.remainders import Remainder
from bot.runtime.runtime import Runtime
from bot.web.booking_view import PageWords
from bot.web.page_headers import keep_private
from storage import bookings, contacts, payments
from storage.bookings import Booking
from storage.database import Connection
from storage.payments import Payment

log = logging.getLogger(__name__)

_RECEIPT_LASTS = timedelta(days=30)
_NEWS_COMES_WITHIN = timedelta(minutes=5)


@dataclass(frozen=True)
class PaymentView:
    payment: Payment
    basket: Basket
    words: PageWords
    now: datetime
    left: Remainder
    bookings: list[Booking]  # What it paid for, as that now stands.

    @property
    def refunded(self) -> Money:
        return self.left.money(self.left.refunded)

    @property
    def still_owed(self) -> Money:
        return self.left.money(self.left.left_to_staff)

    @property
    def as_credit(self) -> Money:
        return self.left.money(self.left.credited)

    @property
    def visits(self) -> list[tuple[Visit, bool]]:
        """Gives each visit with whether it is cancelled."""
        business, url = self.words.business, self.words.tenant.public_url
        return [(visit_of(business, row, url), row.status == "cancelled") for row in self.bookings]

    @property
    def amount(self) -> Money:
        return Money(self.payment.amount, self.payment.currency)

    @property
    def seconds_left(self) -> int:
        return int((self.payment.expires - self.now).total_seconds())

    @property
    def can_pay(self) -> bool:
        return (self.payment.state, self.payment.method) == ("open", "link") and self.now < self.payment.expires

    @property
    def may_save_card(self) -> bool:
        """A checkout that was opened without saving the card cannot be changed to save it."""
        return bool(self.payment.request.get("saves_card", True))

    @property
    def has_receipt(self) -> bool:
        first_booked = self.basket.hold.visits if self.basket.hold else ()
        times = [each.finish for each in first_booked] + [row.finish for row in self.bookings]
        times += [self.payment.created, *(each.created for each in self.left.refunds)]
        return self.payment.charge is not None and self.now < max(times) + _RECEIPT_LASTS


def _find(runtime: Runtime, id: str) -> PaymentView | None:
    if not (id.isascii() and id.isalnum()):
        return None
    with runtime.database.read() as db:
        payment = payments.get(db, id)
        basket = bills.basket_of(payment) if payment and payment.business in runtime.tenants else None
        if payment is None or basket is None:
            return None
        left = remainders.of(db, contacts.get(db, payment.contact), id)
        words = PageWords.for_reader(runtime.tenants[payment.business], left.payer, "checkout")
        booked = _paid_for(db, left, basket.hold) if basket.hold and payment.state == "paid" else []
    return PaymentView(payment, basket, words, runtime.clock(), left, booked)


def _paid_for(db: Connection, left: Remainder, hold: Hold) -> list[Booking]:
    """A booking that moves whole keeps its row. Those who move without the rest of their party get a new one."""
    ids = [hold.replaces.id] if hold.replaces and not hold.replaces.is_part else []
    ids += [each.id for each in hold.visits] + [cover.booking for cover in left.covers]
    return sorted(filter(None, (bookings.get(db, id) for id in dict.fromkeys(ids))), key=lambda row: row.start)


def checkout_pages(runtime: Runtime) -> Blueprint:
    pages = Blueprint("checkout", __name__, url_prefix="/pay")

    @pages.after_request
    def allow_leaving_for_the_checkout(response: Response) -> Response:
        # A browser holds the redirect after a form to form-action too, and a checkout may have a domain of its own.
        stand_ins = {urlsplit(runtime.environment.get(API_URL, id) or "") for id in runtime.tenants}
        targets = " ".join(["'self' https:", *(f"http://{url.netloc}" for url in stand_ins if url.scheme == "http")])
        policy = keep_private(response).headers["Content-Security-Policy"]
        response.headers["Content-Security-Policy"] = policy.replace("form-action 'self'", f"form-action {targets}")
        return response

    def show(name: str, view: PaymentView, status: int = 200, **more: object) -> ResponseReturnValue:
        given = {"view": view, "words": view.words, "business": view.words.business, "is_practice": runtime.is_practice}
        return render_template(f"checkout/{name}.html", **given, **more), status

    def expired(view: PaymentView | None) -> ResponseReturnValue:
        """It says nothing of the client or the booking, so its language is the browser's and not theirs."""
        tenant = view.words.tenant if view else next(iter(runtime.tenants.values()))
        language = tenant.business.language_for(request.accept_languages.best_match(tenant.business.languages))
        words = PageWords(tenant, language, tenant.business, "checkout")
        business = tenant.business if view or len(runtime.tenants) == 1 else None
        return render_template("checkout/expired.html", words=words, business=business), 404

    def back_to(id: str) -> ResponseReturnValue:
        return redirect(url_for(".page", id=id), 303)

    @pages.get("/", defaults={"id": ""})
    @pages.get("/<path:id>")
    def page(id: str) -> ResponseReturnValue:
        view = _find(runtime, id)
        if view and view.has_receipt:
            return show("receipt", view)
        # Coming back from the checkout proves nothing, so the page waits to hear from the provider.
        is_awaited = view and view.payment.attempt and view.now < view.payment.expires + _NEWS_COMES_WITHIN
        if view and is_awaited and "returned" in request.args:
            return show("confirming", view)
        return show("pay", view) if view and view.can_pay else expired(view)

    @pages.post("/<id>")
    def pay(id: str) -> ResponseReturnValue:
        if (view := _find(runtime, id)) is None or not view.can_pay:
            return back_to(id) if view else expired(None)
        words = view.words
        consent = words.say("save_card") if request.form.get("save_card") else None
        try:
            url = Charging(runtime, words.tenant, view.payment).checkout_url(words.show(view.basket.title), consent)
        except Unanswered as error:
            log.error("Stripe opened no checkout: %s", error, extra={"business": view.payment.business})
            return show("pay", _find(runtime, id) or view, 503, is_unavailable=True)
        if url and runtime.is_practice:
            url = url_for(".practice", id=id)
        return redirect(url, 303) if url else back_to(id)

    @pages.route("/<id>/practice", methods=["GET", "POST"])
    def practice(id: str) -> ResponseReturnValue:
        if not runtime.is_practice:
            abort(404)
        if (view := _find(runtime, id)) is None or not view.can_pay:
            return back_to(id) if view else expired(None)
        if request.method != "POST":
            return show("practice", view)
        Charging(runtime, view.words.tenant, view.payment).pay_for_practice(PRACTICE_CARD)
        return back_to(id)

    return pages
