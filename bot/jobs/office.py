"""What one process serves: a database, its businesses, their channels, and a clock."""

from collections.abc import Callable, Mapping, MutableMapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from datetime import UTC, datetime

from bot.business.settings import Business
from bot.channels.channel import Channel
from bot.engine.desk import Desk
from bot.engine.turn import Input, committed, take_turn
from bot.environment import Environment
from bot.jobs.receipts import Receipt, Receipts
from bot.messaging.thread import Thread
from storage.database import Connection, Database
from storage.jobs import Ticket

NO_SETTINGS = Environment({})


def real_time() -> datetime:
    return datetime.now(UTC)


@dataclass
class Office:
    database: Database
    desks: MutableMapping[str, Desk]  # A publish replaces a desk, so look it up each time.
    channels: Mapping[str, Channel]
    clock: Callable[[], datetime] = real_time
    # Starts jobs at once. With None, they are left due for a worker to find.
    dispatch: Callable[[Sequence[Ticket]], None] | None = None
    environment: Environment = field(default_factory=lambda: NO_SETTINGS)
    receipts: Receipts | None = None  # With None, every send is recorded at once.

    @property
    def is_practice(self) -> bool:
        """Whether this is a rehearsal or the demo, which must reach nobody."""
        return self.environment is NO_SETTINGS

    def turn_at(self, desk: Desk, address: str, input: Input, now: datetime | None = None) -> None:
        self.start(self.commit_turn_at(desk, address, input, now or self.clock()))

    def commit_turn_at(self, desk: Desk, address: str, input: Input, arrived: datetime) -> list[Ticket]:
        """A turn for whoever is at that address. The caller starts the jobs that it gives."""
        return self._turn(
            desk, lambda db: self._starting_jobs(Thread.at_address(db, desk.business, address, arrived)), input
        )

    def turn_for(self, desk: Desk, contact: str, input: Input) -> None:
        self.start(self._turn(desk, lambda db: self._lock(db, desk.business, contact), input))

    def on_thread(self, desk: Desk, contact: str, work: Callable[[Thread], None]) -> None:
        """A transaction with the contact locked, for work that steps no flow."""

        def transaction(db: Connection) -> Thread:
            thread = self._caught_up(self._lock(db, desk.business, contact))
            work(thread)
            thread.save()
            return thread

        self.start(committed(self.database.write(transaction)))

    def record_send(self, receipt: Receipt) -> None:
        """At once or, in a rush, shortly."""
        with self.receipts.gathered_with(receipt) if self.receipts else nullcontext([receipt]) as batch:
            if batch:
                threads = self.database.write(lambda db: [self._record(db, each) for each in batch], recoverable=True)
                self.start([ticket for thread in threads for ticket in thread.tickets])

    def _record(self, db: Connection, receipt: Receipt) -> Thread:
        thread = self._lock(db, receipt.business, receipt.contact)
        receipt.record(thread)
        thread.save()
        return thread

    def _turn(self, desk: Desk, lock: Callable[[Connection], Thread], input: Input) -> list[Ticket]:
        return take_turn(self.database, desk, lambda db: self._caught_up(lock(db)), input)

    def _lock(self, db: Connection, business: Business, contact: str) -> Thread:
        return self._starting_jobs(Thread.of_contact(db, business, contact, self.clock()))

    def _starting_jobs(self, thread: Thread) -> Thread:
        thread.starts_jobs = self.dispatch is not None
        return thread

    def _caught_up(self, thread: Thread) -> Thread:
        """What was sent to them is recorded ahead of whatever happens next, such as their answer to it."""
        if self.receipts and (receipt := self.receipts.waiting_for(thread.contact.id)):
            receipt.record(thread)
        return thread

    def start(self, tickets: Sequence[Ticket]) -> None:
        if tickets and self.dispatch:
            self.dispatch(tickets)
