"""A real mail server on this machine, which keeps what it is given."""

from collections import deque
from email import message_from_bytes, policy

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.support.services import free_port


class MailServer:
    def __init__(self, **options):
        self.received, self.refusals, self.port = [], deque(), free_port()
        self._controller = Controller(
            self, "127.0.0.1", self.port, authenticator=_check, auth_require_tls=False, **options
        )
        self._controller.start()

    def settings(self, password="p%40ss"):
        url = f"smtp://desk:{password}@127.0.0.1:{self.port}"
        return {"TEXTDESK_SMTP_URL": url, "TEXTDESK_EMAIL_FROM": "desk@harbor.example"}

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        if not session.authenticated:
            return "530 Sign in first"
        if self.refusals:
            return self.refusals.popleft()
        self.received.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._controller.stop()


def _check(server, session, envelope, mechanism, given):
    return AuthResult(success=(given.login, given.password) == (b"desk", b"p@ss"), handled=False)
