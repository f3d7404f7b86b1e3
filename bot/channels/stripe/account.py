"""How an account is set up at Stripe. Nothing here charges or changes anything."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from bot.channels.gateway import Forbidden, Rejected
from bot.channels.stripe.client import asking, client_for

_NO_PAYMENT, _NO_CARD = "pi_0000000000nosuchpayment", "pm_0000000000000nosuchcard"


@dataclass(frozen=True)
class Endpoint:
    url: str
    is_enabled: bool
    events: list[str]


class StripeAccount:
    def __init__(self, secret_key: str, api_url: str | None) -> None:
        self._api = client_for(secret_key, api_url).v1

    @asking()
    def try_key(self) -> None:
        """With what payments use, since a restricted key need not be able to read the account."""
        self._api.checkout.sessions.list({"limit": 1})
        self._api.payment_intents.list({"limit": 1})

    def lacking_permissions(self) -> list[str]:
        """Each write names something that does not exist. Stripe looks at the key first, so its refusal tells which."""
        api = self._api
        calls: dict[str, Callable[[], object]] = {
            "read refunds": lambda: api.refunds.list({"limit": 1}),
            "make refunds": lambda: api.refunds.create({"payment_intent": _NO_PAYMENT}),
            "charge saved cards": lambda: api.payment_intents.cancel(_NO_PAYMENT),
            "remove saved cards": lambda: api.payment_methods.detach(_NO_CARD),
        }
        return [action for action, call in calls.items() if _is_forbidden(call)]

    @asking()
    def endpoints(self) -> list[Endpoint]:
        found = self._api.webhook_endpoints.list({"limit": 100}).data
        return [Endpoint(each.url, each.status == "enabled", list(each.enabled_events)) for each in found]


def _is_forbidden(call: Callable[[], object]) -> bool:
    try:
        with suppress(Rejected), asking():
            call()
    except Forbidden:
        return True
    return False
