"""What one process serves: a database, its businesses, their channels, and a clock."""

from collections.abc import Callable, Mapping, MutableMapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime

from bot.channels.channel import Channel
from bot.engine.desk import Desk
from bot.engine.turn import Input, committed, take_turn
from bot.environment import Environment
from bot.messaging.thread import Thread
from bot.office.receipts import Receipt, Receipts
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
    receipts: Receipts = field(default_factory=lambda: Receipts(wait=lambda _: None))

    @property
    def is_practice(self) -> bool:
        """Whether this is a rehearsal or the demo, which must reach nobody."""
        return self.environment is NO_SETTINGS

    def turn_at(self, desk: Desk, address: str, input: Input, now: datetime | None = None) -> None:
        self.start(self.commit_turn_at(desk, address, input, now or self.clock()))

    def commit_turn_at(self, desk: Desk, address: str, input: Input, arrived: datetime) -> list[Ticket]:
        """A turn for whoever is at that address. The caller starts the jobs that it gives."""
        return self._turn(desk, lambda db: Thread.at_address(db, desk.business, address, arrived), input)

    def turn_for(self, desk: Desk, contact: str, input: Input) -> None:
        self.start(self._turn(desk, lambda db: Thread.of_contact(db, desk.business, contact, self.clock()), input))

    def _turn(self, desk: Desk, lock: Callable[[Connection], Thread], input: Input) -> list[Ticket]:
        return take_turn(self.database, desk, lambda db: self._ready(lock(db)), input)

    def on_thread(self, desk: Desk, contact: str, work: Callable[[Thread], None]) -> None:
        """A transaction with the contact locked, for work that steps no flow."""

        def transaction(db: Connection) -> Thread:
            thread = self._ready(Thread.of_contact(db, desk.business, contact, self.clock()))
            work(thread)
            thread.save()
            return thread

        self.start(committed(self.database.write(transaction)))

    def record_send(self, receipt: Receipt) -> None:
        """At once or, in a rush, shortly."""

        def transaction(db: Connection) -> list[Ticket]:
            businesses, now = {each.contact: each.business for each in batch}, self.clock()
            threads = [self._ready(Thread.of_contact(db, businesses[id], id, now)) for id in sorted(businesses)]
            for thread in threads:
                thread.save()
            return [ticket for thread in threads for ticket in thread.tickets]

        with self.receipts.gathered_with(receipt) as batch:
            tickets = self.database.write(transaction, recoverable=True) if batch else []
        self.start(tickets)

    def _ready(self, thread: Thread) -> Thread:
        """What was sent to them is recorded ahead of whatever happens next, such as their answer to it."""
        thread.starts_jobs = self.dispatch is not None
        for receipt in self.receipts.waiting_for(thread.contact.id):
            receipt.record(thread)
        return thread

    def start(self, tickets: Sequence[Ticket]) -> None:
        if tickets and self.dispatch:
            self.dispatch(tickets)
