"""Payments and their refunds."""

from datetime import datetime
from typing import Literal

from pydantic import Field, TypeAdapter

from bot.channels.gateway import Unanswered
from bot.engine.turn import Turn
from bot.features.payments import refunding, remainders
from bot.features.payments.charging import ask_for_dashboard_refunds
from bot.refusal import Refusal
from bot.web.api.caller import Caller
from bot.web.api.operations import operation
from bot.web.api.resources.schedule import Price
from bot.web.api.shapes import ApiError, Line, Moment, Page, Paging, Shape
from storage import contacts, payments
from storage.database import Connection

_POSITION = TypeAdapter(tuple[Moment, Line])


class Refund(Shape):
    id: str
    at: datetime
    amount: Price
    state: Literal["owed", "sent", "failed", "unknown", "replaced", "credited", "repaid"] = Field(
        description="`owed` is on its way. Staff settle one that is `failed` or `unknown`, which is then `replaced` "
        "by another, `credited` to the client's account, or `repaid` by hand."
    )
    reason: str | None = Field(description="Such as `by staff`, `cancelled` or `made in Stripe`.")


class Payment(Shape):
    id: str = Field(description="It also opens the client's receipt, so do not publish it.")
    reference: str = Field(description="For a booking's payment, that of its first booking.")
    contact: str = Field(description="The payer's id.")
    at: datetime
    pass_kind: str | None = Field(description="The pass that it bought, by its key in `business.yaml`.")
    paid: Price
    refunded: Price = Field(description="Refunds that are `owed`, `sent` or `repaid`.")
    net: Price
    refundable: Price = Field(description="The most that can be refunded now.")
    disputed: bool
    refunds: list[Refund]


class PaymentQuery(Paging):
    since: Moment | None = Field(default=None, alias="from")
    until: Moment | None = None
    contact: Line | None = None


class NewRefund(Shape):
    amount: int | None = Field(
        default=None, ge=1, description="In the currency's smallest unit. Left out, it is all that is `refundable`."
    )
    refunds_seen: int = Field(
        default=0,
        ge=0,
        description="How many `refunds` the payment had when you read it. If it now has more, nothing is refunded.",
    )
    end_pass: bool = Field(default=True, description="Whether a pass that the payment bought ends now.")


def _shown(caller: Caller, db: Connection, row: payments.Payment) -> Payment:
    left, local = remainders.of(db, contacts.get(db, row.contact), row.id), caller.business.local

    def price(minor: int) -> Price:
        return Price.of(left.money(minor))

    return Payment(
        id=row.id,
        reference=row.reference,
        contact=row.contact,
        at=local(row.created),
        pass_kind=left.bought.kind if left.bought else None,
        paid=price(row.amount),
        refunded=price(left.refunded),
        net=price(row.amount - left.refunded),
        refundable=price(left.refundable),
        disputed=left.is_disputed,
        refunds=[
            Refund(id=each.id, at=local(each.created), amount=price(each.amount), state=each.state, reason=each.reason)
            for each in left.refunds
        ],
    )


def _named(caller: Caller, db: Connection, id: str) -> payments.Payment:
    row = payments.get_received(db, id)
    if row is None or row.business != caller.business.id:
        raise ApiError(404, "payment", "There is no such payment")
    return row


@operation("GET", "/payments", "payments:read")
def list_payments(caller: Caller, query: PaymentQuery) -> Page[Payment]:
    """List the payments that have been made, the earliest first, each with its refunds."""
    with caller.runtime.database.read() as db:
        rows = payments.received(
            db,
            caller.business.id,
            query.since,
            query.until,
            contact=caller.contact(db, query.contact).id if query.contact else None,
            after=query.after(_POSITION),
            most=query.limit + 1,
        )
        return query.page(rows, lambda row: (row.created, row.id), lambda row: _shown(caller, db, row))


@operation("GET", "/payments/{payment}", "payments:read")
def get_payment(caller: Caller, payment: str) -> Payment:
    """Get a payment."""
    with caller.runtime.database.read() as db:
        return _shown(caller, db, _named(caller, db, payment))


@operation("POST", "/payments/{payment}/refunds", "payments:write", 201)
def refund_payment(caller: Caller, payment: str, body: NewRefund) -> Payment:
    """Refund a payment to the client's card, in part or whole.

    The client is told, and bookings stand.
    """
    with caller.runtime.database.read() as db:
        row = _named(caller, db, payment)
    try:
        ask_for_dashboard_refunds(caller.runtime, caller.tenant, row)
    except Unanswered as error:
        raise ApiError(503, "server", f"Stripe could not be asked what it has refunded: {error}") from None

    def refund(turn: Turn) -> Payment:
        try:
            refunding.refund(
                turn, row.id, body.amount, refunds_seen=body.refunds_seen, end_pass=body.end_pass, by=caller.name
            )
        except Refusal as reason:
            raise ApiError(409, "payment", f"It cannot be done: {reason}") from None
        return _shown(caller, turn.db, row)

    return caller.take_turn_by_id(row.contact, refund)
