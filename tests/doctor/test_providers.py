"""Each provider, through its own SDK."""

import secrets
from datetime import timedelta

import pytest

from bot.channels.slack.socket_health import SocketHealth
from bot.channels.twilio.client import read_report
from bot.doctor.stripe import EVENTS
from bot.messaging.transaction import ContactTransaction
from bot.runtime.runtime import real_time
from bot.runtime.sending.reports import take_report
from storage import jobs
from tests.doctor.accounts import APPLICATION, SERVICE
from tests.support.deployment import write_studio
from tests.support.services import free_port

TOLL_FREE = "+18005550100"


class TestTwilio:
    def test_a_wrong_token(self, site):
        assert "Twilio: the credentials were refused" in site.examine(TWILIO_AUTH_TOKEN="hunter2").problem

    @pytest.mark.parametrize(
        ("part", "change", "said"),
        [
            ("account", {"status": "suspended"}, "the account is suspended"),
            ("account", {"type": "Trial"}, "a trial account"),
            ("number", {"phone_number": "+121255501009"}, "does not have +12125550100"),
            ("number", {"sms_url": ""}, "go nowhere"),
            ("number", {"sms_url": "https://a:hunter2@old.example/sms?key=hunter2"}, "go to https://old.example/sms."),
            ("number", {"sms_method": "GET"}, "come by GET"),
            ("number", {"sms_application_sid": APPLICATION}, f"webhook of TwiML App {APPLICATION}"),
            ("service", {"use_inbound_webhook_on_number": False}, f"webhook of Messaging Service {SERVICE}"),
        ],
    )
    def test_a_fault_in_the_account(self, site, part, change, said):
        getattr(site.twilio, part).update(change)
        [line] = site.examine().problem.splitlines()
        assert said in line

    def test_a_services_webhook_stands_for_its_numbers(self, site):
        site.twilio.number["sms_url"] = "https://old.example"
        site.twilio.service.update(
            use_inbound_webhook_on_number=False, inbound_request_url=f"{site.url}/twilio/messages"
        )
        found = site.examine()
        assert not found.problem
        assert "End it with #rc=3" in found.ok

    @pytest.mark.parametrize("broken", ["Accounts", "IncomingPhoneNumbers", "Services", "PhoneNumbers/", "Usa2p"])
    def test_an_outage_is_neither_ok_nor_a_problem(self, site, broken):
        site.twilio.broken = broken
        found = site.examine()
        assert not found.problem
        assert "Twilio: " in found.unchecked
        assert "10DLC" not in found.ok

    def test_each_business_is_checked_with_its_own_credentials(self, site, tmp_path):
        east = write_studio(tmp_path, "id: east-side\n", "+12125550111")
        found = site.examine(site.studio, east, TWILIO_AUTH_TOKEN__EAST_SIDE="hunter2")
        assert "Twilio (east-side): the credentials were refused" in found.problem
        assert "Twilio (harbor): the credentials work" in found.ok


class TestRegistration:
    @pytest.mark.parametrize(
        ("campaigns", "said"), [([], "is missing"), (["IN_PROGRESS"], "in review"), (["FAILED"], "not approved")]
    )
    def test_a_local_number_needs_a_campaign(self, site, campaigns, said):
        site.twilio.campaigns = campaigns
        problem = site.examine().problem
        assert "A2P 10DLC campaign" in problem
        assert said in problem

    def test_a_campaign_is_no_use_to_a_number_outside_its_service(self, site):
        site.twilio.is_in_service = False
        assert "campaign of +12125550100 is missing" in site.examine().problem

    @pytest.mark.parametrize(
        ("phone", "verifications", "state", "said"),
        [
            (TOLL_FREE, [], "problem", f"verification of {TOLL_FREE} is missing"),
            (TOLL_FREE, ["IN_REVIEW"], "problem", "in review"),
            (TOLL_FREE, ["TWILIO_REJECTED"], "problem", "not approved"),
            (TOLL_FREE, ["TWILIO_REJECTED", "TWILIO_APPROVED"], "ok", f"verification of {TOLL_FREE} is approved"),
            ("+447400123456", [], "unchecked", "the registration of +447400123456"),
        ],
    )
    def test_other_numbers(self, site, tmp_path, phone, verifications, state, said):
        site.twilio.number["phone_number"], site.twilio.verifications = phone, verifications
        assert said in getattr(site.examine(write_studio(tmp_path, "id: harbor\n", phone)), state)

    def test_a_short_code(self, site, tmp_path):
        site.twilio.number["phone_number"] = "55501"
        found = site.examine(write_studio(tmp_path, "id: harbor\ncountry: US\n", '"55501"'))
        assert "the account has 55501" in found.ok
        assert not found.problem

    def test_blocked_texts_are_a_problem_until_one_is_delivered(self, site, monkeypatch):
        then, tenant, client = real_time() - timedelta(days=100), site.runtime.tenants["harbor"], "+16465550123"

        def report(minutes, **form):
            monkeypatch.setattr(site.runtime, "clock", lambda: then + timedelta(minutes=minutes))
            take_report(site.runtime, tenant, client, read_report({"MessageSid": secrets.token_hex()} | form, None))

        site.database.write(lambda db: ContactTransaction.at_address(db, tenant.business, client, then))
        for code in ("30034", "30034", "30032", "30007"):
            report(0, MessageStatus="undelivered", ErrorCode=code)
        problem = site.examine(now=then + timedelta(days=1)).problem
        assert "blocked 2 of the last week's texts (30034" in problem
        assert "blocked 1 of the last week's texts (30032" in problem
        assert "blocked" not in site.examine(now=then + timedelta(days=8)).problem
        report(2, MessageStatus="delivered")
        assert "blocked" not in site.examine(now=then + timedelta(days=1)).problem


class TestSlack:
    @pytest.mark.parametrize(
        ("name", "token"), [("SLACK_BOT_TOKEN", "xoxb-hunter2"), ("SLACK_APP_TOKEN", "xapp-hunter2")]
    )
    def test_a_wrong_token(self, site, name, token):
        [line] = site.examine(**{name: token}).problem.splitlines()
        assert f"{name} was refused (Slack error invalid_auth)" in line

    def test_missing_scopes(self, site):
        site.slack.scopes = {"chat:write", "im:history", "im:write", "users:read"}
        assert "the app lacks files:read, im:read." in site.examine().problem

    def test_a_socket_that_cannot_be_opened(self, site):
        site.database.write(lambda db: jobs.report_gone(db, "a worker"))
        assert "Slack: Socket Mode connects" in site.examine().ok
        site.slack.refuses_sockets = True
        [line] = [line for line in site.examine().problem.splitlines() if line.startswith("Slack")]
        assert "Socket Mode cannot connect" in line and "ticket" not in line

    def test_no_second_socket_is_opened_beside_a_live_workers(self, site):
        health, opened = SocketHealth(site.runtime, ["harbor"]), len(site.slack.sockets)
        health.note("the socket could not be opened")
        while_down = site.examine()
        health.note(None)

        assert "Slack: Slack's Socket Mode cannot connect" in while_down.problem
        assert "no worker reports a fault in Socket Mode" in site.examine().ok
        assert len(site.slack.sockets) == opened

    def test_another_teams_token(self, site, tmp_path):
        folder = write_studio(tmp_path, "id: harbor\nslack_team: T0OTHER\n")
        assert "for team T0TEAM1, not T0OTHER" in site.examine(folder).problem


class TestStripe:
    def test_a_wrong_key(self, site):
        assert "Stripe does not know the key" in site.examine(STRIPE_SECRET_KEY="sk_hunter2").problem

    def test_a_restricted_key_must_reach_payments_but_need_not_reach_webhooks(self, site):
        site.stripe.forbidden = {"GET payment_intents"}
        assert "lacks a permission" in site.examine().problem
        site.stripe.forbidden = {"GET webhook_endpoints"}
        assert "Stripe: the webhook could not be checked" in site.examine().unchecked

    @pytest.mark.parametrize(
        ("forbidden", "said"),
        [
            ("POST checkout/sessions", "a checkout was refused: the key lacks a permission"),
            ("POST refunds", "the key may not make refunds."),
            ("GET refunds", "the key may not read refunds."),
            ("POST payment_intents", "the key may not charge saved cards."),
            ("POST payment_methods", "the key may not remove saved cards."),
        ],
    )
    def test_a_restricted_key_must_be_able_to_do_all_that_payments_do(self, site, forbidden, said):
        site.stripe.forbidden = {forbidden}
        [line] = site.examine().problem.splitlines()
        assert said in line

    def test_a_real_checkout_is_opened_and_closed(self, site):
        site.stripe.has_managed_payments = True
        assert "a checkout opens" in site.examine().ok
        assert [each["status"] for each in site.stripe.all("checkout.session")] == ["expired"]

    @pytest.mark.parametrize(
        ("change", "said"),
        [
            ({"url": "https://old.example/stripe/events"}, "no webhook goes to"),
            ({"status": "disabled"}, "is disabled"),
            ({"enabled_events": list(EVENTS[1:])}, "lacks checkout.session.completed."),
            ({"enabled_events": list(EVENTS[:-1])}, "lacks charge.dispute.created."),
        ],
    )
    def test_a_fault_in_the_webhook(self, site, change, said):
        site.stripe.endpoint.update(change)
        assert said in site.examine().problem


def test_a_wrong_mail_password(site):
    assert "Email: mail error 535" in site.examine(**site.mail.settings("hunter2")).problem


def test_providers_that_cannot_be_reached_are_unchecked(site):
    closed = f"http://127.0.0.1:{free_port()}"
    found = site.examine(TWILIO_API_URL=closed, SLACK_API_URL=closed, STRIPE_API_URL=closed)
    assert not found.problem
    for what in ("the account and the number", "SLACK_BOT_TOKEN", "SLACK_APP_TOKEN", "STRIPE_SECRET_KEY"):
        assert f"{what} could not be checked" in found.unchecked
