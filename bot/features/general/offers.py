"""Offering something to one person after another, until one takes it.

The flow that offers and each person who is offered have a run of their own. They share a row of `approvals`, which is
locked to take the offer or to pass it on, so a yes that comes as the time runs out either counts or is told so.
"""

import hashlib
import secrets
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from bot.engine import stepping
from bot.engine.actions import Later, Outcome, action, event
from bot.engine.inputs import turn_job
from bot.engine.run import stored_as
from bot.engine.turn import FlowError, Turn
from bot.features.general import groups, people
from bot.features.general.arguments import length_in
from bot.features.general.signals import values_for
from bot.messaging import hours
from bot.messaging.ledger_events import ledger_event
from bot.messaging.transaction import business_for, name_of
from storage import approvals, contacts, jobs
from storage.approvals import ApprovalRow
from storage.contacts import Contact
from storage.jobs import Job

_ANSWERED, _OVER = "offer_answered", "offer_over"
_MOST_OFFERED = 100


@stored_as("ListOffer")
@dataclass(frozen=True)
class ListOffer:
    id: str
    until: datetime  # When it passes to the next person.


OFFERED = event("list.offered", own_offer=ListOffer, client_name=str, what=str)
_TAKEN = ledger_event("list.offer_taken", "They took what a flow had offered down a list.")


@action(
    "accepted",
    "passed",
    "nobody",
    provides={"list_offer": ListOffer, "taken_by": str},
    only={"list_offer": ["passed"], "taken_by": ["accepted"]},
    forgets={"list_offer": ["accepted", "nobody"]},
    waits_long=True,
)
def offer_to_next(
    turn: Turn,
    group: str | None = None,
    role: people.RoleName | None = None,
    event: str = OFFERED,
    within: str | timedelta = "10 minutes",
    list_offer: ListOffer | None = None,
) -> Outcome:
    """Raise `event` for the next holder of `role` or member of `group`, and wait. After `passed`, come back here."""
    row = approvals.lock(turn.db, list_offer.id) if list_offer else None
    if row is None:
        approvals.add(turn.db, row := ApprovalRow(secrets.token_hex(8), turn.business.id, turn.contact.id, "open", []))
    if row.status == "approved":  # The yes came just as the time ran out.
        return _accepted(turn, row)
    if (person := _next_person(turn, row, group, role, event)) is None:
        _close(turn, row)
        return Outcome("nobody", list_offer=None)
    _end_the_last_turn(turn, row)
    approvals.save(turn.db, replace(row, status="open", asked=[*row.asked, person.id]))
    offer = ListOffer(row.id, turn.business.local(_may_be_texted_at(turn, person, event) + length_in(within)))
    people.post(turn, person.id, event, f"offer {row.id}", **values_for(turn, event) | {"own_offer": offer})
    return Later(until=offer.until, otherwise="passed", list_offer=offer)


def _next_person(turn: Turn, row: ApprovalRow, group: str | None, role: str | None, event: str) -> Contact | None:
    """A role's holders come in the order written. A group is shuffled for each offer, so nobody is always first."""
    if bool(group) == bool(role):
        raise FlowError("offer_to_next needs either a 'group' or a 'role'")
    if group:
        members = groups.members(turn.db, turn.business, groups.declared_group(turn, group, or_everyone=True), turn.now)
        listed = sorted(members, key=lambda id: hashlib.sha256(f"{row.id}{id}".encode()).digest())
    else:
        listed = people.others_in(turn, role)
    is_marketing = "marketing" in _kinds_sent_on(turn, event)
    left = (contacts.get(turn.db, id) for id in listed if id != turn.contact.id and id not in row.asked)
    willing = (each for each in left if not each.opted_out and (each.marketing or not is_marketing))
    return next(willing, None) if len(row.asked) < _MOST_OFFERED else None


def _kinds_sent_on(turn: Turn, event: str) -> set[str | None]:
    return {flow.sends for flow in turn.tenant.dialogue.started_by(event)}


def _may_be_texted_at(turn: Turn, person: Contact, event: str) -> datetime:
    """Their time to answer begins then, so that quiet hours do not use up the list."""
    kinds, business = _kinds_sent_on(turn, event), business_for(turn.transaction.home, person)
    if "alert" in kinds:
        return turn.now
    for_marketing = hours.next_marketing_time(business, turn.now) if "marketing" in kinds else None
    return for_marketing or hours.next_service_time(business, turn.now)


def _accepted(turn: Turn, row: ApprovalRow) -> Outcome:
    return Outcome("accepted", list_offer=None, taken_by=name_of(turn.business, contacts.get(turn.db, row.asked[-1])))


@action("withdrawn", gives_back="list_offer")
def withdraw_list_offer(turn: Turn, list_offer: ListOffer) -> Outcome:
    """Stop offering, so that whoever has the offer now can no longer take it."""
    if (row := approvals.lock(turn.db, list_offer.id)) and row.status != "approved":
        _close(turn, row)
    return Outcome("withdrawn", list_offer=None)


def _close(turn: Turn, row: ApprovalRow) -> None:
    _end_the_last_turn(turn, row)
    approvals.save(turn.db, replace(row, status="withdrawn"))


def _end_the_last_turn(turn: Turn, row: ApprovalRow) -> None:
    if row.asked and row.status == "open":
        _give_job(turn, row.asked[-1], _OVER, row)


@turn_job(_OVER)
def drop_unsent_offer(turn: Turn, offer: str) -> None:
    """One that has gone stays open, so that a late yes gets the flow's own answer."""
    for run in turn.with_status("deferred", "queued"):
        if run.subject == f"offer {offer}" and "own_offer" in run.values:
            turn.end(run, why="the offer has passed on")


@action("taken", "too_late", forgets={"own_offer": ["taken", "too_late"]})
def take_own_offer(turn: Turn, own_offer: ListOffer) -> Outcome:
    """Take what `offer_to_next` has offered to this person, unless it has passed on."""
    if not _answer(turn, own_offer, "approved"):
        return Outcome("too_late", own_offer=None)
    turn.record(_TAKEN, offer=own_offer.id)
    return Outcome("taken", own_offer=None)


@action("passed", gives_back="own_offer")
def pass_own_offer(turn: Turn, own_offer: ListOffer) -> Outcome:
    """Let the offer go to the next person at once. A flow that ends without taking it does this by itself."""
    _answer(turn, own_offer, "denied")
    return Outcome("passed", own_offer=None)


def _answer(turn: Turn, own_offer: ListOffer, status: approvals.Status) -> bool:
    row = approvals.lock(turn.db, own_offer.id)
    if row is None or row.status != "open" or row.asked[-1] != turn.contact.id or turn.now >= own_offer.until:
        return False
    approvals.save(turn.db, replace(row, status=status))
    _give_job(turn, row.contact, _ANSWERED, row)
    return True


@turn_job(_ANSWERED)
def take_answer_to_offer(turn: Turn, offer: str) -> None:
    row = approvals.lock(turn.db, offer)
    if row is None or row.status == "open":  # The time ran out first, and it has passed on already.
        return
    for run in turn.with_status("awaiting"):
        if isinstance(list_offer := run.values.get("list_offer"), ListOffer) and list_offer.id == offer:
            stepping.resume(turn, run.id, _accepted(turn, row) if row.status == "approved" else Outcome("passed"))


def _give_job(turn: Turn, contact: str, kind: str, row: ApprovalRow) -> None:
    turn.transaction.new_jobs.append(
        Job(jobs.new_id(), row.business, contact, kind, turn.now, payload={"offer": row.id})
    )
