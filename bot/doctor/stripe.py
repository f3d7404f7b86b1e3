"""A business's Stripe account, and the webhook by which it hears of payments."""

from collections.abc import Iterator

from bot.channels.gateway import Rejected, Unanswered
from bot.channels.stripe_account import StripeAccount
from bot.doctor.findings import Finding, ok, problem, shown, unchecked
from bot.doctor.settings import credential
from bot.environment import Environment
from bot.office.gateways import API_URL, SECRET_KEY, WEBHOOK_SECRET

EVENTS = (
    "checkout.session.completed",
    "checkout.session.expired",
    "payment_intent.succeeded",
    "refund.updated",
    "refund.failed",
)


def check_stripe(environment: Environment, business: str, public_url: str | None) -> Iterator[Finding]:
    key = credential(environment, SECRET_KEY, business) or ""
    account = StripeAccount(key, environment.web_address(API_URL, business))
    try:
        account.try_key()
    except Rejected as error:
        fix = "Copy a secret key from Stripe's dashboard, or a restricted one that may write payments and checkouts"
        yield problem(f"{SECRET_KEY} was refused: {error}", fix)
    except Unanswered as error:
        yield unchecked(SECRET_KEY, error)
    else:
        yield ok("the key works, but is a test key and takes no real money" if "_test_" in key else "the key works")
        yield _webhook(account, public_url)
    if credential(environment, WEBHOOK_SECRET, business):
        why = "it has the right form, but Stripe does not give it out again. Resend an event, and expect a 200"
        yield unchecked(WEBHOOK_SECRET, why)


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
