"""Texting many clients at once, having first seen who is left out and why."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Literal

from bot.business import addresses
from bot.business.settings import Business
from bot.engine import direct
from bot.engine.tenant import Tenant
from bot.features.booking.broadcast import TAKE_BROADCAST
from bot.features.clients.staff_threads import checked_text
from bot.features.general import groups
from bot.messaging.transaction import ContactTransaction
from bot.refusal import Refusal
from bot.runtime.runtime import Runtime
from bot.suggestions import did_you_mean
from storage import clients, jobs
from storage.bookings import Booking
from storage.contacts import Contact
from storage.database import Connection
from storage.jobs import Job

Kind = Literal["service", "marketing"]

MOST_JUDGED = 500  # In a longer list, one is judged for all who are alike, and nobody is named.


@dataclass
class LeftOut:
    count: int = 0
    who: list[Contact | str] = field(default_factory=list)  # Text is what was typed. Of a long list, none is named.


@dataclass
class Audience:
    kind: Kind
    reached: list[str] = field(default_factory=list)
    named: list[Contact] = field(default_factory=list)  # The same people, unless the list is long.
    later: dict[datetime, int] = field(default_factory=dict)  # How many of them must wait until each time.
    left_out: dict[str, LeftOut] = field(default_factory=dict)  # By the reason.
    bookings: dict[str, Booking] = field(default_factory=dict)  # By contact, the one that they are on the list for.

    def leave_out(self, reason: str, count: int = 1, *, named: Sequence[Contact | str] = ()) -> None:
        group = self.left_out.setdefault(reason, LeftOut())
        group.count += count
        group.who += named

    def judge(self, transaction: ContactTransaction, ids: Sequence[str], *, named: Sequence[Contact] = ()) -> None:
        """Adds people for whom the gate's verdict is the same as for the transaction's contact."""
        verdict = direct.foresee(transaction, self.kind)
        if verdict.reason and not verdict.until:
            self.leave_out(verdict.reason, len(ids), named=named)
            return
        self.reached += ids
        self.named += named
        if verdict.until:
            self.later[verdict.until] = self.later.get(verdict.until, 0) + len(ids)


def audience_of(db: Connection, business: Business, now: datetime, people: Iterable[Contact], kind: Kind) -> Audience:
    audience = Audience(kind)
    for contact in {contact.id: contact for contact in people}.values():
        audience.judge(ContactTransaction(db, business, contact, now), [contact.id], named=[contact])
    return audience


def typed_list(db: Connection, business: Business, now: datetime, typed: str) -> Audience:
    """Takes numbers or addresses, with commas, semicolons or line breaks between them."""
    entries = [entry.strip() for entry in re.split(r"[,;\t\r\n]", typed) if entry.strip()]
    if not 1 <= len(entries) <= MOST_JUDGED:
        raise Refusal(f"give 1 to {MOST_JUDGED} numbers, or choose a group")
    read, unreadable = {}, []
    for entry in entries:
        try:
            read[addresses.from_person(entry, business.country)] = entry
        except ValueError:
            unreadable.append(entry)
    known = clients.at_addresses(db, business.id, list(read))
    audience = audience_of(db, business, now, known, "marketing")
    for entry in unreadable:
        audience.leave_out("not a number or an address", named=[entry])
    for address in sorted(read.keys() - {contact.address for contact in known}):
        audience.leave_out("not a client", named=[read[address]])
    return audience


def group_list(db: Connection, business: Business, now: datetime, name: str) -> Audience:
    if name not in business.group_names:
        raise Refusal(f"there is no group '{name}'. {did_you_mean(name, business.group_names)}")
    members = groups.selection(business, name, now)
    first = clients.first_among(db, members, MOST_JUDGED + 1)
    if len(first) <= MOST_JUDGED:
        return audience_of(db, business, now, first, "marketing")
    audience = Audience("marketing")
    opted_out, not_agreed = clients.without_marketing_consent(db, members)
    for reason, count in (("opted out", opted_out), ("no marketing consent", not_agreed)):
        if count:
            audience.leave_out(reason, count)
    sets = clients.with_marketing_consent(db, members, business.local(now).date().isoformat())
    alike = {ids[0]: ids for ids in sets}
    firsts = list(alike)
    for start in range(0, len(firsts), MOST_JUDGED):
        for contact in clients.with_ids(db, firsts[start : start + MOST_JUDGED]):
            audience.judge(ContactTransaction(db, business, contact, now), alike[contact.id])
    return audience


def broadcast(runtime: Runtime, tenant: Tenant, audience: Audience, text: str, *, by: str, id: str) -> None:
    """Each text is sent in its client's own turn, at the sender's pace. The same `id` again reaches nobody twice."""
    business, now = tenant.business, runtime.clock()
    given = {"broadcast": id, "text": checked_text(text), "sender": by, "kind": audience.kind}
    gap = timedelta(seconds=1 / business.sends_per_second)
    about = {contact: {"booking": row.id, "start": row.start.timestamp()} for contact, row in audience.bookings.items()}
    new = []
    for place, contact in enumerate(audience.reached):
        payload = given | about.get(contact, {})
        new.append(Job(jobs.new_id(), business.id, contact, TAKE_BROADCAST, now + place * gap, payload=payload))
    runtime.database.write(lambda db: jobs.add(db, new))
