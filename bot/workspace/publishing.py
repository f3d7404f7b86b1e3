"""Putting a workspace into force."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import cache

from bot.business.phrase import Phrase
from bot.business.settings import Business
from bot.engine.flow import Dialogue
from bot.engine.tenant import Tenant
from bot.features.booking import class_changes, disruption, replanning, seats
from bot.features.booking.disruption import Effect
from bot.features.booking.schedule_rules import Snapshot, new_concerns
from bot.features.booking.timetable import Changed, update_classes
from bot.features.field import planning
from bot.messaging import ceiling, problems
from bot.runtime.job_kinds import database_job
from bot.runtime.runtime import Runtime
from bot.workspace import folder
from bot.workspace.business_file import read_business
from bot.workspace.dialogue_files import read_dialogue
from bot.workspace.faults import WorkspaceError
from bot.workspace.refusals import Affected, Stale, Unconfirmed
from bot.workspace.versions import Files, PublishingError, changed_names, difference, digest_of, files_in, own_among
from bot.workspace.wordings import own_wordings, worded_dialogue
from bot.workspace.workspace import Workspace
from storage import businesses, contacts, covers, jobs, passes, payments, waitlist
from storage.bookings import Booking
from storage.businesses import Version
from storage.database import Connection, Database
from storage.jobs import Job
from storage.waitlist import Place

EXTEND_TIMETABLE = "extend_timetable"
WHOEVER = "whoever is affected"
_UPGRADE = "an upgrade"


@dataclass(frozen=True, kw_only=True)
class Edit:
    based_on: int | None = None  # The version that it began from. None: it replaces whatever is current.
    author: str | None = None
    note: str | None = None  # By default, the names of the files changed.
    confirmed: str | None = None  # The token of the `Unconfirmed` that the author was shown, or WHOEVER.


_OUTRIGHT = Edit(confirmed=WHOEVER)


def publish(database: Database, workspace: Workspace, now: datetime, public_url: str, edit: Edit = _OUTRIGHT) -> Tenant:
    """Store the workspace as a version, unless it is the current one, and bring the schedule into line with it.

    Raises `Stale` or `Unconfirmed`, with nothing changed.
    """
    return database.write(lambda db: open_stored(db, workspace, store(db, workspace, now, edit), public_url))


def store(db: Connection, workspace: Workspace, now: datetime, edit: Edit) -> int:
    """Publish within the caller's transaction, and give the version's number."""
    business = workspace.business
    current = businesses.lock(db, business.id) or 0
    before = businesses.files_of(db, business.id, current) if current else {}
    if before == workspace.files:
        extend_timetable(db, open_tenant(workspace, current, ""), now)
        return current
    edited = changed_names(own_among(before), own_among(workspace.files))
    if edited and current and edit.based_on:
        _refuse_if_stale(db, business.id, edit.based_on, current, own_among(before))
    note = edit.note
    if current and not note:
        note = f"Changed {', '.join(edited)}" if edited else "The shipped flows were upgraded"
    version = Version(current + 1, now, digest_of(workspace.files), edit.author, note)
    businesses.add_version(db, business.id, version, workspace.files)
    # An upgrade has nobody to ask, and must not stop a server from starting.
    _put_into_force(db, open_tenant(workspace, version.number, ""), before, now, edit.confirmed if edited else _UPGRADE)
    return version.number


def _put_into_force(db: Connection, tenant: Tenant, before: Files, now: datetime, confirmed: str | None) -> None:
    """Bring classes, bookings and reminders into line with a new version."""
    business = tenant.business
    earlier, earlier_timings = _as_it_was(before) or (business, None)
    if earlier.takes_money and not business.takes_money:
        _refuse_if_money_is_held(db, business.id, now)
    if business.most_daily_segments > earlier.most_daily_segments:
        problems.clear(db, business.id, ceiling.REACHED)
    _keep_former_services(db, tenant, earlier)
    schedule = Snapshot.read(db, earlier, now) if before and confirmed not in (WHOEVER, _UPGRADE) else None
    effects, places = _update_classes(db, tenant, now, is_edit=confirmed != _UPGRADE)
    effects += list(disruption.effects_on_appointments(db, earlier, business, now))
    if schedule:
        concerns = new_concerns(schedule, Snapshot.read(db, business, now))
        _refuse_unless_confirmed(db, earlier, effects, places, concerns, confirmed)
    disruption.carry_out(db, business, effects, now)
    if (earlier_timings, earlier.quiet_hours) != (replanning.timings(tenant.dialogue), business.quiet_hours):
        replanning.replan_everyone(db, business.id, tenant.dialogue, now)
    planning.plan(db, tenant, now)
    _tend_waitlists(db, business, now)
    _extend_again_tomorrow(db, business, now)


def _keep_former_services(db: Connection, tenant: Tenant, earlier: Business) -> None:
    """Bookings outlast the service that they were for, and still need its name."""
    business = tenant.business
    known = businesses.former_services(db, business.id, tenant.version - 1)
    known |= {id: service.name.texts for id, service in earlier.services.items()}
    former = {id: names for id, names in known.items() if id not in business.services}
    businesses.save_former_services(db, business.id, tenant.version, former)


def _as_it_was(files: Files) -> tuple[Business, dict[str, timedelta]] | None:
    """None if there is no earlier version, or this release cannot read it: it can then still be replaced."""
    try:
        return (read_business(files["business.yaml"]), replanning.timings(read_dialogue(files))) if files else None
    except WorkspaceError:
        return None


def _refuse_if_stale(db: Connection, business: str, based_on: int, current: int, published: Files) -> None:
    base = files_in(db, business, based_on)
    if base != published:
        raise Stale(based_on, current, difference(base, published, f"version {based_on}", f"version {current}"))


def _refuse_if_money_is_held(db: Connection, business: str, now: datetime) -> None:
    """Without the payment flows, passes would cover nothing, and clients would hear of no refund."""
    held = {
        "paid bookings": covers.any_ahead(db, business, now),
        "passes or credit": passes.any_of_use(db, business, now),
        "payments under way": payments.unsettled(db, business),
        "refunds to come": payments.refunds_outstanding(db, business),
    }
    if kinds := [kind for kind, found in held.items() if found]:
        raise PublishingError(
            f"This switches payments off, but clients still have {' and '.join(kinds)}. To ask for no more money "
            "and still honour those, put 'payments' under 'extras:' in business.yaml, like extras: [payments]"
        )


def _refuse_unless_confirmed(
    db: Connection,
    business: Business,
    effects: Sequence[Effect],
    places: Sequence[tuple[Place, Changed]],
    concerns: Sequence[str],
    given: str | None,
) -> None:
    def affected(subject: str, row: Booking | Place, start: datetime, fate: str, detail: str) -> Affected:
        who = contacts.get(db, row.contact)
        return Affected(subject, who.id, who.name, who.address, row.service, business.local(start), fate, detail)

    booked, also_told = [], []
    for effect in effects:
        row = effect.booking
        if effect.is_news:
            booked.append(affected(f"booking {row.reference}", row, row.start, effect.fate, effect.detail))
        elif row.status == "held" and effect.fate != "adjusted":
            fate = "changed" if effect.fate == "changed" else "cancelled"
            also_told.append(affected("a hold", row, row.start, fate, "they are holding a seat"))
    for place, (was, new) in places:
        fate = "moved" if new.open else "cancelled"
        also_told.append(affected("a waitlist place", place, was.start, fate, "they are on the waitlist"))
    refusal = Unconfirmed(
        sorted(booked, key=lambda each: (each.start, each.service, each.address)), concerns, also_told
    )
    if (booked or concerns) and refusal.token != given:
        raise refusal


def open_version(db: Connection, business: str, version: int, public_url: str) -> Tenant:
    return open_stored(db, Workspace.from_files(businesses.files_of(db, business, version)), version, public_url)


def open_stored(db: Connection, workspace: Workspace, version: int, public_url: str) -> Tenant:
    """A workspace that is published as that version."""
    former = businesses.former_services(db, workspace.business.id, version)
    workspace.business.former_services.update({id: Phrase(names) for id, names in former.items()})
    return open_tenant(workspace, version, public_url)


def open_published(database: Database, public_url: str) -> list[Tenant]:
    """Every business in the database, at its current version."""
    with database.read() as db:
        return [open_version(db, *current, public_url) for current in businesses.current_versions(db).items()]


def open_tenant(workspace: Workspace, version: int, public_url: str) -> Tenant:
    business = workspace.business

    def dialogue_of(db: Connection, earlier: int) -> Dialogue:
        files = businesses.files_of(db, business.id, earlier)
        return worded_dialogue(files, own_wordings(files, business))

    return Tenant(
        business,
        workspace.timetable,
        workspace.understander,
        version,
        workspace.dialogue,
        _shipped_dialogue,
        dialogue_of,
        public_url,
    )


@cache
def _shipped_dialogue() -> Dialogue:
    return read_dialogue(folder.shipped_dialogue_files())


@database_job(EXTEND_TIMETABLE)
def extend_timetable_daily(runtime: Runtime, tenant: Tenant, job: Job) -> None:
    runtime.database.write(lambda db: extend_timetable(db, tenant, runtime.clock()))


def extend_timetable(db: Connection, tenant: Tenant, now: datetime, also: Collection[date] = ()) -> None:
    """Add the classes that have come into the booking window, or are on those days, and do so again tomorrow."""
    # A process that still has an older version must not undo the newer one's timetable.
    if businesses.lock(db, tenant.business.id) == tenant.version:
        effects, _ = _update_classes(db, tenant, now, also, is_edit=False)
        disruption.carry_out(db, tenant.business, effects, now)
        planning.plan(db, tenant, now)
    _tend_waitlists(db, tenant.business, now)
    _extend_again_tomorrow(db, tenant.business, now)


def _update_classes(
    db: Connection, tenant: Tenant, now: datetime, also: Collection[date] = (), *, is_edit: bool
) -> tuple[list[Effect], list[tuple[Place, Changed]]]:
    """Gives what this does to bookings, and the waitlist places whose classes have moved or gone."""
    changes = update_classes(db, tenant.business, tenant.timetable, now, also, is_edit=is_edit)
    places = []
    for change in changes:
        if (change.was.start, change.was.open) != (change.new.start, change.new.open):
            places += [(place, change) for place in class_changes.tell_the_line(db, change.was, now)]
    return list(disruption.effects_on_classes(db, tenant.business, changes)), places


def _tend_waitlists(db: Connection, business: Business, now: datetime) -> None:
    waitlist.remove_past(db, business.id, now)
    if waitlist.overlapping(db, business.id, now, now + business.book_within):
        jobs.add(db, [seats.offering_job(business.id, now)])


def _extend_again_tomorrow(db: Connection, business: Business, now: datetime) -> None:
    tomorrow = business.moment(business.local(now).date() + timedelta(days=1), time(3))
    job = Job(f"timetable-{business.id.encode().hex()}", business.id, None, EXTEND_TIMETABLE, tomorrow)
    jobs.remove(db, job.id)
    jobs.add(db, [job])
