"""The real office, with a virtual clock, and a record of what went in and came out."""

from collections import Counter, deque
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

from bot.engine.texts import Text
from bot.environment import Environment
from bot.runtime.run_job import run_job
from bot.runtime.runtime import Runtime
from bot.runtime.sending.reports import take_report
from bot.web.app import base_app
from bot.workspace.publishing import publish
from storage import jobs
from tests.simulation import rules, studio
from tests.simulation.crashes import Crash
from tests.simulation.provider import Provider

_RESTART = timedelta(seconds=3)
_MOST_JOBS_IN_A_ROW = 3000


@dataclass(frozen=True)
class Webhook:
    address: str
    text: Text
    arrived: datetime
    means: str | None  # "stop" or "start", as the client meant it.


class World:
    def __init__(self, database, start, stripe=None):
        database.empty()
        self.database, self.now = database, start.astimezone(UTC)
        self.provider = Provider(self)
        self.tenant = publish(database, studio.workspace(bool(stripe)), self.now, "https://textdesk.example")
        self._started = deque()
        id = self.tenant.business.id
        self.runtime = Runtime(
            database,
            {id: self.tenant},
            {id: self.provider},
            lambda: self.now,
            SimpleNamespace(start=lambda _, tickets: self._started.extend(tickets)),
        )
        self.runtime.environment = Environment(stripe.environment if stripe else {})
        self.stripe, self.checkouts = stripe, {}
        if stripe:
            stripe.reset(lambda: self.now.timestamp())
            self.web = base_app(self.runtime).test_client()

        self.webhooks = []
        self.stuck = []  # Arrived, but their turns have not begun.
        self.acknowledged = {}
        self.last_heard = {}
        self.unanswered = {}  # For each address, the latest message since they last texted.
        self.consent = rules.Consent()
        self.changed_starts = {}  # For each address, the old and new starts of classes that staff changed.
        self.met = Counter()
        self.missed = {}  # For each address, the latest STOP whose webhook never came.
        self.backup = None
        self.was_down_until = None

    def query(self, statement):
        with self.database.read() as db:
            return db.execute(statement).all()

    def arrive(self, address, body, means=None, handled=None):
        text = Text(id=f"IN{len(self.webhooks)}", body=body, provider="Twilio", handled=handled)
        self.webhooks.append(Webhook(address, text, self.now, means))
        self.unanswered.pop(address, None)
        return self.webhooks[-1]

    def deliver(self, webhook, arrived):
        """Post a webhook until it is acknowledged. A retry arrives anew."""
        while not self.survives(self.runtime.turn_at, self.tenant, webhook.address, webhook.text, arrived):
            self.met["webhook retried"] += 1
            arrived = self.now
        self.acknowledge(webhook, arrived)

    def acknowledge(self, webhook, arrived):
        """From here on the text is in the provider's log, and the business answers for it."""
        if webhook.text.id not in self.acknowledged:
            self.acknowledged[webhook.text.id] = replace(webhook, arrived=arrived)
            self.last_heard[webhook.address] = max(arrived, self.last_heard.get(webhook.address, arrived))
            self.consent.hear(webhook.address, webhook.means, arrived, confirmed=bool(webhook.text.handled))

    def deliver_stuck(self):
        while self.stuck:
            webhook = self.stuck.pop()
            self.met["webhook late"] += 1
            self.deliver(webhook, webhook.arrived)
            # A restore takes texts in their true order, in which this one may come first and be owed a confirmation.
            self.consent.confirmations_owed[webhook.address] += bool(self.backup and webhook.means == "stop")

    def take_report(self, message, report):
        self.met["report"] += 1
        take_report(self.runtime, self.tenant, message.to, report)

    def notice(self, message):
        self.unanswered[message.to] = message
        rules.check_message(self, message)

    def survives(self, work, *arguments):
        """False if the process died, and took with it the jobs that it had started."""
        try:
            work(*arguments)
        except Crash as crash:
            self.met[f"crash {crash} a commit"] += 1
            self._started.clear()
            self.now += _RESTART
            return False
        except rules.Broken:
            raise
        except Exception as error:
            raise rules.Broken("no turn fails", repr(error)) from error
        return True

    def stop_for(self, length):
        """Every process is stopped, and loses the jobs that it had started."""
        self._started.clear()
        self.runtime.stop_checks.clear()
        self.now += length

    def freeze(self, length):
        """The process keeps the jobs that it had started, while another works on."""
        kept = list(self._started)
        self._started.clear()
        self.run_for(length)
        self._started += kept

    def run_for(self, length):
        until, served = self.now + length, list(self.runtime.tenants)
        for _ in range(_MOST_JOBS_IN_A_ROW):
            if self._started:
                self.survives(run_job, self.runtime, self._started.popleft())
                continue
            with self.database.read() as db:
                due = jobs.next_due(db, served, max(until, self.now))
            if due is None:
                self.now = max(until, self.now)
                return
            if due > self.now:
                rules.check_seats(self)
                self.now = due
            self.survives(self._claim, served)
        raise rules.Broken("jobs come to an end", f"they were still running at {self.now}")

    def _claim(self, served):
        self._started += self.database.write(lambda db: jobs.claim_due(db, served, self.now, 4))
