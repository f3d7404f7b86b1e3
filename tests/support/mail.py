"""A real mail server on this machine, which keeps what it is given and refuses what the RFCs forbid."""

import asyncio
import re
from collections import defaultdict, deque
from email import message_from_bytes, policy

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.support.services import free_port


class MailServer:
    def __init__(self, **options):
        self.received, self.refusals, self.port = [], deque(), free_port()
        self.delays = defaultdict(deque)  # For "RCPT" and "DATA": the seconds before each reply, or "hang up".
        self._controller = Controller(
            self, "127.0.0.1", self.port, authenticator=_check, auth_require_tls=False, **options
        )
        self._controller.start()

    def settings(self, password="p%40ss"):
        url = f"smtp://desk:{password}@127.0.0.1:{self.port}"
        return {"TEXTDESK_SMTP_URL": url, "TEXTDESK_EMAIL_FROM": "desk@harbor.example"}

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        await self._delay(server, "RCPT")
        if address.endswith(".invalid"):
            return "550 No such user"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        if not session.authenticated:
            return "530 Sign in first"
        if self.refusals:
            return self.refusals.popleft()
        message = message_from_bytes(envelope.content, policy=policy.default)
        if objection := _objection(envelope.content, message):
            return f"550 {objection}"
        self.received.append(message)
        await self._delay(server, "DATA")
        return "250 OK"

    async def _delay(self, server, command):
        delay = self.delays[command].popleft() if self.delays[command] else 0
        if delay == "hang up":
            server.transport.abort()
        else:
            await asyncio.sleep(delay)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._controller.stop()


def _objection(content, message):
    """aiosmtpd itself refuses any line of over 998 characters."""
    head, _, body = content.partition(b"\r\n\r\n")
    encoded = [line for line in head.splitlines() if b"=?" in line]
    if message["Content-Transfer-Encoding"] in ("quoted-printable", "base64"):
        encoded += body.splitlines()
    if any(len(line) > 76 for line in encoded):
        return "An encoded line is over 76 characters"
    if not content.isascii() or re.search(rb"\r(?!\n)|(?<!\r)\n", content):
        return "A byte is not ASCII, or a line does not end in CRLF"
    if not (message["From"] and message["Date"]) or any(value.defects for value in message.values()):
        return "A header is missing or malformed"
    return None


def _check(server, session, envelope, mechanism, given):
    return AuthResult(success=(given.login, given.password) == (b"desk", b"p@ss"), handled=False)
