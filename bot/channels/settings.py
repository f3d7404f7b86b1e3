"""What is missing from the operator's settings for the channels that a business uses."""

from collections.abc import Iterator

from bot.business.addresses import EMAIL, SLACK, channel_of
from bot.business.settings import Business
from bot.environment import Environment


def missing_settings(environment: Environment, business: Business) -> Iterator[str]:
    def has(name: str) -> bool:
        return environment.get(name, business.id) is not None

    alerts = {channel_of(business.address_of(each)) for each in business.alerts}
    by_phone = bool(business.phone or business.whatsapp)
    hears_slack = has("SLACK_SIGNING_SECRET") or has("SLACK_APP_TOKEN")
    needs_slack = bool(business.slack_team) or not by_phone
    for is_needed, name, harm in (
        (by_phone, "TWILIO_AUTH_TOKEN", "receive or send texts"),
        (by_phone, "TWILIO_ACCOUNT_SID", "send texts"),
        (needs_slack or hears_slack or SLACK in alerts, "SLACK_BOT_TOKEN", "write in Slack"),
        (needs_slack and not hears_slack, "SLACK_SIGNING_SECRET", "hear from Slack"),
        (EMAIL in alerts, "TEXTDESK_SMTP_URL", "alert staff by email"),
    ):
        if is_needed and not has(name):
            yield f"{name} is not set, so {business.name} cannot {harm}."
