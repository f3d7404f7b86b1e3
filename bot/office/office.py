"""What one process serves: a database, its businesses, their channels, and a clock."""

from collections import defaultdict
from collections.abc import Callable, Mapping, MutableMapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

from bot.channels.channel import Channel
from bot.engine.desk import Desk
from bot.engine.texts import Text
from bot.engine.turn import Input, committed, take_turn
from bot.environment import Environment
from bot.messaging import same_person
from bot.messaging.thread import Thread
from bot.office.receipts import Receipt, Receipts
from bot.office.spending import Spending
from bot.office.stop_checks import StopCheck
from storage import contacts, problems
from storage.database import Connection, Database
from storage.jobs import Ticket

NO_SETTINGS = Environment({})

_PROBLEMS_READ_EVERY = timedelta(seconds=1)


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
    spending: Spending = field(default_factory=Spending)
    stop_checks: Mapping[str, StopCheck] = field(default_factory=lambda: defaultdict(StopCheck))
    _problems: dict[str, tuple[datetime, frozenset[str]]] = field(default_factory=dict)

    @property
    def is_practice(self) -> bool:
        """Whether this is a rehearsal or the demo, which must reach nobody."""
        return self.environment is NO_SETTINGS

    def turn_at(self, desk: Desk, address: str, input: Input, now: datetime | None = None) -> None:
        self.start(self.commit_turn_at(desk, address, input, now or self.clock()))

    def commit_turn_at(
        self, desk: Desk, address: str, input: Input, arrived: datetime, *, patient: bool = True
    ) -> list[Ticket]:
        """A turn for whoever is at that address. The caller starts the jobs that it gives."""
        return self._turn(
            desk, lambda db: Thread.at_address(db, desk.business, address, arrived), input, patient=patient
        )

    def commit_text(self, desk: Desk, address: str, text: Text, arrived: datetime) -> list[Ticket]:
        """As `commit_turn_at`, for a webhook. It does not wait long for a lock."""

        def lock(db: Connection) -> Thread:
            business, user_id = desk.business, text.user_id
            # Someone who was known only by their user id keeps their thread when WhatsApp first gives their number.
            is_known_by_id = (
                user_id and not contacts.find(db, business.id, address) and contacts.find(db, business.id, user_id)
            )
            thread = Thread.at_address(db, business, user_id if user_id and is_known_by_id else address, arrived)
            if user_id:
                same_person.link(thread, address, user_id)
            return thread

        return self._turn(desk, lock, text, patient=False)

    def turn_for(self, desk: Desk, contact: str, input: Input, *, patient: bool = True) -> None:
        self.start(
            self._turn(
                desk, lambda db: Thread.of_contact(db, desk.business, contact, self.clock()), input, patient=patient
            )
        )

    def _turn(
        self, desk: Desk, lock: Callable[[Connection], Thread], input: Input, *, patient: bool = True
    ) -> list[Ticket]:
        def ready(db: Connection) -> Thread:
            thread = self._ready(lock(db))
            thread.problems = self._open_problems(db, desk.business.id)
            return thread

        return take_turn(self.database, desk, ready, input, patient=patient)

    def _open_problems(self, db: Connection, business: str) -> frozenset[str]:
        now, known = self.clock(), self._problems.get(business)
        if known is None or abs(now - known[0]) >= _PROBLEMS_READ_EVERY:
            known = self._problems[business] = now, problems.names(db, business, now)
        return known[1]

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
