"""The inbox. Problems that concern the whole business head it, and then come the threads that need a person."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from flask import request
from werkzeug import Response

from bot.features.records import business_chain
from bot.messaging.notices import NOT_TOLD, task_for
from bot.messaging.outbox import BOT
from bot.messaging.problems import RESTORED
from bot.runtime.health import backlog
from bot.web.console import typed
from bot.web.console.absences import uncovered_in
from bot.web.console.context import Console
from bot.web.console.notes import reason_in
from bot.web.console.routes import FRONT_DESK, Tab, form, page
from bot.web.console.transcript import says_nothing_new
from storage import absences, clients, inbox, notices, problems, users
from storage.absences import Absence
from storage.contacts import Contact
from storage.database import Connection

_PAGE = 30
_MOST_OF_ONES_OWN = 100
DISMISSED = "problem.dismissed"


@dataclass(frozen=True)
class Summary:
    contact: Contact
    at: datetime | None
    text: str
    is_theirs: bool  # The last message was the client's.
    reason: str | None
    assignee: str | None
    with_staff: bool


def _reasons(db: Connection, ids: list[str]) -> dict[str, str]:
    """Says why each needs a person: the latest cause, or the handoff's own if that is only a further text."""
    latest = inbox.last_of(db, ids, ["staff.told", "handoff.opened"])
    handoffs = inbox.last_of(db, ids, ["handoff.opened"])
    telling = {id: each for id, each in [*handoffs.items(), *latest.items()] if not says_nothing_new(each.facts)}
    reasons = {id: reason_in(each.personal | each.facts) for id, each in (latest | telling).items()}
    # A later cause must not hide that they still do not know of a change.
    for notice, contact in notices.not_reached(db, ids):
        if notice.summary not in (reason := reasons.get(notice.contact, "")) and NOT_TOLD not in reason:
            reasons[notice.contact] = f"{task_for(contact)} {notice.summary}. Also: {reason}"
    return reasons


def _summaries(console: Console, db: Connection, people: list[Contact]) -> Iterator[Summary]:
    ids, in_need = [each.id for each in people], [each.id for each in people if each.needs_person]
    # What matters is what the client said and not how the bot replied, unless staff have had the last word.
    messages = inbox.last_of(db, ids, ["message.received", "message.sent"])
    by_staff = {id: each for id, each in messages.items() if each.facts.get("sender") != BOT and id not in in_need}
    messages |= inbox.last_of(db, ids, ["message.received"]) | by_staff
    reasons, assignees = _reasons(db, in_need), inbox.assignees(db, ids)
    names = {user.id: user.name for user in users.of_business(db, console.business.id)}
    for contact in people:
        last = messages[contact.id].personal | messages[contact.id].facts if contact.id in messages else {}
        yield Summary(
            contact,
            at=contact.needs_person or (datetime.fromisoformat(last["at"]) if last else None),
            text=last.get("text", ""),
            is_theirs=last.get("event") == "message.received",
            reason=reasons.get(contact.id),
            assignee=names.get(assignees.get(contact.id, "")),
            with_staff=bool(contact.handoff_until and console.now < contact.handoff_until),
        )


def _clients_without_cover(console: Console, db: Connection) -> list[tuple[Absence, int]]:
    """Counts, for each absence, the bookings that nobody has dealt with."""
    found = []
    for absence in absences.ending_after(db, console.business.id, console.now):
        if absence.service is None:
            uncovered = uncovered_in(console, db, absence)
            found.append((absence, sum(each.class_.booked if each.class_ else 1 for each in uncovered)))
    return [(absence, count) for absence, count in found if count]


def _count_in_need(console: Console) -> int:
    with console.read() as db:
        business = console.business.id
        return inbox.count_in_need(db, business) + len(problems.open_for(db, [business], console.now))


@page("/inbox/", FRONT_DESK, tab=Tab("Inbox", 10, "inbox", _count_in_need))
def inbox_page(console: Console) -> str:
    business, skip = console.business.id, typed.position("skip", 10**9)
    console.record_view(None)
    with console.read() as db:
        first = inbox.in_need(db, business, console.now, skip=skip, most=_PAGE + 1)
        recent = clients.with_ids(db, inbox.lately_heard_from(db, business, 2 * _PAGE))
        sections = {
            "Needs a person": list(_summaries(console, db, first[:_PAGE])),
            "Recent": list(_summaries(console, db, [each for each in recent if not each.needs_person][:_PAGE])),
        }
        uncovered = _clients_without_cover(console, db)
        open_problems = sorted(problems.open_for(db, [business], console.now), key=lambda each: each.name != RESTORED)
        delays = [] if console.runtime.is_practice else backlog(db, [business], console.now)
    more = first[_PAGE:] and skip + _PAGE
    return console.render(
        "inbox.html",
        sections=sections,
        problems=open_problems,
        delays=delays,
        uncovered=uncovered,
        skip=skip or None,
        more=more,
    )


@page("/inbox/mine", FRONT_DESK)
def own_inbox(console: Console) -> str:
    console.record_view(None)
    with console.read() as db:
        own = list(_summaries(console, db, inbox.assigned_to(db, console.user.id, _MOST_OF_ONES_OWN)))
    return console.render(
        "inbox.html", sections={"Assigned to you": own}, problems=[], delays=[], uncovered=[], skip=None
    )


@form("/inbox/problems/dismiss", FRONT_DESK)
def dismiss_problem(console: Console) -> Response:
    business, name = console.business, request.form.get("name")

    def dismiss(db: Connection) -> None:
        for problem in problems.open_for(db, [business.id], console.now):
            if problem.name == name and not problem.failing and problems.remove(db, business.id, name):
                business_chain.record(db, business, console.now, DISMISSED, problem=name, by=console.user.name)

    console.write(dismiss)
    return console.done("", "inbox_page")
