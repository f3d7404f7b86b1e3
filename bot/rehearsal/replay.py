"""Playing real conversations against an edited workspace, beside the one in force, to see where they part."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from functools import partial
from itertools import zip_longest

from bot.engine import stepping
from bot.engine.composing import post_message
from bot.engine.flow import step_of
from bot.engine.run import Run
from bot.engine.tenant import Tenant
from bot.engine.turn import FlowError, Turn
from bot.features.booking import replanning
from bot.features.booking.values import offering
from bot.features.records.masking import Mask, masked_address
from bot.messaging.transaction import ContactTransaction
from bot.rehearsal.playback import NotRecorded, Playback
from bot.workspace.publishing import open_tenant
from bot.workspace.workspace import Workspace
from storage import businesses, contacts, turns
from storage.businesses import Version
from storage.contacts import Contact
from storage.database import Connection, Database, scratch_database
from storage.turns import RecordedTurn

RECENT = timedelta(days=7)
MOST_TURNS = 5000

_FOR_STAFF = {"staff.told": "tell_staff", "handoff.opened": "hand_over"}
_LINES_OF_CONTEXT = 2


@dataclass(frozen=True)
class Beat:
    """A turn in which something was heard, said or done."""

    at: datetime
    heard: str | None
    said: str | None
    did: tuple[str, ...]
    fault: str | None = None
    is_cut_off: bool = field(default=False, compare=False)  # At its last action, whose result nobody knows.
    where: str = field(default="", compare=False)


@dataclass(frozen=True)
class Difference:
    """Its texts are as written, with only numbers, links and the client's known names hidden."""

    contact: str
    who: str
    before: tuple[Beat, ...]
    now: Beat | None
    edited: Beat | None


@dataclass(frozen=True)
class Replayed:
    followed: int  # Turns.
    passed_over: int  # They began before the record does, or took a way that the version in force no longer has.
    difference: Difference | None


def recent_threads(
    database: Database, business: str, since: datetime, most: int = MOST_TURNS
) -> list[list[RecordedTurn]]:
    threads = defaultdict(list)
    with database.read() as db:
        for turn in turns.latest(db, business, since, most):
            threads[turn.contact].append(turn)
    return list(threads.values())


def replay(
    threads: Sequence[Sequence[RecordedTurn]], in_force: Tenant, edited: Workspace, now: datetime
) -> Iterator[Replayed]:
    """Gives one result for each thread. Nothing is sent, and nothing is stored but on a scratch database."""
    # A run keeps a version's number, which here must never lead to another version's flows.
    other = open_tenant(edited, in_force.version, in_force.public_url)
    empty = Version(1, now, None, None, None)
    with scratch_database() as scratch:
        scratch.write(lambda db: businesses.add_version(db, in_force.business.id, empty, {}))
        for thread in threads:
            yield scratch.write(partial(_compare, thread=thread, in_force=in_force, edited=other, now=now))


def changes_not_shown(in_force: Tenant, edited: Workspace) -> list[str]:
    """Names what the edit changes that only actions read. They are not done again, so no thread will differ for it."""

    def parts(of: Tenant | Workspace) -> dict[str, object]:
        business, services = of.business, of.business.services
        offered = [(id, variant) for id, service in services.items() for variant in (None, *service.variants)]
        terms = {each: offering(business, *each) for each in offered}
        return {
            "the schedule": (set(of.timetable), business.hours, business.closed, business.staff),
            "services or prices": {key: (each.price, each.length) for key, each in terms.items()},
            "the length of a hold": business.hold,
            "when reminders go": replanning.timings(of.dialogue),
        }

    after = parts(edited)
    return [name for name, before in parts(in_force).items() if before != after[name]]


def _compare(
    db: Connection, thread: Sequence[RecordedTurn], in_force: Tenant, edited: Tenant, now: datetime
) -> Replayed:
    last = Playback.of(thread[-1].tape).contact
    contacts.add(db, last)
    followed, left, difference = 0, list(thread), None
    while left:
        # A conversation can be taken up only where it had nothing under way.
        if Playback.of(left[0].tape).contact.wake_at:
            del left[0]
            continue
        usual = Side(db, in_force)
        count = usual.follow(left, now)
        until = now if count == len(left) else left[count].at - timedelta(microseconds=1)
        if difference is None:
            other = Side(db, edited)
            other.follow(left[:count], until)
            difference = _first_difference(last, [beat for beat in usual.beats if beat.at <= until], other.beats)
        followed, left = followed + count, left[count + 1 :]
    return Replayed(followed, len(thread) - followed, difference)


def _first_difference(contact: Contact, usual: list[Beat], edited: list[Beat]) -> Difference | None:
    mask = Mask(contact)

    def masked(beat: Beat) -> Beat:
        return replace(beat, heard=beat.heard and mask.text(beat.heard), said=beat.said and mask.text(beat.said))

    for index, (now, then) in enumerate(zip_longest(usual, edited)):
        if now != then:
            before = tuple(map(masked, usual[max(0, index - _LINES_OF_CONTEXT) : index]))
            who = masked_address(contact.address)
            return Difference(contact.id, who, before, now and masked(now), then and masked(then))
    return None


class Side:
    """One workspace's way through a thread."""

    def __init__(self, db: Connection, tenant: Tenant) -> None:
        self._db, self._tenant = db, tenant
        self._runs: list[Run] = []
        self._contact: Contact | None = None
        self.beats: list[Beat] = []

    def follow(self, thread: Sequence[RecordedTurn], until: datetime) -> int:
        """Gives how many of the turns it got through."""
        for count, turn in enumerate(thread):
            playback = Playback.of(turn.tape)
            if not (self._run_timers_until(turn.at, playback.contact.wake_at) and self._take(playback, turn.at)):
                return count
        self._run_timers_until(until, None)
        return len(thread)

    def _run_timers_until(self, moment: datetime, really_due: datetime | None) -> bool:
        """A timer that the real conversation had too is left to run when it really did."""
        while self._contact and (due := min(filter(None, (run.wake_at for run in self._runs)), default=None)):
            if due > moment or (really_due and due >= really_due):
                break
            if not self._take(Playback.of_a_timer(self._contact), due):
                return False
        return True

    def _take(self, playback: Playback, at: datetime) -> bool:
        self._contact = playback.contact
        transaction = ContactTransaction(self._db, self._tenant.business, playback.contact, at)
        turn = Turn(transaction, self._tenant, playback)
        turn.runs, fault, is_cut_off = self._runs, None, False
        try:
            playback.play(turn)
            stepping.settle(turn, ask_again=False)
            post_message(turn)
        except NotRecorded:
            is_cut_off = True
        except Exception as error:
            fault = str(error) if isinstance(error, FlowError) else type(error).__name__
        self._runs = turn.runs
        for_staff = [entry.facts for entry in transaction.entries if entry.facts["event"] in _FOR_STAFF]
        did = [f"do: {name}" for name in playback.done]
        did += [f"{_FOR_STAFF[facts['event']]}: {facts['reason']}" for facts in for_staff]
        said = playback.said or "\n".join(line.text for line in turn.lines) or None
        if turn.text or said or did or fault:
            self.beats.append(Beat(at, turn.text, said, tuple(did), fault, is_cut_off, _where(turn)))
        return not (fault or is_cut_off)


def _where(turn: Turn) -> str:
    if run := turn.acting:
        return f"{run.flow}: {step_of(run.step)}"
    return ", ".join(dict.fromkeys(f"{line.flow}: {line.step}" for line in turn.lines))
