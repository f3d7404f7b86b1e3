"""What Slack says of an app's tokens. Each call may raise Undelivered, as "refused" if the token is."""

from dataclasses import dataclass

from slack_sdk import WebClient

from bot.channels.slack import call


@dataclass(frozen=True)
class Installation:
    team: str
    scopes: set[str] | None  # None: Slack did not say.


def installation(web: WebClient) -> Installation:
    answer = call(web.auth_test)
    listed = next((str(value) for name, value in answer.headers.items() if name.lower() == "x-oauth-scopes"), None)
    return Installation(str(answer["team_id"]), None if listed is None else set(listed.replace(",", " ").split()))


def try_app_token(web: WebClient, token: str) -> None:
    """It asks for a socket's address and never connects, so it takes no event from the server."""
    call(web.apps_connections_open, app_token=token)
