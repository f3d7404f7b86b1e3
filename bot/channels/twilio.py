"""SMS and WhatsApp, through Twilio."""

import hmac
import json
import logging
import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any
from urllib.parse import urlencode

from twilio.base.exceptions import TwilioException, TwilioRestException
from twilio.http import HttpClient
from twilio.http.response import Response
from twilio.request_validator import RequestValidator, get_signature_algorithm
from twilio.rest import Client

from bot.business import phones
from bot.business.addresses import SMS, WHATSAPP, on
from bot.business.settings import Business
from bot.channels.channel import Letter, Report, Trouble, Undelivered
from bot.channels.connections import basic_auth, connections_to, retry_after
from bot.engine.consent import Keyword
from bot.engine.texts import Text
from bot.environment import Environment

NAME = "Twilio"

_API = "https://api.twilio.com"
_OWN_STOP_WORDS = {"STOP", "STOPALL", "UNSUBSCRIBE", "CANCEL", "END", "QUIT", "REVOKE", "OPTOUT"}
_OPT_OUT_TYPES: dict[str, Keyword] = {"STOP": "opt_out", "START": "opt_in", "HELP": "help"}
_LONGEST_VALIDITY = 36_000
_CLOCK_SKEW = timedelta(seconds=60)
_ERRORS: dict[int, tuple[Trouble, str]] = {
    20003: ("refused", "the account's credentials were refused: check TWILIO_ACCOUNT_SID and TWILIO_AUTH_TOKEN"),
    20429: ("busy", "too many requests"),
    21211: ("unreachable", "not a valid number"),
    21408: ("refused", "that country is switched off in the Twilio account"),
    21610: ("opted_out", "opted out with the carrier"),
    21614: ("unreachable", "not a mobile number"),
    21617: ("refused", "too long"),
    30001: ("busy", "the sender's queue overflowed"),
    30003: ("busy", "the handset could not be reached"),
    30004: ("blocked", "blocked, perhaps by the client"),
    30005: ("unreachable", "unknown handset"),
    30006: ("unreachable", "a landline, or a carrier that cannot be reached"),
    30007: ("refused", "filtered by the carrier"),
    30008: ("busy", "an unknown carrier error"),
    30032: ("refused", "the toll-free number is not verified: finish its verification in Twilio"),
    30034: ("refused", "the number is not registered for A2P 10DLC: register it in Twilio"),
    30036: ("stale", "its validity ran out in Twilio's queue"),
    63003: ("unreachable", "the number is not on WhatsApp"),
    63007: ("refused", "the business's number is not a WhatsApp sender: register it in Twilio"),
    63016: ("refused", "outside WhatsApp's 24-hour window: add an approved template under whatsapp_templates"),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Credentials:
    account_sid: str | None
    auth_token: str | None
    webhook_secret: str | None  # A shared key, where webhooks are not signed with the auth token.
    api_url: str | None

    @classmethod
    def of(cls, environment: Environment, business: str | None) -> "Credentials":
        return cls(
            account_sid=environment.get("TWILIO_ACCOUNT_SID", business),
            auth_token=environment.get("TWILIO_AUTH_TOKEN", business),
            webhook_secret=environment.get("TWILIO_WEBHOOK_SECRET", business),
            api_url=environment.web_address("TWILIO_API_URL", business),
        )

    def signed(self, url: str, form: Mapping[str, str], signature: str, signature_settings: str | None) -> bool:
        secret = self.webhook_secret if signature_settings else self.auth_token
        if not (secret and self.auth_token):  # With no token, nothing that came in could be answered.
            return False
        try:
            validator, algorithm = RequestValidator(secret), get_signature_algorithm(signature_settings)
            # The SDK's own check always signs the URL twice, with and without its port.
            as_it_stands = validator.compute_signature(url, form, algorithm)
            return hmac.compare_digest(as_it_stands.encode(), signature.encode()) or bool(
                validator.validate(url, form, signature, algorithm)
            )
        except ValueError:  # The Host header is the caller's to choose, and may not be a host at all.
            return False


def _failure(code: int | str | None, status: int | None = None) -> Undelivered:
    number = int(str(code)) if re.fullmatch(r"\d{1,6}", str(code)) else 0
    trouble, reason = _ERRORS.get(number, ("unknown" if status and status >= 500 else "refused", "not accepted"))
    return Undelivered(trouble, f"Twilio error {number or status or 'unstated'}: {reason}")


def read_text(form: Mapping[str, str], business: Business) -> Text:
    body, handled = form.get("Body", ""), _OPT_OUT_TYPES.get(form.get("OptOutType", ""))
    # On a short code, Twilio leaves keywords to us.
    answers_stop = (
        business.phone.startswith("+") if business.twilio_answers_stop is None else business.twilio_answers_stop
    )
    channel = WHATSAPP if form.get("From", "").startswith(f"{WHATSAPP}:") else SMS
    if channel == SMS and answers_stop and body.strip().upper() in _OWN_STOP_WORDS:
        handled = "opt_out"
    photos = tuple(url for name, url in form.items() if name.startswith("MediaUrl"))
    return Text(id=form["MessageSid"], body=body, photos=photos, provider=NAME, handled=handled, channel=channel)


def read_report(form: Mapping[str, str], job: str | None) -> Report:
    status = form.get("MessageStatus")
    failure = _failure(form.get("ErrorCode")) if status in ("failed", "undelivered") else None
    job = job if job and job.isprintable() else None
    return Report(id=form["MessageSid"], job=job, delivered=status in ("delivered", "read"), failure=failure)


def address_in(form: Mapping[str, str], field: str) -> str:
    # One number is one contact, with one consent, whether it writes by SMS, RCS or WhatsApp.
    return phones.from_provider(form.get(field, "").removeprefix("rcs:").removeprefix(f"{WHATSAPP}:"))


def _ends(letter: Letter) -> dict[str, str]:
    if letter.channel == WHATSAPP:
        return {"to": on(WHATSAPP, letter.to), "from_": on(WHATSAPP, letter.sender)}
    return {"to": letter.to, "from_": letter.sender}


def _as_variable(text: str) -> str:
    """WhatsApp refuses a line break in a template's variable."""
    return " ".join(text.split())


def _content(letter: Letter) -> dict[str, str]:
    if letter.template:
        return {"content_sid": letter.template, "content_variables": json.dumps({"1": _as_variable(letter.text)})}
    return {"body": letter.text}


def _says(letter: Letter, body: str) -> bool:
    return _as_variable(letter.text) in body if letter.template else body == letter.text


def client_for(credentials: Credentials) -> Client:
    # Given an environment of its own, the SDK does not rewrite the host for TWILIO_EDGE or TWILIO_REGION.
    environment = {"TWILIO_API_URL": credentials.api_url} if credentials.api_url else None
    client = Client(credentials.account_sid, credentials.auth_token, http_client=_KeptOpen(), environment=environment)
    client.api.base_url = (credentials.api_url or _API).rstrip("/")
    return client


class TwilioChannel:
    def __init__(self, credentials: Credentials, public_url: str | None) -> None:
        self._public_url = public_url
        self._messages = (
            client_for(credentials).messages if credentials.account_sid and credentials.auth_token else None
        )

    def send(self, letter: Letter) -> str:
        callback = {"status_callback": f"{self._public_url}/twilio/status?job={letter.job}"} if self._public_url else {}
        validity = min(max(1, int(letter.valid_for.total_seconds())), _LONGEST_VALIDITY)
        return str(self._call("create", **_ends(letter), **_content(letter), validity_period=validity, **callback).sid)

    def find(self, letter: Letter, since: datetime) -> list[str]:
        alike = [each for each in self._call("list", **_ends(letter), limit=50) if _says(letter, each.body or "")]
        return [str(message.sid) for message in alike if (message.date_created or since) >= since - _CLOCK_SKEW]

    def received(self, number: str, since: datetime) -> list[tuple[datetime, dict[str, str]]]:
        """What Twilio has taken in for that number since then, oldest first, each as its webhook would give it."""
        return [
            (each.date_created, {"MessageSid": each.sid, "From": each.from_, "Body": each.body or ""})
            for each in reversed(self._call("list", to=number, date_sent_after=since, page_size=1000))
            if each.direction == "inbound" and each.date_created and each.date_created >= since
        ]

    def _call(self, method: str, **arguments: Any) -> Any:
        if self._messages is None:
            raise Undelivered("refused", "TWILIO_ACCOUNT_SID and TWILIO_AUTH_TOKEN are not both set")
        try:
            return getattr(self._messages, method)(**arguments)
        except TwilioRestException as error:
            raise _failure(error.code, error.status) from None
        except (TwilioException, ValueError, KeyError) as error:
            raise Undelivered("unknown", f"Twilio's answer could not be read ({type(error).__name__})") from None


class _KeptOpen(HttpClient):  # type: ignore[misc]
    """The SDK's own client has no time-out, hides Retry-After, and spends more CPU than the rest of a send."""

    def __init__(self) -> None:
        super().__init__(logging.getLogger(__name__), is_async=False)

    def request(
        self,
        method: str,
        uri: str,
        params: dict[str, Any] | None = None,
        data: dict[str, Any] | None = None,
        headers: dict[str, str] | None = None,
        auth: tuple[str, str] = ("", ""),
        **_unused: Any,
    ) -> Response:
        scheme, _, host, path = uri.split("/", 3)
        target = f"/{path}?{urlencode(params, doseq=True)}" if params else f"/{path}"
        body = urlencode(data, doseq=True).encode() if data else None
        signed = (headers or {}) | {"Authorization": basic_auth(*auth)}
        answer, content = connections_to(f"{scheme}//{host}").call(method, target, body, signed)
        if answer.status == 429:
            raise Undelivered("busy", "Twilio error 20429: too many requests", retry_after(answer.headers))
        return Response(answer.status, content.decode(errors="replace"), answer.headers)
