"""Reading Stripe's checkouts, charges, refunds and disputes, whether they come in an answer or in an event."""

import json
import re
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

import stripe

from bot.channels.gateway import Attempt, DisputeNews, PaymentNews, RefundNews, RefundState
from bot.features.payments.currencies import from_stripe

Fields = dict[str, Any]

_REFUND_STATES: dict[str, RefundState] = {"succeeded": "sent", "failed": "failed", "canceled": "failed"}
# Other programs on the same account may use the same fields, but hardly with ids of this form.
_PAYMENT_ID, _REFUND_ID = re.compile(r"[0-9a-f]{20}"), re.compile(r"[0-9a-f]{24}")


def read_event(body: bytes, signature: str, secret: str) -> PaymentNews | RefundNews | DisputeNews | None:
    """Gives None for an event that is about nothing of ours. Raises ValueError unless Stripe has just signed it."""
    try:
        # The SDK's own reader raises for a thin event, which is signed like any other and holds no object.
        stripe.WebhookSignature.verify_header(body.decode(), signature, secret, stripe.Webhook.DEFAULT_TOLERANCE)
        event = json.loads(body)
    except (stripe.StripeError, ValueError, TypeError):
        raise ValueError("the signature is missing, wrong or old") from None
    with suppress(KeyError, TypeError):
        about = event["data"]["object"]
        if about["object"] == "refund":
            return read_refund(about)
        if event["type"] == "charge.dispute.created":
            amount = from_stripe(about["amount"], about["currency"])
            return DisputeNews(about["id"], about.get("payment_intent") or "", amount)
        kind = about["object"]
        if kind == "checkout.session" or (kind == "payment_intent" and about["status"] == "succeeded"):
            return read_payment(about)
    return None


def read_payment(found: Fields) -> PaymentNews | None:
    """Gives None for a checkout or a charge that Textdesk did not make."""
    marks, is_checkout = found.get("metadata") or {}, found["object"] == "checkout.session"
    payment = found.get("client_reference_id") if is_checkout else marks.get("payment")
    if not (payment and _PAYMENT_ID.fullmatch(payment)):
        return None
    amount = from_stripe(found["amount_total" if is_checkout else "amount"], found["currency"])
    return PaymentNews(payment, marks.get("business"), read_attempt(found), amount, _created(found))


def read_refund(found: Fields) -> RefundNews:
    mark = (found.get("metadata") or {}).get("refund", "")
    return RefundNews(
        refund=mark if _REFUND_ID.fullmatch(mark) else None,
        id=found["id"],
        charge=found.get("payment_intent") or "",
        state=refund_state(found),
        amount=from_stripe(found["amount"], found["currency"]),
        at=_created(found),
    )


def read_attempt(found: Fields) -> Attempt:
    id = found["id"]
    if found["object"] == "checkout.session":
        if found["payment_status"] == "paid":  # A session that is complete need not be paid.
            return Attempt(id, "paid", found["payment_intent"])
        return Attempt(id, "closed" if found["status"] == "expired" else "waiting", url=found.get("url"))
    if found["status"] == "succeeded":
        return Attempt(id, "paid", id)
    # A declined charge has lost its card, and nobody is given the secret with which to add another.
    return Attempt(id, "closed" if found["status"] in ("canceled", "requires_payment_method") else "waiting")


def refund_state(refund: Fields) -> RefundState:
    return _REFUND_STATES.get(refund["status"], "pending")


def _created(found: Fields) -> datetime:
    return datetime.fromtimestamp(found["created"], UTC)
