"""The SDK's side of Socket Mode."""

import logging
import sys

from slack_sdk import WebClient
from slack_sdk.proxy_env_variable_loader import load_http_proxy_from_env
from slack_sdk.socket_mode.builtin.connection import Connection

from bot.channels.slack.client import SDK_LOG, call

log = logging.getLogger(__name__)


class _WithoutItsWords(logging.Handler):
    """The SDK tells only its logger of a socket's faults, in lines that can quote a ticket or a member's message."""

    def emit(self, record: logging.LogRecord) -> None:
        error = sys.exception()
        cause = type(error).__name__ if error else "an unexpected answer"
        log.warning("Slack's socket had a fault in the SDK's '%s': %s", record.funcName, cause)


SOCKET_LOG = logging.Logger("slack_sdk.socket_mode", logging.WARNING)
SOCKET_LOG.addHandler(_WithoutItsWords())


def socket_url(web: WebClient, app_token: str) -> str:
    """Raises Undelivered, as "refused" if the token is."""
    return str(call(web.apps_connections_open, app_token=app_token)["url"])


def can_open(web: WebClient, url: str) -> bool:
    """It hangs up at once and acknowledges nothing, so Slack sends the server any event that came meanwhile."""
    connection = Connection(url, SDK_LOG, proxy=load_http_proxy_from_env(SDK_LOG), ssl_context=web.ssl)
    connection.connect()
    is_open = connection.is_active()
    connection.close()
    return is_open
