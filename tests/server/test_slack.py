"""Slack against real processes."""

import json
import threading

import pytest

from tests.support.deployment import write_studio
from tests.support.slack import APP_TOKEN, SlackStandIn
from tests.support.waiting import at_once, until


@pytest.fixture
def slack():
    stand_in = SlackStandIn()
    yield stand_in
    stand_in.__exit__()


def test_it_is_acknowledged_before_slack_is_called_and_messages_keep_their_order(own, slack):
    own.serve(**slack.settings)
    ana, answering = slack.member(own), threading.Event()
    slack.scripts["users.info", ana.id].extend([lambda: answering.wait(20)] * 3)
    first = ana.event("boxing tomorrow")
    at_once(ana.send, [first] * 3)
    ana.write("spin tomorrow")
    ana.write("thanks")
    assert ana.messages == []
    answering.set()

    assert "Boxing" in ana.hear().words
    assert "Spin" in ana.hear().words
    presses = [ana.press_of(prompt, "Yes") for prompt in [ana.hear()] * 4]
    at_once(ana.send, presses)
    assert sorted("You're booked" in ana.hear().words for _ in presses) == [False, False, False, True]
    until(lambda: not any(message.labels for message in ana.messages), "every card to close")


def test_socket_mode_needs_no_public_url_and_serves_each_team_its_own_business(deploy, slack):
    deployment = deploy(settings="slack_team: T0FIRST\n", TEXTDESK_PUBLIC_URL="")
    other = write_studio(deployment.folder / "other", "slack_team: T0SECOND\nhold: 20 minutes\n", "+1 212 555 0199")
    deployment.serve(deployment.studio, other, SLACK_APP_TOKEN=APP_TOKEN, **slack.settings)
    until(lambda: slack.sockets, "a connection")

    for team in ("T0FIRST", "T0SECOND"):
        member = slack.member(deployment, by_socket=True, team=team)
        assert "You're booked" in member.press(member.ask("boxing tomorrow"), "Yes").words
        slack.sockets.pop().send(json.dumps({"type": "disconnect", "reason": "refresh_requested"}))
        until(lambda: slack.sockets, "a new connection")
    assert len({entry["business"] for entry in deployment.ledger()}) == 2


def test_the_manifest_names_the_routes_or_socket_mode(deploy):
    deployment = deploy()
    settings = json.loads(deployment.command("slack-manifest", deployment.studio).stdout)["settings"]
    assert settings["interactivity"]["request_url"] == "https://texts.harbor.example/slack/actions"
    assert settings["event_subscriptions"]["request_url"] == "https://texts.harbor.example/slack/events"
    assert "--socket-mode" in deployment.command("slack-manifest", deployment.studio, TEXTDESK_PUBLIC_URL="").stderr
    printed = deployment.command("slack-manifest", deployment.studio, "--socket-mode").stdout
    assert json.loads(printed)["settings"]["socket_mode_enabled"]
    assert "request_url" not in printed
