import threading
from contextlib import ExitStack, closing
from types import SimpleNamespace

import pytest
from werkzeug.serving import make_server

from bot.doctor.examination import examine
from bot.doctor.trials import Trials
from bot.environment import Environment
from bot.runtime.runtime import real_time
from bot.runtime.startup import open_runtime
from bot.web.app import create_app
from storage import jobs
from tests.doctor.accounts import SlackAccountStandIn, StripeAccountStandIn, TwilioAccountStandIn
from tests.support import slack, stripe, twilio
from tests.support.deployment import write_studio
from tests.support.mail import MailServer
from tests.support.services import free_port

KEY = "the-key-of-this-installation"
SECRETS = (KEY, twilio.TOKEN, slack.BOT_TOKEN, slack.APP_TOKEN, slack.SECRET, stripe.SECRET_KEY, stripe.WEBHOOK_SECRET)


class Installation:
    """A healthy server with every provider. Each test spoils one thing."""

    def __init__(self, folder, stack):
        self.twilio, self.slack, self.stripe, self.mail = (
            stack.enter_context(kind())
            for kind in (TwilioAccountStandIn, SlackAccountStandIn, StripeAccountStandIn, MailServer)
        )
        port = free_port()
        self.url, self.studio = f"http://127.0.0.1:{port}", write_studio(folder / "studio", "id: harbor\n")
        self.variables = {
            "TEXTDESK_DATABASE_URL": f"sqlite:///{folder / 'textdesk.db'}",
            "TEXTDESK_PUBLIC_URL": self.url,
            "TEXTDESK_SECRET_KEY": KEY,
            "TWILIO_ACCOUNT_SID": twilio.ACCOUNT,
            "TWILIO_AUTH_TOKEN": twilio.TOKEN,
            "TWILIO_API_URL": self.twilio.url,
            "SLACK_APP_TOKEN": slack.APP_TOKEN,
        } | (self.slack.settings | self.stripe.environment | self.mail.settings())
        environment = Environment(self.variables)
        self.runtime = open_runtime([self.studio], environment)
        self.database = stack.enter_context(closing(self.runtime.database))
        self.app = create_app(self.runtime, environment)
        server = make_server("127.0.0.1", port, self.app)
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        stack.callback(server.server_close)
        stack.callback(server.shutdown)

    def reset(self):
        self.twilio.reset(f"{self.url}/twilio/messages#rc=3")
        self.slack.reset()
        self.stripe.set_up(f"{self.url}/stripe/events")
        # No worker runs here, so a job that an earlier test left would soon count as a backlog.
        self.database.write(lambda db: db.exec_driver_sql("DELETE FROM jobs"))
        self.database.write(lambda db: jobs.report_alive(db, "a worker", ["harbor"], real_time()))

    def examine(self, *folders, now=None, **changes):
        """What is found, as one text for each state. Whatever is wrong, no secret is shown and nothing is sent."""
        found = list(examine(folders, Environment(self.variables | changes), now or real_time(), Trials()))
        assert not [secret for secret in (*SECRETS, "hunter2", "p%40ss", "p@ss") if secret in repr(found)]
        assert not (self.twilio.attempts or self.slack.posted or self.slack.acknowledged or self.mail.received)
        assert {each["status"] for each in self.stripe.objects.values()} <= {"enabled", "disabled", "expired"}
        return SimpleNamespace(
            **{
                state: "\n".join(f"{subject}: {each.text}" for subject, each in found if each.state == state)
                for state in ("ok", "problem", "unchecked")
            }
        )


@pytest.fixture(scope="session")
def _installation(tmp_path_factory):
    with ExitStack() as stack:
        yield Installation(tmp_path_factory.mktemp("doctor"), stack)


@pytest.fixture
def site(_installation):
    _installation.reset()
    return _installation
