"""A business's Slack app."""

from collections.abc import Iterator
from datetime import datetime
from urllib.parse import urlsplit

from slack_sdk import WebClient

from bot.business.settings import Business
from bot.channels.channel import Undelivered
from bot.channels.slack import socket_client
from bot.channels.slack.client import installation, web_client
from bot.channels.slack.manifest import SCOPES
from bot.channels.slack.socket_health import SOCKET_DOWN
from bot.doctor.findings import Finding, ok, problem, unchecked
from bot.doctor.settings import credential
from bot.environment import Environment
from storage import jobs, problems
from storage.database import Database
from storage.jobs import PRESUMED_DEAD


def check_slack(
    environment: Environment, business: Business, database: Database | None, now: datetime
) -> Iterator[Finding]:
    web = web_client(environment, business.id)
    if credential(environment, "SLACK_BOT_TOKEN", business.id):
        yield from _bot_token(web, business)
    if token := credential(environment, "SLACK_APP_TOKEN", business.id):
        yield _socket(web, token, _workers_socket(database, business.id, now))
    if credential(environment, "SLACK_SIGNING_SECRET", business.id):
        yield unchecked("SLACK_SIGNING_SECRET", "Slack has no call that tests it. Write to the app, and expect a reply")


def _workers_socket(database: Database | None, business: str, now: datetime) -> Finding | None:
    """Gives what a live worker has stored about its own socket. None if no worker serves the business."""
    if database is None:
        return None
    with database.read() as db:
        if business not in jobs.served_since(db, now - PRESUMED_DEAD):
            return None
        down = next((each for each in problems.open_for(db, [business], now) if each.name == SOCKET_DOWN), None)
    if down:
        fix = "Check the worker's SLACK_APP_TOKEN, and have any firewall or proxy let WebSockets through to Slack"
        return problem(down.description.removesuffix("."), fix)
    return ok("the app token works, and no worker reports a fault in Socket Mode")


def _socket(web: WebClient, token: str, from_worker: Finding | None) -> Finding:
    try:
        url = socket_client.socket_url(web, token)
    except Undelivered as failure:
        fix = "Turn Socket Mode on, and make an app-level token with the scope connections:write"
        return _failed("SLACK_APP_TOKEN", failure, fix)
    if from_worker:  # Slack shares events among an app's sockets, so a second one could swallow a button press.
        return from_worker
    if socket_client.can_open(web, url):
        return ok("Socket Mode connects")
    fix = f"Have any firewall or proxy let WebSockets through to {urlsplit(url).hostname}"
    return problem("the app token works, but Socket Mode cannot connect", fix)


def _bot_token(web: WebClient, business: Business) -> Iterator[Finding]:
    try:
        installed = installation(web)
    except Undelivered as failure:
        yield _failed("SLACK_BOT_TOKEN", failure, "Copy the bot token from the app's OAuth & Permissions page")
        return
    if business.slack_team in (None, installed.team):
        yield ok(f"the bot token works, for team {installed.team}")
    else:
        what = f"the bot token is for team {installed.team}, not {business.slack_team}"
        yield problem(what, "Correct 'slack_team:' in business.yaml, or SLACK_BOT_TOKEN")
    if installed.scopes is None:
        yield unchecked("the app's scopes", "Slack did not list them")
    elif lacking := sorted(set(SCOPES) - installed.scopes):
        fix = "Update the app from 'textdesk slack-manifest', and install it again"
        yield problem(f"the app lacks {', '.join(lacking)}", fix)
    else:
        yield ok("the app has every scope that it needs")


def _failed(name: str, failure: Undelivered, fix: str) -> Finding:
    if failure.trouble != "refused":
        return unchecked(name, failure)
    return problem(f"{name} was refused ({failure.reason.partition(':')[0]})", fix)
