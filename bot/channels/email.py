"""Email by SMTP, outgoing only."""

import smtplib
from contextlib import ExitStack, closing
from datetime import datetime, timedelta
from email.headerregistry import Address
from email.message import EmailMessage
from email.policy import EmailPolicy
from email.utils import formatdate
from urllib.parse import unquote, urlsplit

from bot.business.addresses import EMAIL_ADDRESS
from bot.channels.channel import Letter, Undelivered
from bot.channels.connections import tls
from bot.channels.smtp import EncryptedSession, Session
from bot.environment import Environment, SettingError

# RFC 5321 gives a server five minutes for an ordinary reply, and ten to accept a message once it has all of it.
_TO_WRITE, _TO_ACCEPT = timedelta(minutes=5), timedelta(minutes=10)
LONGEST_SEND = _TO_WRITE + _TO_ACCEPT

_PORTS = {"smtp": 587, "smtps": 465}
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")
_LONGEST_LINE = 76


class _Folding(EmailPolicy):
    def fold_binary(self, name: str, value: str) -> bytes:
        """A long link or id is not folded, since it would then be encoded and no mail program would find it."""
        if name in ("List-Unsubscribe", "Message-ID"):
            return EmailPolicy.fold_binary(self.clone(max_line_length=None), name, value)
        return super().fold_binary(name, value)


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
        with closing(self.signed_in(_TO_WRITE)) as server:
            try:
                server.send_message(message, self._from, [letter.to])
            except smtplib.SMTPRecipientsRefused as error:
                raise _refusal(error.recipients[letter.to][0], "the address") from None
            except OSError as error:
                if isinstance(error, smtplib.SMTPResponseException) and error.smtp_code >= 400:
                    raise _refusal(error.smtp_code, "the message") from None
                reason = f"no answer from the mail server ({type(error).__name__})"
                raise Undelivered("unknown" if server.has_written_the_end else "busy", reason) from None
        return str(message["Message-ID"])

    def find(self, letter: Letter, since: datetime) -> list[str]:
        raise Undelivered("unknown", "a mail server cannot be asked what it took")

    def _written(self, letter: Letter) -> EmailMessage:
        message = EmailMessage(_Folding(linesep="\r\n", max_line_length=_LONGEST_LINE))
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

    def signed_in(self, patience: timedelta) -> Session:
        """Connects and signs in. Nothing goes to another machine unencrypted."""
        url = self._server
        try:
            if url.scheme == "smtps":
                server: Session = EncryptedSession(self._host, self._port, patience, _TO_ACCEPT, context=tls())
            else:
                server = Session(self._host, self._port, patience, _TO_ACCEPT)
            with ExitStack() as on_failure:
                on_failure.callback(server.close)
                server.ehlo_or_helo_if_needed()
                if url.scheme == "smtp" and (self._host not in _THIS_MACHINE or server.has_extn("starttls")):
                    server.starttls(context=tls())
                if url.username:
                    server.login(unquote(url.username), unquote(url.password or ""))
                on_failure.pop_all()
        except smtplib.SMTPNotSupportedError:
            reason = "the mail server offers no STARTTLS or no sign-in: check TEXTDESK_SMTP_URL"
            raise Undelivered("refused", reason) from None
        except smtplib.SMTPResponseException as error:
            raise _refusal(error.smtp_code, "the sign-in: check TEXTDESK_SMTP_URL") from None
        except OSError as error:
            raise Undelivered("busy", f"the mail server could not be reached ({type(error).__name__})") from None
        return server


def _refusal(code: int, what: str) -> Undelivered:
    return Undelivered("refused" if code >= 500 else "busy", f"mail error {code}: the server refused {what}")
