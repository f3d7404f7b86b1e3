"""The things that can happen in a story. Any step can follow any other, so a story can be cut down freely."""

from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta

from sqlalchemy import select

from bot.features.booking import staff_classes
from bot.features.clients import staff_clients, staff_threads
from storage.tables.core import bookings, classes, contacts
from tests.simulation import clients
from tests.simulation.provider import report_on
from tests.simulation.studio import CLIENTS, ZONE


def pick(items, number):
    return items[number % len(items)]


@dataclass(frozen=True)
class Texts:
    client: str
    body: str
    stuck: bool = False  # Its turn waits for the next Unsticks, and keeps its time of arrival.

    def arrive(self, world):
        handled = "opt_out" if self.body in clients.TWILIO_STOPS else None
        return world.arrive(CLIENTS[self.client], self.body, clients.MEANINGS.get(self.body), handled)

    def play(self, world):
        webhook = self.arrive(world)
        if self.stuck:
            world.stuck.append(webhook)
        else:
            world.deliver(webhook, world.now)


@dataclass(frozen=True)
class Answers:
    """A client, or else whoever was last written to, gives an answer that fits the message."""

    client: str | None
    choice: int
    stuck: bool = False

    def play(self, world):
        waiting = [name for name, at in CLIENTS.items() if at in world.unanswered and self.client in (None, name)]
        for name in sorted(waiting, key=lambda name: world.unanswered[CLIENTS[name]].at, reverse=True):
            if answers := clients.answers_to(world.unanswered[CLIENTS[name]].text):
                Texts(name, pick(answers, self.choice), self.stuck).play(world)
                return


@dataclass(frozen=True)
class BookedClientTexts:
    choice: int
    body: str

    def play(self, world):
        ahead = select(contacts.c.address).join(bookings).where(bookings.c.status == "confirmed")
        if booked := sorted(row.address for row in world.query(ahead.where(bookings.c.start > world.now))):
            name = next(name for name, address in CLIENTS.items() if address == pick(booked, self.choice))
            Texts(name, self.body).play(world)


@dataclass(frozen=True)
class Unsticks:
    def play(self, world):
        world.deliver_stuck()


@dataclass(frozen=True)
class Repeats:
    """The provider posts a recent webhook again."""

    choice: int

    def play(self, world):
        if world.acknowledged:
            world.met["webhook repeated"] += 1
            world.deliver(pick(list(world.acknowledged.values())[-5:], self.choice), world.now)


@dataclass(frozen=True)
class Waits:
    seconds: int

    def play(self, world):
        world.run_for(timedelta(seconds=self.seconds))


@dataclass(frozen=True)
class WaitsUntil:
    clock: str

    def play(self, world):
        today = world.now.astimezone(ZONE).date()
        moments = (datetime.combine(today + timedelta(ahead), time.fromisoformat(self.clock), ZONE) for ahead in (0, 1))
        world.run_for(next(moment.astimezone(UTC) for moment in moments if moment > world.now) - world.now)


@dataclass(frozen=True)
class Stalls:
    """Time passes, and no job runs."""

    seconds: int

    def play(self, world):
        world.now += timedelta(seconds=self.seconds)


@dataclass(frozen=True)
class Crashes:
    moment: str
    commit: int

    def play(self, world):
        world.database.crash(self.moment, self.commit)


@dataclass(frozen=True)
class ProviderFails:
    mishaps: tuple[str, ...]

    def play(self, world):
        world.provider.mishaps += self.mishaps


@dataclass(frozen=True)
class ProviderReports:
    choice: int
    outcome: str

    def play(self, world):
        if world.provider.accepted:
            message = pick(world.provider.accepted[-3:], self.choice)
            # Twilio does not post a report again.
            world.survives(world.take_report, message, report_on(message, self.outcome))


@dataclass(frozen=True)
class StaffChangeClass:
    """With neither a delay nor a substitute, they cancel it. They leave alone the classes of those who also massage."""

    choice: int
    later_by_minutes: int = 0
    substitute: str | None = None

    def play(self, world):
        wanted = select(classes, contacts.c.address).join_from(classes, bookings).join(contacts)
        wanted = wanted.where(
            classes.c.open, classes.c.start > world.now + timedelta(minutes=30), classes.c.staff != "Kim"
        )
        if not (rows := world.query(wanted.order_by(classes.c.start, contacts.c.address))):
            return
        row = pick(rows[:4], self.choice)
        if self.substitute == row.staff:  # Staff would be refused.
            return
        moved = row.start + timedelta(minutes=self.later_by_minutes)
        for other in (other for other in rows if other.id == row.id):
            world.changed_starts.setdefault(other.address, []).extend([row.start, moved])
        start, to = (moment.astimezone(ZONE).replace(tzinfo=None) for moment in (row.start, moved))
        change = {"to": to if self.later_by_minutes else None, "substitute": self.substitute, "anyway": True}
        world.survives(lambda: staff_classes.change_class(world.runtime, world.tenant, row.service, start, **change))


@dataclass(frozen=True)
class StaffHandBack:
    def play(self, world):
        for row in world.query(select(contacts).where(contacts.c.handoff_until > world.now).order_by("address")):
            world.survives(staff_threads.hand_back, world.runtime, world.tenant, row.address)


@dataclass(frozen=True)
class StaffRecordOptOut:
    client: str

    def play(self, world):
        while not world.survives(staff_clients.record_opt_out, world.runtime, world.tenant, CLIENTS[self.client]):
            world.met["staff tried again"] += 1
        world.consent.hear(CLIENTS[self.client], "stop", world.now, confirmed=True)
