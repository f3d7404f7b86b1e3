"""A business's mail server."""

from collections.abc import Iterator
from datetime import timedelta

from bot.channels.channel import Undelivered
from bot.channels.email import EmailChannel
from bot.doctor.findings import Finding, ok, problem
from bot.environment import Environment

_PATIENCE = timedelta(minutes=1)


def check_email(environment: Environment, business: str) -> Iterator[Finding]:
    try:
        EmailChannel(environment, business).signed_in(_PATIENCE).close()
    except Undelivered as failure:
        fix = "Check the host, port, user and password in TEXTDESK_SMTP_URL. Use smtps:// for port 465"
        yield problem(failure.reason.removesuffix(": check TEXTDESK_SMTP_URL"), fix)
    else:
        yield ok("the mail server lets Textdesk in")
