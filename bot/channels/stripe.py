"""Stripe, through its SDK. Import this only where it is needed: the SDK takes a while to load."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import stripe

from bot.channels.gateway import Attempt, RefundState, Rejected, Request, SavedCard, Unanswered

Fields = dict[str, Any]

_SECONDS_TO_ANSWER = 6  # Three calls in a row must fit a job's lease.
_CHECKOUT_LANGUAGES = ("en", "es", "fr", "pt", "pt-BR", "de", "it", "nl", "pl", "sv", "da", "ja")
_REFUND_STATES: dict[str, RefundState] = {"succeeded": "sent", "failed": "failed", "canceled": "failed"}


@dataclass(frozen=True)
class PaymentNews:
    payment: str
    attempt: Attempt


@dataclass(frozen=True)
class RefundNews:
    refund: str
    charge: str
    state: RefundState


def read_event(body: bytes, signature: str, secret: str) -> PaymentNews | RefundNews | None:
    """None for an event that is about nothing of ours. Raises ValueError unless Stripe has just signed it."""
    try:
        event = stripe.Webhook.construct_event(body, signature, secret).to_dict()
    except (stripe.StripeError, ValueError, TypeError, AttributeError):
        raise ValueError("the signature is missing, wrong or old") from None
    with suppress(KeyError, TypeError):
        about = event["data"]["object"]
        if about["object"] == "checkout.session":
            return PaymentNews(str(about["client_reference_id"]), _attempt(about))
        if about["object"] == "payment_intent" and about["status"] == "succeeded":
            return PaymentNews(str(about["metadata"]["payment"]), _attempt(about))
        if about["object"] == "refund":
            return RefundNews(str(about["metadata"]["refund"]), about["payment_intent"], _refund_state(about))
    return None


def _attempt(found: Fields) -> Attempt:
    id = found["id"]
    if found["object"] == "checkout.session":
        if found["payment_status"] == "paid":  # A session that is complete need not be paid.
            return Attempt(id, "paid", found["payment_intent"])
        return Attempt(id, "closed" if found["status"] == "expired" else "waiting", url=found.get("url"))
    if found["status"] == "succeeded":
        return Attempt(id, "paid", id)
    # A declined charge has lost its card, and nobody is given the secret with which to add another.
    return Attempt(id, "closed" if found["status"] in ("canceled", "requires_payment_method") else "waiting")


def _refund_state(refund: Fields) -> RefundState:
    return _REFUND_STATES.get(refund["status"], "pending")


def _call(method: Callable[..., Any], *arguments: Any, key: str | None = None) -> Fields:
    try:
        answer: Fields = method(*arguments, options={"idempotency_key": key} if key else {}).to_dict()
    except (stripe.InvalidRequestError, stripe.CardError) as error:
        raise Rejected(error.code or "invalid_request") from None
    except stripe.StripeError as error:
        # Stripe's own messages can quote a key or a card.
        raise Unanswered(f"{type(error).__name__}, status {error.http_status}") from None
    return answer


def _described(request: Request) -> Fields:
    return {"description": f"{request['title']} ({request['reference']})", "metadata": {"payment": request["payment"]}}


def client_for(secret_key: str, api_url: str | None) -> stripe.StripeClient:
    return stripe.StripeClient(
        secret_key,
        base_addresses={"api": api_url} if api_url else {},
        max_network_retries=0,
        http_client=stripe.RequestsClient(timeout=_SECONDS_TO_ANSWER),
    )


class StripeGateway:
    name = "Stripe"

    def __init__(self, secret_key: str, api_url: str | None) -> None:
        self._api = client_for(secret_key, api_url).v1

    def open_checkout(self, request: Request) -> Attempt:
        languages = (request["language"], request["language"].partition("-")[0])
        price = {"currency": request["currency"].lower(), "unit_amount": request["amount"]}
        parameters = {
            "mode": "payment",
            "line_items": [{"quantity": 1, "price_data": price | {"product_data": {"name": request["title"]}}}],
            # Apple Pay and Google Pay count as cards. Methods that settle days later cannot hold a seat.
            "allowed_payment_method_types": ["card"],
            "client_reference_id": request["payment"],
            "payment_intent_data": _described(request),
            "expires_at": request["expires"],
            "locale": next((language for language in languages if language in _CHECKOUT_LANGUAGES), "auto"),
            "success_url": f"{request['link']}?returned",
            "cancel_url": request["link"],
        }
        if request["saves_card"]:
            parameters["customer_creation"] = "always"
            parameters["payment_intent_data"]["setup_future_usage"] = "off_session"
        return _attempt(_call(self._api.checkout.sessions.create, parameters, key=request["key"]))

    def prepare_charge(self, request: Request) -> Attempt:
        parameters = _described(request) | {
            "amount": request["amount"],
            "currency": request["currency"].lower(),
            "customer": request["customer"],
            "payment_method": request["card"],
            "allowed_payment_method_types": ["card"],
        }
        return _attempt(_call(self._api.payment_intents.create, parameters, key=request["key"]))

    def charge(self, attempt: str) -> Attempt:
        try:
            _call(self._api.payment_intents.confirm, attempt, {"off_session": True}, key=f"confirm-{attempt}")
        except Rejected:
            return self.close(attempt)
        except Unanswered:
            pass
        # A repeat gets the first answer again, even an error, so only a fresh look tells what has happened.
        return self.look_up(attempt)

    def look_up(self, attempt: str) -> Attempt:
        service = self._api.checkout.sessions if attempt.startswith("cs_") else self._api.payment_intents
        try:
            return _attempt(_call(service.retrieve, attempt))
        except Rejected as error:
            if str(error) == "resource_missing":  # The keys are now another account's.
                return Attempt(attempt, "closed")
            raise

    def close(self, attempt: str) -> Attempt:
        end = self._api.checkout.sessions.expire if attempt.startswith("cs_") else self._api.payment_intents.cancel
        try:
            return _attempt(_call(end, attempt))
        except Rejected:
            return self.look_up(attempt)

    def find_refund(self, id: str, charge: str) -> RefundState | None:
        refunds = _call(self._api.refunds.list, {"payment_intent": charge, "limit": 100})["data"]
        return next((_refund_state(each) for each in refunds if (each.get("metadata") or {}).get("refund") == id), None)

    def refund(self, id: str, charge: str, amount: int, key: str) -> RefundState:
        parameters = {"payment_intent": charge, "amount": amount, "metadata": {"refund": id}}
        try:
            return _refund_state(_call(self._api.refunds.create, parameters, key=key))
        except Rejected as error:
            if str(error) == "charge_already_refunded":  # In Stripe's dashboard.
                return "sent"
            raise

    def card_behind(self, charge: str) -> SavedCard | None:
        paid = _call(self._api.payment_intents.retrieve, charge, {"expand": ["payment_method"]})
        method = paid.get("payment_method") or {}
        if not (paid.get("customer") and method.get("card")):
            return None
        return SavedCard(paid["customer"], method["id"], method["card"]["last4"])

    def forget_card(self, card: str) -> None:
        _call(self._api.payment_methods.detach, card)
