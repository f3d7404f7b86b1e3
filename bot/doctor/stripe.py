"""A business's Stripe account, and the webhook by which it hears of payments."""

import secrets
from collections.abc import Iterator
from datetime import timedelta

from bot.business.phrase import Money
from bot.business.settings import Business
from bot.channels.gateway import Refusal, Request, Unanswered
from bot.channels.stripe.account import StripeAccount
from bot.channels.stripe.client import StripeGateway
from bot.doctor.findings import Finding, ok, problem, shown, unchecked
from bot.doctor.settings import credential
from bot.environment import Environment
from bot.features.payments.currencies import can_be_charged, least_charge
from bot.features.payments.gateways import API_URL, SECRET_KEY, WEBHOOK_SECRET
from bot.runtime.runtime import real_time

_CHECKOUT_LASTS = timedelta(hours=1)

EVENTS = (
    "checkout.session.completed",
    "checkout.session.expired",
    "payment_intent.succeeded",
    "refund.created",
    "refund.updated",
    "refund.failed",
    "charge.dispute.created",
)


def check_stripe(environment: Environment, business: Business, public_url: str | None) -> Iterator[Finding]:
    key, api_url = credential(environment, SECRET_KEY, business.id) or "", environment.web_address(API_URL, business.id)
    account = StripeAccount(key, api_url)
    try:
        account.try_key()
    except Refusal as error:
        fix = "Copy a secret key from Stripe's dashboard, or a restricted one that may write payments and checkouts"
        yield problem(f"{SECRET_KEY} was refused: {error}", fix)
    except Unanswered as error:
        yield unchecked(SECRET_KEY, error)
    else:
        yield ok("the key works, but is a test key and takes no real money" if "_test_" in key else "the key works")
        if can_be_charged(business.currency):
            yield _checkout(StripeGateway(key, api_url), business, public_url)
        yield _permissions(account)
        yield _webhook(account, public_url)
    if credential(environment, WEBHOOK_SECRET, business.id):
        why = "it has the right form, but Stripe does not give it out again. Resend an event, and expect a 200"
        yield unchecked(WEBHOOK_SECRET, why)


def trial_amount(business: Business) -> Money:
    """Uses a real price, since an account that is paid out in another currency has a higher least charge."""
    prices = [each.price for each in business.services.values()] + [each.price for each in business.passes.values()]
    return Money.of(max([least_charge(business.currency).amount, *filter(None, prices)]), business.currency)


def trial_request(business: Business, public_url: str | None) -> Request:
    """The request is like a client's, except that `payment` is no id, so that the server ignores its events."""
    return {
        "key": secrets.token_hex(),
        "payment": "trial",
        "reference": "trial",
        "title": "textdesk doctor",
        "amount": trial_amount(business).minor,
        "currency": business.currency,
        "link": f"{shown(public_url or 'https://example.com')}/healthz",
        "language": "en",
        "expires": int((real_time() + _CHECKOUT_LASTS).timestamp()),
        "saves_card": True,
    }


def _checkout(gateway: StripeGateway, business: Business, public_url: str | None) -> Finding:
    try:
        closed = gateway.close(gateway.open_checkout(trial_request(business, public_url)).id)
    except Refusal as error:
        return problem(f"a checkout was refused: {error}", "Clients cannot pay until that is mended")
    except Unanswered as error:
        return unchecked("a checkout", error)
    if closed.state != "closed":
        return problem(f"the checkout {closed.id} could not be closed", "Look it up in Stripe's log of requests")
    return ok("a checkout opens, and closes unpaid")


def _permissions(account: StripeAccount) -> Finding:
    try:
        lacking = account.lacking_permissions()
    except Unanswered as error:
        return unchecked("the key's permissions", error)
    if lacking:
        return problem(f"the key may not {' or '.join(lacking)}", "Give it write permission in Stripe's dashboard")
    return ok("the key may make refunds and use saved cards")


def _webhook(account: StripeAccount, public_url: str | None) -> Finding:
    if public_url is None:
        return unchecked("the webhook", "there is no TEXTDESK_PUBLIC_URL to look for")
    wanted = f"{shown(public_url)}/stripe/events"
    try:
        ours = [endpoint for endpoint in account.endpoints() if shown(endpoint.url) == wanted]
    except Unanswered as error:
        return unchecked("the webhook", error)
    if not ours:
        fix = f"Add one in Stripe's dashboard for {', '.join(EVENTS)}, and put its secret in {WEBHOOK_SECRET}"
        return problem(f"no webhook goes to {wanted}", fix)
    heard = {event for endpoint in ours if endpoint.is_enabled for event in endpoint.events}
    if not heard:
        return problem(f"the webhook to {wanted} is disabled", "Enable it in Stripe's dashboard")
    if "*" not in heard and (lacking := [event for event in EVENTS if event not in heard]):
        return problem(f"the webhook lacks {', '.join(lacking)}", "Add to its events in Stripe's dashboard")
    return ok(f"events go to {wanted}")
