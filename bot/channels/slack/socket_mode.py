"""Socket Mode: Slack's events come down a connection that we open, so no public URL is needed."""

import logging
import threading
from collections import defaultdict

from slack_sdk.socket_mode import SocketModeClient
from slack_sdk.socket_mode.client import BaseSocketModeClient
from slack_sdk.socket_mode.request import SocketModeRequest

from bot.channels.channel import Undelivered
from bot.channels.slack import arrivals
from bot.channels.slack.client import call, web_client
from bot.channels.slack.payloads import team_of
from bot.channels.slack.socket_client import SOCKET_LOG
from bot.channels.slack.socket_health import SocketHealth
from bot.runtime.runtime import Runtime
from storage.database import UNAVAILABLE

log = logging.getLogger(__name__)

_LOOK_SECONDS, _LONGEST_WAIT_SECONDS = 1, 30
_TRIES_BEFORE_REPORTING = 5  # They take 15 seconds, so staff hear nothing of a moment's break.


def listen(runtime: Runtime, stopping: threading.Event) -> None:
    """Keeps one connection for each app open in the background until `stopping` is set."""
    sharing = defaultdict(list)
    for business in runtime.tenants:
        if token := runtime.environment.get("SLACK_APP_TOKEN", business):
            sharing[token].append(business)
    for token, businesses in sharing.items():
        listener = _Listener(runtime, businesses)
        threading.Thread(target=listener.keep_open, args=[token, stopping], name="slack", daemon=True).start()


class _Listener:
    def __init__(self, runtime: Runtime, businesses: list[str]) -> None:
        self._runtime, self._businesses = runtime, businesses

    def keep_open(self, token: str, stopping: threading.Event) -> None:
        web = web_client(self._runtime.environment, self._businesses[0])
        # One at a time, so that a member's messages keep their order. The SDK's own reconnecting hides its failures.
        client = SocketModeClient(token, SOCKET_LOG, web, auto_reconnect_enabled=False, concurrency=1)
        client.socket_mode_request_listeners.append(self._take)
        health, tries, seconds = SocketHealth(self._runtime, self._businesses), 0, 0.0
        while not stopping.wait(seconds):
            if client.is_connected():
                if tries > 1:
                    log.info("Slack's Socket Mode is connected again")
                health.note(None)
                tries, seconds = 0, _LOOK_SECONDS
                continue
            failure, tries = _connect(client), tries + 1
            if not failure and not stopping.wait(_LOOK_SECONDS) and not client.is_connected():
                failure = Undelivered("busy", "the socket closed as soon as it was opened")
            seconds = 0
            if failure:
                log.error("Slack's Socket Mode cannot connect: %s", failure.reason)
                if failure.trouble == "refused" or tries >= _TRIES_BEFORE_REPORTING:
                    health.note(failure.reason)
                asked = failure.retry_after.total_seconds() if failure.retry_after else 0
                seconds = max(asked, min(2 ** (tries - 1), _LONGEST_WAIT_SECONDS))
        client.close()

    def _take(self, client: BaseSocketModeClient, request: SocketModeRequest) -> None:
        runtime = self._runtime
        tenant = arrivals.tenant_for(team_of(request.payload), [runtime.tenants[id] for id in self._businesses])
        try:
            if tenant:
                arrivals.take(runtime, tenant, request.payload, runtime.clock())
            else:
                log.warning("Slack sent an event for a team that no workspace has. Check 'slack_team:'.")
        except UNAVAILABLE:
            log.error("The database is not available, so Slack is left to send its event again")
            return
        except ValueError:
            log.warning("Slack sent an event that could not be read")
        client.send_socket_mode_response({"envelope_id": request.envelope_id})


def _connect(client: SocketModeClient) -> Undelivered | None:
    """Gives what went wrong, if anything did."""
    try:
        call(client.connect_to_new_endpoint)
    except Undelivered as failure:
        if failure.trouble == "refused":
            return Undelivered("refused", f"{failure.reason.partition(':')[0]}: check SLACK_APP_TOKEN")
        return failure
    except Exception as error:  # Whatever it is, this thread must go on trying.
        return Undelivered("unknown", f"Slack's answer could not be read ({type(error).__name__})")
    return None if client.is_connected() else Undelivered("busy", "the socket could not be opened")
