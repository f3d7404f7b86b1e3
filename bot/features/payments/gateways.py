"""Who takes a business's payments."""

from functools import cache

from bot.business.settings import Business
from bot.channels.gateway import Gateway, PracticeGateway, Unanswered
from bot.environment import Environment, SettingError
from bot.runtime.runtime import Runtime

SECRET_KEY, WEBHOOK_SECRET, API_URL = "STRIPE_SECRET_KEY", "STRIPE_WEBHOOK_SECRET", "STRIPE_API_URL"


def refuse_unpayable(business: Business, environment: Environment) -> None:
    """Raises SettingError if the business asks for payments that this server could not take."""
    if not business.needs_stripe:
        return
    if missing := [name for name in (SECRET_KEY, WEBHOOK_SECRET) if not environment.get(name, business.id)]:
        raise SettingError(
            f"{business.name} takes payments by text, which needs Stripe. Set {' and '.join(missing)}, "
            "or write 'payment: at the door' and give no pass a price"
        )
    if (environment.get(SECRET_KEY, business.id) or "").startswith(("pk_", "whsec_")):
        raise SettingError(f"{SECRET_KEY} is not a secret key. Use the one that begins with sk_ or rk_")
    environment.web_address(API_URL, business.id)


def gateway_for(runtime: Runtime, business: str) -> Gateway:
    if runtime.is_practice:
        return PracticeGateway()
    if (key := runtime.environment.get(SECRET_KEY, business)) is None:
        raise Unanswered(f"{SECRET_KEY} is not set")
    return _stripe(key, runtime.environment.web_address(API_URL, business))


@cache
def _stripe(key: str, api_url: str | None) -> Gateway:
    from bot.channels.stripe.client import StripeGateway  # Only those who take payments wait for it to load.

    return StripeGateway(key, api_url)
