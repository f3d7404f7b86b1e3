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
from bot.business.addresses import SMS, WHATSAPP, WHATSAPP_ID, on
from bot.business.settings import Business
from bot.channels.channel import Letter, Report, Undelivered
from bot.channels.connections import basic_auth, connections_to, retry_after
from bot.channels.twilio.errors import failure_for
from bot.engine.texts import Attached, Text
from bot.environment import Environment
from bot.messaging.keywords import Keyword

NAME = "Twilio"

_API = "https://api.twilio.com"
_OWN_STOP_WORDS = {"STOP", "STOPALL", "UNSUBSCRIBE", "CANCEL", "END", "QUIT", "REVOKE", "OPTOUT"}
_OPT_OUT_TYPES: dict[str, Keyword] = {"STOP": "opt_out", "START": "opt_in", "HELP": "help"}
_ATTACHED: dict[str, Attached] = {"audio": "voice note", "video": "video"}
_TOLL_FREE = re.compile(r"\+18(00|33|44|55|66|77|88)")
_LONGEST_VALIDITY = 36_000
_CLOCK_SKEW = timedelta(seconds=60)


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
            expected = validator.compute_signature(url, form, algorithm)
            is_exact = hmac.compare_digest(expected.encode(), signature.encode())
            return is_exact or bool(validator.validate(url, form, signature, algorithm))
        except ValueError:  # The Host header is the caller's to choose, and may not be a host at all.
            return False


def read_text(form: Mapping[str, str], business: Business) -> Text:
    body, handled = form.get("Body", ""), _OPT_OUT_TYPES.get(form.get("OptOutType", ""))
    answers_stop = business.twilio_answers_stop
    if answers_stop is None:
        answers_stop = business.phone.startswith("+")  # On a short code, Twilio leaves keywords to us.
    channel = WHATSAPP if form.get("From", "").startswith(f"{WHATSAPP}:") else SMS
    word = body.strip().upper() if channel == SMS and (answers_stop or handled) else None
    sender = address_in(form, "From") if channel == WHATSAPP else None
    user_id = address_in(form, "ExternalUserId") if "ExternalUserId" in form else ""
    return Text(
        id=form["MessageSid"],
        body=body,
        provider=NAME,
        handled="opt_out" if word in _OWN_STOP_WORDS else None if word == "YES" else handled,
        # On a toll-free number the network keeps the block, and only START or UNSTOP lifts it.
        lifts_block=word == "YES" and not _TOLL_FREE.match(business.phone),
        channel=channel,
        sender=sender,
        user_id=user_id if user_id != sender and WHATSAPP_ID.fullmatch(user_id) else None,
        **_attachments(form),
    )


def _attachments(form: Mapping[str, str]) -> dict[str, Any]:
    urls = {name: url for name, url in form.items() if name.startswith("MediaUrl")}
    types = {url: form.get(name.replace("Url", "ContentType"), "image/") for name, url in urls.items()}
    files = tuple(url for url, type in types.items() if not type.startswith(("image/", "application/pdf")))
    found: dict[str, Any] = {"photos": tuple(url for url in types if url not in files), "files": files}
    if "Latitude" in form:
        place = (form.get(field, "")[:200] for field in ("Label", "Address", "Latitude", "Longitude"))
        location = ", ".join(each for each in place if each and each.isprintable())
        return found | {"attached": "location", "location": location}
    return found | {"attached": _ATTACHED.get(types[files[0]].partition("/")[0], "file") if files else None}


def read_report(form: Mapping[str, str], job: str | None) -> Report:
    status = form.get("MessageStatus")
    failure = failure_for(form.get("ErrorCode")) if status in ("failed", "undelivered") else None
    job = job if job and job.isprintable() else None
    return Report(id=form["MessageSid"], job=job, delivered=status in ("delivered", "read"), failure=failure)


def address_in(form: Mapping[str, str], field: str) -> str:
    # One number is one contact, with one consent, whether it writes by SMS, RCS or WhatsApp.
    return phones.from_provider(form.get(field, "").removeprefix("rcs:").removeprefix(f"{WHATSAPP}:"))


def _to_and_from(letter: Letter) -> dict[str, str]:
    if letter.channel == WHATSAPP:
        return {"to": on(WHATSAPP, letter.to), "from_": on(WHATSAPP, letter.sender)}
    return {"to": letter.to, "from_": letter.sender}


def _as_variable(text: str) -> str:
    """WhatsApp refuses a line break in a template's variable."""
    return " ".join(text.split())


def _content(letter: Letter) -> dict[str, str]:
    if letter.template:
        variables = dict(enumerate(map(_as_variable, [*letter.variables, letter.text]), start=1))
        return {"content_sid": letter.template, "content_variables": json.dumps(variables)}
    return {"body": letter.text}


def _says(letter: Letter, body: str) -> bool:
    return _as_variable(letter.text) in body if letter.template else body == letter.text


def client_for(credentials: Credentials) -> Client:
    # Given an environment of its own, the SDK does not rewrite the host for TWILIO_EDGE or TWILIO_REGION.
    environment = {"TWILIO_API_URL": credentials.api_url} if credentials.api_url else None
    client = Client(
        credentials.account_sid, credentials.auth_token, http_client=_KeepAliveClient(), environment=environment
    )
    client.api.base_url = (credentials.api_url or _API).rstrip("/")
    return client


class TwilioChannel:
    def __init__(self, credentials: Credentials, public_url: str | None) -> None:
        self._public_url = public_url
        has_credentials = credentials.account_sid and credentials.auth_token
        self._messages = client_for(credentials).messages if has_credentials else None

    def send(self, letter: Letter) -> str:
        callback = {"status_callback": f"{self._public_url}/twilio/status?job={letter.job}"} if self._public_url else {}
        validity = min(max(1, int(letter.valid_for.total_seconds())), _LONGEST_VALIDITY)
        fields = _to_and_from(letter) | _content(letter) | callback
        return str(self._call("create", **fields, validity_period=validity).sid)

    def find(self, letter: Letter, since: datetime) -> list[str]:
        alike = [each for each in self._list(**_to_and_from(letter), limit=50) if _says(letter, each.body or "")]
        return [str(message.sid) for message in alike if (message.date_created or since) >= since - _CLOCK_SKEW]

    def received(self, number: str, since: datetime) -> list[tuple[datetime, dict[str, str]]]:
        """Gives what Twilio has taken in for that number since then, oldest first, as its webhooks would."""
        return [
            (each.date_created, {"MessageSid": each.sid, "From": each.from_, "Body": each.body or ""})
            for each in reversed(self._list(to=number, date_sent_after=since, page_size=1000))
            if each.direction == "inbound" and each.date_created and each.date_created >= since
        ]

    def sent(self, number: str, since: datetime) -> list[tuple[datetime, dict[str, str]]]:
        """Gives what Twilio has accepted from that number since then, oldest first."""
        return [
            (each.date_created, {"MessageSid": each.sid, "To": each.to, "Body": each.body or ""})
            for each in reversed(self._list(from_=number, date_sent_after=since, page_size=1000))
            if each.direction != "inbound" and each.date_created and each.date_created >= since
        ]

    def _list(self, **filters: Any) -> Any:
        try:
            return self._call("list", **filters)
        except Undelivered as failure:  # Asking changes nothing, so it can always be tried again.
            raise Undelivered("busy", failure.reason, failure.retry_after) from None

    def _call(self, method: str, **arguments: Any) -> Any:
        if self._messages is None:
            raise Undelivered("refused", "TWILIO_ACCOUNT_SID and TWILIO_AUTH_TOKEN are not both set")
        try:
            return getattr(self._messages, method)(**arguments)
        except TwilioRestException as error:
            raise failure_for(error.code, error.status) from None
        except (TwilioException, ValueError, KeyError) as error:
            if isinstance(answer := error.args[-1] if error.args else None, Response):  # As it refuses a list.
                raise failure_for(20003 if answer.status_code == 401 else None, answer.status_code) from None
            raise Undelivered("unknown", f"Twilio's answer could not be read ({type(error).__name__})") from None


class _KeepAliveClient(HttpClient):  # type: ignore[misc]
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
