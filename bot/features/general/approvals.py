"""Asking a role for a decision. The one who asks and each who is asked have a run of their own."""

import secrets
from dataclasses import dataclass, replace
from datetime import datetime

from bot.business.field_service import Role
from bot.engine.actions import Outcome, action, event
from bot.engine.run import stored_as
from bot.engine.turn import Turn
from bot.features.general import people
from bot.features.general.signals import values_for
from bot.messaging import hours
from bot.messaging.ledger_events import ledger_event
from storage import approvals
from storage.approvals import ApprovalRow, Status

_LONGEST_REASON = 160
_DECISIONS = ("approved", "denied")


@stored_as("Approval")
@dataclass(frozen=True, kw_only=True)
class Approval:
    id: str
    event: str  # What those who are asked are asked by.
    roles: tuple[str, ...]  # Those that have been asked, in order.
    due: datetime  # When silence calls for the next role.
    lapses: datetime
    decided_by: str | None = None
    reason: str | None = None


WANTED = event("approval.wanted", approval=Approval, client_name=str, what=str)
REFUSED = event("approval.refused", reason=str)  # For one who was asked, and has said no and why in one text.
CLOSED = event("approval.closed")  # For the others who were asked.
DECIDED = event("approval.decided")  # For the one who asked.

_ASKED = ledger_event("approval.asked", "The holders of a `role` were asked to decide a request of the client's.")
_ENDED = ledger_event("approval.ended", "Its `result`: approved or denied `by` someone, or withdrawn.")


def _subject(approval: str) -> str:
    return f"approval {approval}"


def _ask(turn: Turn, row: ApprovalRow, approval: Approval, role: str | None) -> Approval | None:
    """Ask the first role, from this one upwards, that has anyone new to ask."""
    business, now = turn.business.home, turn.now
    while role and role not in approval.roles:
        settings = business.roles.get(role) or Role(held_by=(role,))
        approval = replace(approval, roles=(*approval.roles, role))
        if new := [contact for contact in people.others_in(turn, role) if contact not in row.asked]:
            # Silence counts from when they can be written to, unless the request would be over by then.
            reached = hours.next_service_time(business, now)
            due = (reached if reached < approval.lapses else now) + settings.escalate_after
            approval = replace(approval, due=min(due, approval.lapses))
            values = values_for(turn, approval.event) | {"approval": approval}
            for contact in new:
                people.post(turn, contact, approval.event, _subject(row.id), **values)
            row.asked += new
            turn.record(_ASKED, approval=row.id, role=role)
            return approval
        role = settings.escalate_to
    return None


@action("asked", "nobody", provides={"pending": Approval}, only={"pending": ["asked"]})
def request_approval(
    turn: Turn, role: people.RoleName | None = None, event: str = WANTED, until: datetime | None = None
) -> Outcome:
    """Ask the holders of `role`, apart from the client themselves, by raising `event` for each of them."""
    business, now = turn.business, turn.now
    row = ApprovalRow(secrets.token_hex(8), business.id, turn.contact.id, "open", [])
    blank = Approval(id=row.id, event=event, roles=(), due=now, lapses=until or now + business.approval_lapse)
    if (pending := _ask(turn, row, blank, role)) is None:
        return Outcome("nobody")
    approvals.add(turn.db, row)
    return Outcome("asked", pending=pending)


@action(
    "open",
    "approved",
    "denied",
    provides={"approval": Approval},
    only={"approval": _DECISIONS},
    forgets={"pending": _DECISIONS},
)
def check_approval(turn: Turn, pending: Approval) -> Outcome:
    """How the request stands. While it is `open`, wait until `pending.due`, or for `approval.decided`."""
    row = approvals.lock(turn.db, pending.id)
    if row is None or row.status not in _DECISIONS:
        return Outcome("open")
    turn.record(_ENDED, approval=row.id, result=row.status, by=row.decided_by, personal={"explanation": row.reason})
    return Outcome(row.status, approval=replace(pending, decided_by=row.decided_by, reason=row.reason), pending=None)


@action("escalated", "nobody", "lapsed", provides={"pending": Approval}, forgets={"pending": ["lapsed"]})
def escalate_approval(turn: Turn, pending: Approval) -> Outcome:
    """Ask the next role too. Those already asked can still answer and, with `nobody` left, can until it lapses."""
    row = approvals.lock(turn.db, pending.id)
    if row and row.status != "open":
        return Outcome("escalated")  # The decision came at this very moment, and the next check will find it.
    if row is None or turn.now >= pending.lapses:
        return Outcome("lapsed", **withdraw_approval(turn, pending).values)
    last = turn.business.roles.get(pending.roles[-1])
    if escalated := _ask(turn, row, pending, last.escalate_to if last else None):
        approvals.save(turn.db, row)
        return Outcome("escalated", pending=escalated)
    return Outcome("nobody", pending=replace(pending, due=pending.lapses))


@action("withdrawn", gives_back="pending")
def withdraw_approval(turn: Turn, pending: Approval) -> Outcome:
    """Take the request back from everyone who was asked."""
    row = approvals.lock(turn.db, pending.id)
    if row and row.status == "open":
        _close(turn, replace(row, status="withdrawn"))
        turn.record(_ENDED, approval=row.id, result="withdrawn")
    return Outcome("withdrawn", pending=None)


def _close(turn: Turn, row: ApprovalRow) -> None:
    approvals.save(turn.db, row)
    for contact in (contact for contact in row.asked if contact != turn.contact.id):
        people.post(turn, contact, CLOSED, _subject(row.id))


def _decide(turn: Turn, approval: Approval, status: Status, reason: str | None) -> Outcome:
    row, contact = approvals.lock(turn.db, approval.id), turn.contact
    # Whoever has left `people:` since they were asked no longer decides anything.
    person = turn.business.people_by_address.get(contact.address)
    if row is None or row.status != "open" or contact.id not in row.asked or person is None:
        return Outcome("closed")
    _close(turn, replace(row, status=status, decided_by=person, reason=reason))
    people.post(turn, row.contact, DECIDED, None)
    return Outcome("decided")


@action("decided", "closed")
def approve(turn: Turn, approval: Approval) -> Outcome:
    """Approve the request that this person was asked about, unless someone else has decided it."""
    return _decide(turn, approval, "approved", None)


@action("decided", "closed")
def deny(turn: Turn, approval: Approval, reason: str | None = None) -> Outcome:
    """Deny the request that this person was asked about, unless someone else has decided it."""
    return _decide(turn, approval, "denied", " ".join((reason or "").split())[:_LONGEST_REASON] or None)
