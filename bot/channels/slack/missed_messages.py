"""Fetching the Slack messages whose events never came, as in an outage longer than Slack's retries.

Slack lists messages only by DM, and only some 50 DMs a minute. So a periodic job goes round all of them a page at a
time, and leaves the rest of that allowance for `fetch_missed_from`.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Any, NamedTuple

from bot.business import addresses
from bot.channels.channel import Undelivered
from bot.channels.slack.arrivals import hears_slack
from bot.channels.slack.manifest import SCOPES
from bot.engine.tenant import Tenant
from bot.messaging import problems
from bot.runtime.job_kinds import finish, kept_by, periodic_job, provider_job
from bot.runtime.runtime import Runtime
from storage import businesses, contacts, jobs, slack_members
from storage.database import Connection
from storage.jobs import Job

if TYPE_CHECKING:
    from slack_sdk import WebClient

log = logging.getLogger(__name__)

_FETCH = "call chore fetch_missed_slack_messages"
_PAGE = 20
_BETWEEN_ROUNDS = timedelta(minutes=5)
_LEFT_TO_SLACK = timedelta(minutes=7)  # Its last retry comes about six minutes after a message.
_FIRST_LOOK_BACK = timedelta(days=7)
_TEMPORARY = ("busy", "unknown")
_LACKS_SCOPES = "slack_scopes"
_ADD_SCOPES = "Update the app from 'textdesk slack-manifest', and install it again."
# A pause that Slack asks for is kept as a job that is due at its end, so that every worker keeps to it.
_PAUSE = "call pause_slack_fetches"


class _Dm(NamedTuple):
    key: str  # Its own id or its contact's, by which it is noted as read.
    member: str
    room: str | None = None


@dataclass
class _Progress:
    """Times are in seconds since 1970."""

    since: float  # Every DM has been read up to here.
    until: float | None = None  # What this round reads up to. None: it has not begun.
    cursor: str = ""  # Slack's, for the page under way.
    after: str = ""  # The contact before that page, where Slack's list cannot be had.
    done: list[str] = field(default_factory=list)  # The DMs or contacts on that page that have been read.
    lacking: list[str] = field(default_factory=list)  # The scopes that staff have been told to add.


@periodic_job(_FETCH, every=timedelta(minutes=1))
def fetch_missed_slack_messages(runtime: Runtime, tenant: Tenant, **kept: Any) -> dict[str, Any] | None:
    if not hears_slack(runtime, tenant):
        return None
    progress, until = _progress(runtime, tenant, kept), runtime.clock() - _LEFT_TO_SLACK
    if progress.until is None and until < _moment(progress.since) + _BETWEEN_ROUNDS:
        return None
    progress.until = progress.until or until.timestamp()
    try:
        with _within_the_rate_limit(runtime, tenant):
            _read_a_page(runtime, tenant, progress, _moment(progress.until))
    except Undelivered as failure:
        _log(tenant, failure)
    return asdict(progress)


def fetch_missed_from(runtime: Runtime, tenant: Tenant, contact: str) -> None:
    """Take any stop that they have written up to now. Raises Undelivered, as "busy", if it is worth asking again."""
    if not hears_slack(runtime, tenant):
        return
    kept = kept_by(runtime, tenant, _FETCH)
    since = _moment(_progress(runtime, tenant, kept).since)
    with runtime.database.autocommit() as db:
        dm = _Dm(contact, addresses.within_channel(contacts.get(db, contact).address))
    try:
        with _within_the_rate_limit(runtime, tenant):
            _read(runtime, tenant, dm, since, runtime.clock() - _LEFT_TO_SLACK)
    except Undelivered as failure:
        raise Undelivered("busy", failure.reason, failure.retry_after) from None


def _progress(runtime: Runtime, tenant: Tenant, kept: dict[str, Any]) -> _Progress:
    if kept:
        return _Progress(**kept)
    with runtime.database.read() as db:
        first_served = businesses.history(db, tenant.business.id)[-1].published
    return _Progress(since=max(first_served, runtime.clock() - _FIRST_LOOK_BACK).timestamp())


def _read_a_page(runtime: Runtime, tenant: Tenant, progress: _Progress, until: datetime) -> None:
    # Only those who use Slack wait for its SDK to load.
    from bot.channels.slack.client import installation, web_client
    from bot.channels.slack.missed_in_a_dm import gets_the_messages

    web = web_client(runtime.environment, tenant.business.id)
    installed, cursor, after = installation(web), "", ""
    if gets_the_messages(runtime, tenant, installed.team):
        lacking = [] if installed.scopes is None else sorted(set(SCOPES) - installed.scopes)
        _tell_staff_once(runtime, tenant, progress, lacking)
        if "im:history" in lacking:
            return
        if "im:read" in lacking:
            page, after = _known_members(runtime, tenant, progress)
        else:
            page, cursor = _listed_members(web, progress)
        for dm in page:
            if dm.key not in progress.done:
                _read(runtime, tenant, dm, _moment(progress.since), until)
                progress.done.append(dm.key)
    progress.cursor, progress.after, progress.done = cursor, after, []
    if not (cursor or after):
        progress.since, progress.until = until.timestamp(), None


def _listed_members(web: "WebClient", progress: _Progress) -> tuple[list[_Dm], str]:
    from bot.channels.slack import history

    try:
        rooms, cursor = history.rooms(web, progress.cursor, _PAGE)
    except Undelivered as failure:
        if failure.trouble not in _TEMPORARY:
            progress.cursor = ""  # A cursor expires.
        raise
    return [_Dm(room, member, room) for room, member in rooms.items()], cursor


def _known_members(runtime: Runtime, tenant: Tenant, progress: _Progress) -> tuple[list[_Dm], str]:
    with runtime.database.read() as db:
        known = slack_members.after(db, tenant.business.id, progress.after, _PAGE)
    page = [_Dm(contact, addresses.within_channel(address)) for contact, address in known]
    return page, page[-1].key if len(page) == _PAGE else ""


def _read(runtime: Runtime, tenant: Tenant, dm: _Dm, since: datetime, until: datetime) -> None:
    """Raises only for a temporary trouble, so that a DM that can never be read holds up nothing."""
    from bot.channels.slack.missed_in_a_dm import take_missed

    try:
        take_missed(runtime, tenant, dm.room, dm.member, since, until)
    except Undelivered as failure:
        if failure.trouble in _TEMPORARY:
            raise
        if failure.trouble != "unreachable":
            _log(tenant, failure)


def _tell_staff_once(runtime: Runtime, tenant: Tenant, progress: _Progress, lacking: list[str]) -> None:
    def tell(db: Connection) -> None:
        problems.clear(db, tenant.business.id, _LACKS_SCOPES)
        if lacking:
            needs = "; ".join(f"{scope}, to {SCOPES[scope]}" for scope in lacking)
            description = f"The Slack app needs {needs}. {_ADD_SCOPES}"
            problems.report(db, tenant.business.id, _LACKS_SCOPES, description, runtime.clock())

    if lacking != progress.lacking:
        runtime.database.write(tell)
        progress.lacking = lacking


def _moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


def _log(tenant: Tenant, failure: Undelivered) -> None:
    log.warning("Slack cannot be asked for missed messages: %s", failure.reason, extra={"business": tenant.business.id})


@contextmanager
def _within_the_rate_limit(runtime: Runtime, tenant: Tenant) -> Iterator[None]:
    """During a pause, it raises Undelivered in place of running the calls inside it."""
    id, now = f"{_PAUSE} {tenant.business.id}".encode().hex(), runtime.clock()
    with runtime.database.read() as db:
        pause = jobs.load(db, id)
    if pause and pause.due and pause.due > now:
        raise Undelivered("busy", "Slack: too many requests", pause.due - now)
    try:
        yield
    except Undelivered as failure:
        if failure.retry_after:
            new = Job(id, tenant.business.id, None, _PAUSE, runtime.clock() + failure.retry_after)
            runtime.database.write(lambda db: jobs.add_unless_there(db, [new]))
        raise


@provider_job(_PAUSE)
def end_the_pause(runtime: Runtime, tenant: Tenant, job: Job) -> None:
    finish(runtime, tenant, job)
