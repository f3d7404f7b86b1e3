"""One business's channels, behind the one interface."""

from collections.abc import Callable
from datetime import datetime
from functools import cache
from importlib.metadata import entry_points

from bot.business.addresses import EMAIL, SLACK, SMS, WHATSAPP
from bot.channels.channel import Channel, Letter, Undelivered
from bot.channels.email import EmailChannel
from bot.channels.twilio.client import Credentials, TwilioChannel
from bot.environment import Environment

Opener = Callable[[Environment, str], Channel]  # Called with the operator's settings and the business's id.

_SETTING_FOR = {SLACK: "SLACK_BOT_TOKEN", EMAIL: "TEXTDESK_SMTP_URL"}


@cache
def plugged_in() -> dict[str, Opener]:
    return {plugin.name: plugin.load() for plugin in entry_points(group="textdesk.channels")}


class ChannelRouter:
    def __init__(self, environment: Environment, business: str) -> None:
        twilio = TwilioChannel(Credentials.of(environment, business), environment.public_url)
        self._channels: dict[str, Channel] = {SMS: twilio, WHATSAPP: twilio}
        if environment.get(_SETTING_FOR[SLACK], business):
            from bot.channels.slack.client import SlackChannel  # Only those who use Slack wait for its SDK to load.

            self._channels[SLACK] = SlackChannel(environment, business)
        if environment.get(_SETTING_FOR[EMAIL], business):
            self._channels[EMAIL] = EmailChannel(environment, business)
        self._channels |= {name: opener(environment, business) for name, opener in plugged_in().items()}

    def send(self, letter: Letter) -> str:
        return self._for(letter).send(letter)

    def find(self, letter: Letter, since: datetime) -> list[str]:
        return self._for(letter).find(letter, since)

    def _for(self, letter: Letter) -> Channel:
        if letter.channel in self._channels:
            return self._channels[letter.channel]
        setting = _SETTING_FOR.get(letter.channel)
        reason = f"{setting} is not set" if setting else f"no channel '{letter.channel}' is installed"
        raise Undelivered("refused", reason)
