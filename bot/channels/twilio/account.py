"""How an account and its numbers are set up at Twilio. Nothing here sends or changes anything."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from twilio.base.exceptions import TwilioException, TwilioRestException

from bot.channels.channel import Report, Trouble, Undelivered
from bot.channels.twilio.client import Credentials, client_for, read_report


@dataclass(frozen=True)
class Number:
    sid: str
    is_short_code: bool
    url: str | None
    method: str | None
    application: str | None = None  # A TwiML App, whose webhook is then the one given.


@dataclass(frozen=True)
class Service:
    """A Messaging Service. It carries a number's campaign, and may take its webhook over."""

    sid: str
    has_own_webhook: bool
    url: str | None
    method: str | None


@contextmanager
def _asking() -> Iterator[None]:
    try:
        yield
    except TwilioRestException as error:
        trouble: Trouble = "refused" if error.status in (401, 403) else "unknown"
        raise Undelivered(trouble, f"Twilio answered with HTTP {error.status}") from None
    except (TwilioException, ValueError, KeyError, AttributeError):
        raise Undelivered("unknown", "Twilio did not give an answer that could be read") from None


class TwilioAccount:
    """Every call may raise Undelivered, whose trouble is "refused" if the credentials are."""

    def __init__(self, credentials: Credentials) -> None:
        client = client_for(credentials)
        if credentials.api_url:
            client.messaging.base_url = credentials.api_url
        self._account, self._messaging = client.api.account, client.messaging.v1

    @_asking()
    def standing(self) -> str:
        """Gives one of active, trial, suspended and closed."""
        account = self._account.fetch()
        return "trial" if (account.status, account.type) == ("active", "Trial") else str(account.status)

    @_asking()
    def number(self, phone: str) -> Number | None:
        if not phone.startswith("+"):
            codes = [each for each in self._account.short_codes.list(short_code=phone) if each.short_code == phone]
            return Number(codes[0].sid, True, codes[0].sms_url, codes[0].sms_method) if codes else None
        for owned in self._account.incoming_phone_numbers.list(phone_number=phone):
            if owned.phone_number == phone:  # The search also finds parts of numbers.
                application = owned.sms_application_sid
                handler = self._account.applications(application).fetch() if application else owned
                return Number(owned.sid, False, handler.sms_url, handler.sms_method, application)
        return None

    @_asking()
    def report_on(self, message: str) -> Report:
        found = self._account.messages(message).fetch()
        return read_report({"MessageSid": message, "MessageStatus": found.status, "ErrorCode": found.error_code}, None)

    @_asking()
    def service_of(self, number: Number) -> Service | None:
        for service in self._messaging.services.stream():
            if _has(service.short_codes if number.is_short_code else service.phone_numbers, number):
                has_own_webhook = not service.use_inbound_webhook_on_number
                return Service(service.sid, has_own_webhook, service.inbound_request_url, service.inbound_method)
        return None

    @_asking()
    def campaign_statuses(self, service: Service) -> set[str]:
        return {str(each.campaign_status) for each in self._messaging.services(service.sid).us_app_to_person.list()}

    @_asking()
    def verification_statuses(self, number: Number) -> set[str]:
        verifications = self._messaging.tollfree_verifications.list(tollfree_phone_number_sid=number.sid)
        return {str(each.status) for each in verifications}


def _has(senders: Any, number: Number) -> bool:
    try:
        senders(number.sid).fetch()
    except TwilioRestException as error:
        if error.status == 404:
            return False
        raise
    return True
