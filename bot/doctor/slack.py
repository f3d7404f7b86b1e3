"""A business's Slack app."""

from collections.abc import Iterator
from urllib.parse import urlsplit

from slack_sdk import WebClient

from bot.business.settings import Business
from bot.channels import slack_account, slack_socket
from bot.channels.channel import Undelivered
from bot.channels.slack import web_client
from bot.channels.slack_manifest import SCOPES
from bot.doctor.findings import Finding, ok, problem, unchecked
from bot.doctor.settings import credential
from bot.environment import Environment


def check_slack(environment: Environment, business: Business) -> Iterator[Finding]:
    web = web_client(environment, business.id)
    if credential(environment, "SLACK_BOT_TOKEN", business.id):
        yield from _bot_token(web, business)
    if token := credential(environment, "SLACK_APP_TOKEN", business.id):
        yield _socket(web, token)
    if credential(environment, "SLACK_SIGNING_SECRET", business.id):
        yield unchecked("SLACK_SIGNING_SECRET", "Slack has no call that tests it. Write to the app, and expect a reply")


def _socket(web: WebClient, token: str) -> Finding:
    try:
        url = slack_socket.socket_url(web, token)
    except Undelivered as failure:
        fix = "Turn Socket Mode on, and make an app-level token with the scope connections:write"
        return _failed("SLACK_APP_TOKEN", failure, fix)
    if slack_socket.can_open(web, url):
        return ok("Socket Mode connects")
    fix = f"Have any firewall or proxy let WebSockets through to {urlsplit(url).hostname}"
    return problem("the app token works, but Socket Mode cannot connect", fix)


def _bot_token(web: WebClient, business: Business) -> Iterator[Finding]:
    try:
        installed = slack_account.installation(web)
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
