"""What one process serves: a database, its businesses, their channels, and a clock."""

from collections.abc import Callable, Mapping, MutableMapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime

from bot.channels.channel import Channel
from bot.engine.desk import Desk
from bot.engine.turn import Input, committed, take_turn
from bot.environment import Environment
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

    def on_thread(self, desk: Desk, contact: str, work: Callable[[Thread], None], *, recoverable: bool = False) -> None:
        """A transaction with the contact locked, for work that steps no flow."""

        def transaction(db: Connection) -> Thread:
            thread = self._prepared(Thread.of_contact(db, desk.business, contact, self.clock()))
            work(thread)
            thread.save()
            return thread

        self.start(committed(self.database.write(transaction, recoverable=recoverable)))

    def _turn(self, desk: Desk, lock: Callable[[Connection], Thread], input: Input) -> list[Ticket]:
        return take_turn(self.database, desk, lambda db: self._prepared(lock(db)), input)

    def _prepared(self, thread: Thread) -> Thread:
        thread.starts_jobs = self.dispatch is not None
        return thread

    def start(self, tickets: Sequence[Ticket]) -> None:
        if tickets and self.dispatch:
            self.dispatch(tickets)
