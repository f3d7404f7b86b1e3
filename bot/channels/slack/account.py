"""What Slack says of an app's bot token. The call may raise Undelivered, as "refused" if the token is."""

from dataclasses import dataclass

from slack_sdk import WebClient

from bot.channels.slack.client import call


@dataclass(frozen=True)
class Installation:
    team: str
    scopes: set[str] | None  # None: Slack did not say.


def installation(web: WebClient) -> Installation:
    answer = call(web.auth_test)
    listed = next((str(value) for name, value in answer.headers.items() if name.lower() == "x-oauth-scopes"), None)
    return Installation(str(answer["team_id"]), None if listed is None else set(listed.replace(",", " ").split()))
