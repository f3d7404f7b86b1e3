"""Adding and removing outgoing webhooks. Each has one job, which follows the ledger, so no turn knows of them."""

import base64
import secrets
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from fnmatch import fnmatchcase
from ipaddress import ip_address
from urllib.parse import urlsplit

from bot.messaging.ledger_events import LedgerEvent
from bot.refusal import Refusal
from bot.registry import declared
from bot.suggestions import did_you_mean
from storage import jobs, ledger, secret_key, webhooks
from storage.database import Connection
from storage.jobs import Job
from storage.webhooks import Webhook

FEED_WEBHOOK = "call feed_webhook"


def check_url(url: str) -> None:
    """Checks a webhook's or an endpoint's URL. The message does not repeat it, since it may hold a secret."""
    with suppress(ValueError):
        parts = urlsplit(url)
        is_plain = url.isascii() and url.isprintable() and " " not in url and "@" not in parts.netloc
        if is_plain and parts.hostname and parts.port != 0 and _is_private_in_transit(parts.scheme, parts.hostname):
            return
    raise Refusal("write it like https://example.com/hook, with no password. Plain http is only for a local network")


def _is_private_in_transit(scheme: str, host: str) -> bool:
    if scheme != "http":
        return scheme == "https"
    with suppress(ValueError):
        return ip_address(host).is_private
    return "." not in host or host.endswith((".internal", ".local", ".localhost"))


def add_webhook(
    db: Connection, business: str, url: str, events: Sequence[str], now: datetime, *, masked: bool
) -> Webhook:
    """The webhook hears only of what happens from now on."""
    check_url(url)
    patterns = [_pattern(typed) for typed in events] or ["*"]
    webhook = Webhook(secrets.token_hex(6), business, url, patterns, masked, ledger.last_id(db))
    webhooks.add(db, webhook)
    jobs.add(db, [Job(jobs.new_id(), business, None, FEED_WEBHOOK, now, payload={"webhook": webhook.id})])
    return webhook


def _pattern(typed: str) -> str:
    """As in an export, `booking` stands for every event that begins so."""
    for pattern in (typed, f"{typed}.*"):
        if any(fnmatchcase(event, pattern) for event in declared(LedgerEvent)):
            return pattern
    raise Refusal(f"the ledger has no event '{typed}'. {did_you_mean(typed, declared(LedgerEvent))}")


def wants(webhook: Webhook, event: str) -> bool:
    return any(fnmatchcase(event, pattern) for pattern in webhook.events)


def secret_of(db: Connection, webhook: Webhook) -> str:
    """It comes from the operator's secret key, so a copy of the database cannot sign anything."""
    return "whsec_" + base64.b64encode(secret_key.derive(db, f"webhook {webhook.id}")).decode()
