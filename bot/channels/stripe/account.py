"""How an account is set up at Stripe, and what has happened in it.

Nothing here charges or changes anything. Every call may raise Unanswered.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from bot.channels.gateway import Forbidden, PaymentNews, RefundNews, Rejected
from bot.channels.stripe.client import asking, client_for
from bot.channels.stripe.objects import Fields, read_payment, read_refund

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
        """Tries the key on what payments use, since a restricted key need not be able to read the account."""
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

    def open_checkouts(self, since: datetime) -> list[PaymentNews]:
        return list(filter(None, map(read_payment, _made_since(self._api.checkout.sessions, since, status="open"))))

    def charges(self, since: datetime) -> list[PaymentNews]:
        """Gives the money that came, by a checkout or from a saved card."""
        found = map(read_payment, _made_since(self._api.payment_intents, since))
        return [news for news in found if news and news.attempt.charge]

    def refunds(self, since: datetime) -> list[RefundNews]:
        return [read_refund(each) for each in _made_since(self._api.refunds, since)]


@asking()
def _made_since(service: Any, since: datetime, **filters: str) -> list[Fields]:
    """Gives all that was made since then, with the earliest first."""
    first_page = service.list({"created": {"gte": int(since.timestamp())}, "limit": 100} | filters)
    return [each.to_dict() for each in first_page.auto_paging_iter()][::-1]


def _is_forbidden(call: Callable[[], object]) -> bool:
    try:
        with suppress(Rejected), asking():
            call()
    except Forbidden:
        return True
    return False
