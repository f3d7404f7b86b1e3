"""A connection to a mail server that keeps to a deadline, and knows whether its message may have gone."""

import smtplib
import time
from datetime import timedelta
from typing import Any

from bot.channels.exchanges import hung_up_at

_CONNECT_SECONDS = 20
_GO_AHEAD = 354


class Session(smtplib.SMTP):
    """Sends one message. `to_write` limits everything up to the message's end, and `to_accept` the reply to that."""

    def __init__(self, host: str, port: int, to_write: timedelta, to_accept: timedelta, **options: Any) -> None:
        self._deadline, self._to_accept = time.monotonic() + to_write.total_seconds(), to_accept
        self._last_code, self.has_written_the_end = 0, False
        super().__init__(host, port, timeout=_CONNECT_SECONDS, **options)

    def send(self, s: Any) -> None:
        self._limit_the_socket()
        super().send(s)
        if self._last_code == _GO_AHEAD:
            self.has_written_the_end, self._deadline = True, time.monotonic() + self._to_accept.total_seconds()

    def getreply(self) -> tuple[int, bytes]:
        assert self.sock
        self._limit_the_socket()
        with hung_up_at(self._deadline, self.sock):
            self._last_code, text = super().getreply()
        return self._last_code, text

    def rset(self) -> tuple[int, bytes]:
        """Does nothing, since no other message follows a refusal, and a time-out here would hide it."""
        return 250, b""

    def _limit_the_socket(self) -> None:
        if (left := self._deadline - time.monotonic()) <= 0:
            raise TimeoutError
        if self.sock:
            self.sock.settimeout(left)


class EncryptedSession(Session, smtplib.SMTP_SSL):
    """It is encrypted from the first byte, as on port 465."""
