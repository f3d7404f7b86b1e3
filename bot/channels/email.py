"""Email by SMTP, outgoing only."""

import smtplib
from contextlib import closing
from datetime import datetime
from email.headerregistry import Address
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import formatdate
from urllib.parse import unquote, urlsplit

from bot.business.addresses import EMAIL_ADDRESS
from bot.channels.channel import Letter, Undelivered
from bot.channels.connections import tls
from bot.environment import Environment, SettingError

_PORTS = {"smtp": 587, "smtps": 465}
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")
_PATIENCE_SECONDS = 4
# Folded, the unsubscribe link would be encoded, and no mail program would find it.
_UNFOLDED = SMTP.clone(max_line_length=998)


class EmailChannel:
    def __init__(self, environment: Environment, business: str) -> None:
        self._from = environment.get("TEXTDESK_EMAIL_FROM", business) or ""
        if not EMAIL_ADDRESS.fullmatch(self._from):
            raise SettingError("TEXTDESK_EMAIL_FROM must be the address that email is sent from, like desk@example.com")
        try:
            self._server = urlsplit(environment.get("TEXTDESK_SMTP_URL", business) or "")
            self._host, self._port = self._server.hostname or "", self._server.port or _PORTS[self._server.scheme]
            if not self._host or self._server.scheme not in _PORTS:
                raise ValueError
        except (ValueError, KeyError):
            raise SettingError("TEXTDESK_SMTP_URL must be like smtp://user:password@host:587, or smtps://") from None

    def send(self, letter: Letter) -> str:
        message = self._written(letter)
        with closing(self.signed_in()) as server:
            try:
                server.send_message(message, self._from, [letter.to])
            except smtplib.SMTPRecipientsRefused as error:
                raise _refusal(error.recipients[letter.to][0], "the address") from None
            except smtplib.SMTPResponseException as error:
                raise _refusal(error.smtp_code, "the message") from None
            except OSError as error:
                raise Undelivered("unknown", f"no answer from the mail server ({type(error).__name__})") from None
        return str(message["Message-ID"])

    def find(self, letter: Letter, since: datetime) -> list[str]:
        raise Undelivered("unknown", "a mail server cannot be asked what it took")

    def _written(self, letter: Letter) -> EmailMessage:
        message = EmailMessage(_UNFOLDED)
        message["From"] = Address(" ".join(letter.sender.split()), addr_spec=self._from)
        message["To"] = letter.to
        message["Subject"] = " ".join(letter.subject.split())
        message["Date"] = formatdate(usegmt=True)
        message["Message-ID"] = f"<{letter.job}@{self._from.partition('@')[2]}>"
        message["Auto-Submitted"] = "auto-generated"
        message["List-Unsubscribe"] = f"<{letter.unsubscribe}>"
        message["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
        message.set_content(letter.text, cte="quoted-printable")
        return message

    def signed_in(self) -> smtplib.SMTP:
        """Nothing goes to another machine unencrypted."""
        url = self._server
        try:
            if url.scheme == "smtps":
                server: smtplib.SMTP = smtplib.SMTP_SSL(
                    self._host, self._port, timeout=_PATIENCE_SECONDS, context=tls()
                )
            else:
                server = smtplib.SMTP(self._host, self._port, timeout=_PATIENCE_SECONDS)
                server.ehlo()
                if self._host not in _THIS_MACHINE or server.has_extn("starttls"):
                    server.starttls(context=tls())
            if url.username:
                server.login(unquote(url.username), unquote(url.password or ""))
        except smtplib.SMTPNotSupportedError:
            raise Undelivered(
                "refused", "the mail server offers no STARTTLS or no sign-in: check TEXTDESK_SMTP_URL"
            ) from None
        except smtplib.SMTPResponseException as error:
            raise _refusal(error.smtp_code, "the sign-in: check TEXTDESK_SMTP_URL") from None
        except OSError as error:
            raise Undelivered("busy", f"the mail server could not be reached ({type(error).__name__})") from None
        return server


def _refusal(code: int, what: str) -> Undelivered:
    return Undelivered("refused" if code >= 500 else "busy", f"mail error {code}: the server refused {what}")
