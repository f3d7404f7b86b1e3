"""What has happened in a Stripe account since some moment. Every call may raise Unanswered."""

from datetime import datetime
from typing import Any

from bot.channels.gateway import PaymentNews, RefundNews
from bot.channels.stripe.client import asking, client_for
from bot.channels.stripe.objects import Fields, read_payment, read_refund


@asking()
def _made_since(service: Any, since: datetime, **filters: str) -> list[Fields]:
    """The earliest first."""
    first_page = service.list({"created": {"gte": int(since.timestamp())}, "limit": 100} | filters)
    return [each.to_dict() for each in first_page.auto_paging_iter()][::-1]


class StripeHistory:
    def __init__(self, secret_key: str, api_url: str | None) -> None:
        self._api = client_for(secret_key, api_url).v1

    def open_checkouts(self, since: datetime) -> list[PaymentNews]:
        return list(filter(None, map(read_payment, _made_since(self._api.checkout.sessions, since, status="open"))))

    def charges(self, since: datetime) -> list[PaymentNews]:
        """The money that came, by a checkout or from a saved card."""
        found = map(read_payment, _made_since(self._api.payment_intents, since))
        return [news for news in found if news and news.attempt.charge]

    def refunds(self, since: datetime) -> list[RefundNews]:
        return [read_refund(each) for each in _made_since(self._api.refunds, since)]
