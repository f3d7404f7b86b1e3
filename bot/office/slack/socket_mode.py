"""Socket Mode: Slack's events come down a connection that we open, so no public URL is needed."""

import logging
import threading
from collections import defaultdict

from slack_sdk.errors import SlackClientError
from slack_sdk.socket_mode import SocketModeClient
from slack_sdk.socket_mode.client import BaseSocketModeClient
from slack_sdk.socket_mode.request import SocketModeRequest

from bot.channels.channel import Undelivered
from bot.channels.slack import SDK_LOG, web_client
from bot.office.office import Office
from bot.office.slack import arrivals
from storage.database import UNAVAILABLE

log = logging.getLogger(__name__)

_RETRY_SECONDS = 5


def listen(office: Office, stopping: threading.Event) -> None:
    """One connection for each app, kept open in the background until `stopping` is set."""
    sharing = defaultdict(list)
    for business in office.desks:
        if token := office.environment.get("SLACK_APP_TOKEN", business):
            sharing[token].append(business)
    for token, businesses in sharing.items():
        listener = _Listener(office, businesses)
        threading.Thread(target=listener.keep_open, args=[token, stopping], name="slack", daemon=True).start()


class _Listener:
    def __init__(self, office: Office, businesses: list[str]) -> None:
        self._office, self._businesses = office, businesses

    def keep_open(self, token: str, stopping: threading.Event) -> None:
        web = web_client(self._office.environment, self._businesses[0])
        # One at a time, so that a member's messages keep their order. Once connected, the SDK reconnects by itself.
        client = SocketModeClient(token, SDK_LOG, web, concurrency=1)
        client.socket_mode_request_listeners.append(self._take)
        while not (stopping.is_set() or client.is_connected()):
            try:
                client.connect_to_new_endpoint()
            except (SlackClientError, Undelivered, OSError) as error:
                log.error("Slack's Socket Mode cannot connect (%s). Check SLACK_APP_TOKEN.", type(error).__name__)
            stopping.wait(0 if client.is_connected() else _RETRY_SECONDS)
        stopping.wait()
        client.close()

    def _take(self, client: BaseSocketModeClient, request: SocketModeRequest) -> None:
        office, tickets = self._office, []
        desk = arrivals.desk_for(request.payload, [office.desks[id] for id in self._businesses])
        try:
            if desk:
                tickets = arrivals.take(office, desk, request.payload, office.clock())
            else:
                log.warning("Slack sent an event for a team that no workspace has. Check 'slack_team:'.")
        except UNAVAILABLE:
            log.error("The database is not available, so Slack is left to send its event again")
            return
        except ValueError:
            log.warning("Slack sent an event that could not be read")
        office.start(tickets)
        client.send_socket_mode_response({"envelope_id": request.envelope_id})
