"""Stripe, through its SDK. Import this only where it is needed: the SDK takes a while to load."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import stripe

from bot.business.phrase import Money
from bot.channels.gateway import (
    Attempt,
    Declined,
    Forbidden,
    RefundNews,
    RefundState,
    Rejected,
    Request,
    SavedCard,
    Unanswered,
)
from bot.channels.stripe.objects import Fields, read_attempt, read_refund, refund_state
from bot.features.payments.currencies import for_stripe
from storage.lease import LEASE

_SECONDS_TO_ANSWER = 0.3 * LEASE.total_seconds()  # Three calls in a row must fit a job's lease.
_CHECKOUT_LANGUAGES = ("en", "es", "fr", "pt", "pt-BR", "de", "it", "nl", "pl", "sv", "da", "ja")
_KEY = re.compile(r"\b[sr]k_[\w*]+")


@contextmanager
def asking() -> Iterator[None]:
    """Turns the SDK's errors into the gateway's."""
    try:
        yield
    except stripe.CardError as error:
        raise Declined(f"the card was declined ({error.code})", error.code or "") from None
    except stripe.InvalidRequestError as error:
        raise Rejected(_cause(error, error.param), error.code or str(error.param or "invalid_request")) from None
    except stripe.AuthenticationError:
        # Its message quotes whatever was given as the key, which may be some other secret.
        raise Forbidden("Stripe does not know the key", "unknown_key") from None
    except stripe.PermissionError as error:
        raise Forbidden(f"the key lacks a permission: {_cause(error)}", "no_permission") from None
    except stripe.StripeError as error:
        if error.http_status is None:
            raise Unanswered("Stripe could not be reached") from None
        raise Unanswered(f"Stripe answered with HTTP {error.http_status} (request {error.request_id})") from None


def _cause(error: stripe.StripeError, parameter: object = None) -> str:
    details = {"code": error.code, "parameter": parameter, "request": error.request_id}
    given = ", ".join(f"{name} {value}" for name, value in details.items() if value)
    return f"{_KEY.sub('...', error.user_message or '').removesuffix('.')} ({given})"


def _call(method: Callable[..., Any], *arguments: Any, key: str | None = None) -> Fields:
    with asking():
        answer: Fields = method(*arguments, options={"idempotency_key": key} if key else {}).to_dict()
    return answer


def _amount(request: Request) -> int:
    return for_stripe(Money(request["amount"], request["currency"]))


def _marks(request: Request) -> Fields:
    """A request that the first release stored names no business."""
    return {name: request[name] for name in ("payment", "business") if name in request}


def _described(request: Request) -> Fields:
    return {"description": f"{request['title']} ({request['reference']})", "metadata": _marks(request)}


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
        price = {"currency": request["currency"].lower(), "unit_amount": _amount(request)}
        parameters = {
            "mode": "payment",
            "line_items": [{"quantity": 1, "price_data": price | {"product_data": {"name": request["title"]}}}],
            # Wallets such as Apple Pay count as cards. Methods that settle days later cannot hold a seat.
            "allowed_payment_method_types": ["card"],
            # Some accounts have this on by default. It makes Stripe the seller, and refuses a list of methods.
            "managed_payments": {"enabled": False},
            "client_reference_id": request["payment"],
            "metadata": _marks(request),
            "payment_intent_data": _described(request),
            "expires_at": request["expires"],
            "locale": next((language for language in languages if language in _CHECKOUT_LANGUAGES), "auto"),
            "success_url": f"{request['link']}?returned",
            "cancel_url": request["link"],
        }
        if request["saves_card"]:
            parameters["customer_creation"] = "always"
            parameters["payment_intent_data"]["setup_future_usage"] = "off_session"
        return read_attempt(_call(self._api.checkout.sessions.create, parameters, key=request["key"]))

    def prepare_charge(self, request: Request) -> Attempt:
        parameters = _described(request) | {
            "amount": _amount(request),
            "currency": request["currency"].lower(),
            "customer": request["customer"],
            "payment_method": request["card"],
            "allowed_payment_method_types": ["card"],
        }
        # Stripe would repeat a key's error for a day. None is needed, since only the stored attempt is ever confirmed.
        return read_attempt(_call(self._api.payment_intents.create, parameters))

    def charge(self, attempt: str) -> Attempt:
        try:
            # An intent takes money only once, so each try can be a new request, which no earlier error answers.
            return read_attempt(_call(self._api.payment_intents.confirm, attempt, {"off_session": True}))
        except Declined:
            return self.close(attempt)
        except Unanswered:
            # This call or an earlier one may have been carried out.
            found = self.look_up(attempt)
            if found.state == "waiting":
                raise
            return found

    def look_up(self, attempt: str) -> Attempt:
        service = self._api.checkout.sessions if attempt.startswith("cs_") else self._api.payment_intents
        try:
            return read_attempt(_call(service.retrieve, attempt))
        except Rejected as error:
            if error.code == "resource_missing":  # The keys are now another account's.
                return Attempt(attempt, "closed")
            raise

    def close(self, attempt: str) -> Attempt:
        end = self._api.checkout.sessions.expire if attempt.startswith("cs_") else self._api.payment_intents.cancel
        try:
            return read_attempt(_call(end, attempt))
        except Rejected:
            return self.look_up(attempt)

    def refunds_of(self, charge: str) -> list[RefundNews]:
        return [read_refund(each) for each in reversed(self._refunds(charge))]

    def find_refund(self, id: str, charge: str) -> RefundState | None:
        marked = (each for each in self._refunds(charge) if (each.get("metadata") or {}).get("refund") == id)
        return next(map(refund_state, marked), None)

    def _refunds(self, charge: str) -> list[Fields]:
        return list(_call(self._api.refunds.list, {"payment_intent": charge, "limit": 100})["data"])

    def refund(self, id: str, charge: str, amount: Money, key: str) -> RefundState:
        parameters = {"payment_intent": charge, "amount": for_stripe(amount), "metadata": {"refund": id}}
        try:
            return refund_state(_call(self._api.refunds.create, parameters, key=key))
        except Rejected as error:
            if error.code == "charge_already_refunded":  # In Stripe's dashboard.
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
