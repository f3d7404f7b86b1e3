"""How an account is set up at Stripe. Nothing here charges or changes anything."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import stripe

from bot.channels.gateway import Rejected, Unanswered
from bot.channels.stripe import client_for


@dataclass(frozen=True)
class Endpoint:
    url: str
    is_enabled: bool
    events: list[str]


@contextmanager
def _asking() -> Iterator[None]:
    # Stripe's own messages can quote a key.
    try:
        yield
    except stripe.AuthenticationError:
        raise Rejected("Stripe does not know the key") from None
    except stripe.PermissionError:
        raise Rejected("the key lacks a permission") from None
    except stripe.StripeError as error:
        status = error.http_status
        raise Unanswered(f"Stripe answered with HTTP {status}" if status else "Stripe could not be reached") from None


class StripeAccount:
    def __init__(self, secret_key: str, api_url: str | None) -> None:
        self._api = client_for(secret_key, api_url).v1

    @_asking()
    def try_key(self) -> None:
        """With what payments use, since a restricted key need not be able to read the account."""
        self._api.checkout.sessions.list({"limit": 1})
        self._api.payment_intents.list({"limit": 1})

    @_asking()
    def endpoints(self) -> list[Endpoint]:
        found = self._api.webhook_endpoints.list({"limit": 100}).data
        return [Endpoint(each.url, each.status == "enabled", list(each.enabled_events)) for each in found]
