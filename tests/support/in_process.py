"""The real web application and real SDKs in the test's own process, so that the clock can be virtual."""

from datetime import timedelta
from itertools import count
from types import SimpleNamespace
from urllib.parse import urlencode

from bot.channels.router import ChannelRouter
from bot.environment import Environment
from bot.web.app import create_app
from storage import jobs, problems
from storage.tables.core import bookings
from tests.support.deployment import PUBLIC_URL, Client, Deployment, signature
from tests.support.slack import SlackStandIn
from tests.support.talking import A_WEDNESDAY, Talk
from tests.support.twilio import ACCOUNT, TOKEN, TwilioStandIn


class InProcess(Talk):
    """Stands where a Deployment does, for a Slack member or an SMS client. Every request runs the jobs it causes."""

    def __init__(self, folder, database, now=A_WEDNESDAY, expects_faults=False, **variables):
        super().__init__(folder, database, now)
        self._expects_faults, self._numbers = expects_faults, count(2_000_000)
        self.slack, self.twilio, self.server, self.database = SlackStandIn(), TwilioStandIn(), self, database
        twilio = {"TWILIO_ACCOUNT_SID": ACCOUNT, "TWILIO_AUTH_TOKEN": TOKEN, "TWILIO_API_URL": self.twilio.url}
        environment = Environment({"TEXTDESK_PUBLIC_URL": PUBLIC_URL} | twilio | self.slack.settings | variables)
        self.twilio.clock = self.slack.clock = lambda: self.stage.now.timestamp()
        runtime, id = self.stage.runtime, self.stage.tenant.business.id
        runtime.environment, runtime.channels = environment, {id: ChannelRouter(environment, id)}
        self.stage.tenant.public_url = PUBLIC_URL
        self._web = create_app(runtime, environment).test_client()

    ledger = Deployment.ledger

    def play(self, script, faults=False):
        return super().play(script, faults or self._expects_faults)

    def client(self, number=None):
        return Client(self, number or f"+1646{next(self._numbers)}", to=self.stage.tenant.business.phone)

    def booked(self, request, number=None):
        client = self.client(number)
        assert "Reply Y" in client.ask(request)
        self.be_down(3)
        assert "You're booked" in client.ask("y")
        return client

    def be_down(self, seconds):
        """Time passes, and no job runs."""
        self.stage.now += timedelta(seconds=seconds)

    def health(self):
        self.database.write(lambda db: jobs.report_alive(db, "a worker", self.stage.runtime.tenants, self.stage.now))
        answer = self._web.get("/healthz")
        return answer.status_code, answer.text.strip()

    def problems(self):
        with self.database.read() as db:
            return [each.description for each in problems.open_for(db, self.stage.runtime.tenants, self.stage.now)]

    def booking_rows(self):
        with self.database.read() as db:
            return db.execute(bookings.select().where(bookings.c.status == "confirmed")).all()

    def member(self, *arguments, **options):
        return self.slack.member(self, *arguments, **options)

    def request(self, method, path, body=None, headers=None):
        with self._web.open(path, method=method, data=body, headers=headers) as answer:
            result = SimpleNamespace(status=answer.status_code, data=answer.data)
        self.play("wait 0")
        return result

    def post(self, path, form, secret=TOKEN):
        headers = {"X-Twilio-Signature": signature(PUBLIC_URL + path, form, secret)}
        return self.request(
            "POST", path, urlencode(form), headers | {"Content-Type": "application/x-www-form-urlencoded"}
        )

    def __enter__(self):
        return self

    def __exit__(self, *details):
        self.slack.__exit__(*details)
        self.twilio.__exit__(*details)
