"""What one process serves: a database, its businesses, their channels, and a clock."""

from collections import defaultdict
from collections.abc import Callable, Mapping, MutableMapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import Protocol

from bot.channels.channel import Channel
from bot.engine.taking_turns import Input, committed, take_turn
from bot.engine.tenant import Tenant
from bot.engine.texts import Text
from bot.environment import Environment
from bot.messaging import same_person
from bot.messaging.transaction import ContactTransaction
from bot.runtime.spending import Spending
from bot.runtime.stop_checks import StopCheck
from storage import contacts, problems
from storage.database import Connection, Database
from storage.jobs import Ticket

NO_SETTINGS = Environment({})

_PROBLEMS_READ_EVERY = timedelta(seconds=1)


def real_time() -> datetime:
    return datetime.now(UTC)


class JobStarter(Protocol):
    def start(self, runtime: "Runtime", tickets: Sequence[Ticket]) -> None:
        """Have the jobs run soon. It never waits for them and never raises, for the caller has already committed."""


@dataclass
class Runtime:
    database: Database
    tenants: MutableMapping[str, Tenant]  # Publishing replaces a tenant, so look it up each time.
    channels: Mapping[str, Channel]
    clock: Callable[[], datetime] = real_time
    workers: JobStarter | None = None  # With None, jobs are left due for another process to find.
    environment: Environment = field(default_factory=lambda: NO_SETTINGS)
    spending: Spending = field(default_factory=Spending)
    stop_checks: Mapping[str, StopCheck] = field(default_factory=lambda: defaultdict(StopCheck))
    _problems: dict[str, tuple[datetime, frozenset[str]]] = field(default_factory=dict)

    @property
    def is_practice(self) -> bool:
        """Whether this is a rehearsal or the demo, which must reach nobody."""
        return self.environment is NO_SETTINGS

    def take_text(self, tenant: Tenant, address: str, text: Text, arrived: datetime) -> None:
        """The turn for a webhook's text. It does not wait long for a lock."""

        def lock(db: Connection) -> ContactTransaction:
            business, user_id = tenant.business, text.user_id
            # Someone who was known only by their user id keeps their thread when WhatsApp first gives their number.
            is_known_by_id = (
                user_id and not contacts.find(db, business.id, address) and contacts.find(db, business.id, user_id)
            )
            known_at = user_id if user_id and is_known_by_id else address
            transaction = ContactTransaction.at_address(db, business, known_at, arrived)
            if user_id:
                same_person.link(transaction, address, user_id)
            return transaction

        self._turn(tenant, lock, text, patient=False)

    def turn_at(
        self, tenant: Tenant, address: str, input: Input, now: datetime | None = None, *, patient: bool = True
    ) -> None:
        """A turn for whoever is at that address, who becomes a contact if they are new.

        Unless it is `patient`, it gives up after half a second's wait for a lock.
        """
        business, arrived = tenant.business, now or self.clock()
        self._turn(tenant, lambda db: ContactTransaction.at_address(db, business, address, arrived), input, patient)

    def turn_for(self, tenant: Tenant, contact: str, input: Input, *, patient: bool = True) -> None:
        business = tenant.business
        self._turn(
            tenant, lambda db: ContactTransaction.of_contact(db, business, contact, self.clock()), input, patient
        )

    def _turn(
        self, tenant: Tenant, lock: Callable[[Connection], ContactTransaction], input: Input, patient: bool
    ) -> None:
        """Commit the turn, and then start the jobs that it made, such as sending its reply."""

        def begin(db: Connection) -> ContactTransaction:
            transaction = lock(db)
            transaction.starts_jobs = self.workers is not None
            transaction.problems = self._open_problems(db, tenant.business.id)
            return transaction

        self._start(take_turn(self.database, tenant, begin, input, patient=patient))

    def _open_problems(self, db: Connection, business: str) -> frozenset[str]:
        now, known = self.clock(), self._problems.get(business)
        if known is None or abs(now - known[0]) >= _PROBLEMS_READ_EVERY:
            known = self._problems[business] = now, problems.names(db, business, now)
        return known[1]

    def in_transaction(
        self, tenant: Tenant, contact: str, work: Callable[[ContactTransaction], None], *, recoverable: bool = False
    ) -> None:
        """Do work that steps no flow, with the contact locked. `recoverable` is as for `Database.write`."""

        def attempt(db: Connection) -> ContactTransaction:
            transaction = ContactTransaction.of_contact(db, tenant.business, contact, self.clock())
            transaction.starts_jobs = self.workers is not None
            work(transaction)
            transaction.save()
            return transaction

        self._start(committed(self.database.write(attempt, recoverable=recoverable)))

    def _start(self, tickets: Sequence[Ticket]) -> None:
        if tickets and self.workers:
            self.workers.start(self, tickets)
