"""A request from a known key, and how its effect is committed together with its idempotency key."""

import hashlib
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from bot.business import addresses
from bot.business.settings import Business
from bot.channels.router import plugged_in
from bot.engine.taking_turns import Refused
from bot.engine.tenant import Tenant
from bot.engine.turn import Turn
from bot.runtime.runtime import Runtime
from bot.runtime.staff_turns import in_turn, in_turn_at
from bot.web.api.shapes import ApiError, Shape
from storage import api_keys, clients, contacts, ledger
from storage.api_keys import KeptAnswer, Key
from storage.contacts import Contact
from storage.database import Connection

S = TypeVar("S", bound=Shape)

_CONTACT_ID = re.compile(r"[0-9a-f]{16}")
_OF_A_CHANNEL = re.compile(r"(?!whatsapp:|sms:|email:)[a-z][a-z0-9_-]*:\S+")
_TYPED_NUMBER = re.compile(r"\+?[0-9 ().-]+")


class AlreadyAnswered(Refused):
    """The same request came before, under the same idempotency key."""

    def __init__(self, body: str) -> None:
        self.body = body


def is_plugged_in(address: str) -> bool:
    channel = addresses.channel_of(address)
    return channel not in (*addresses.BY_PHONE, addresses.SLACK, addresses.EMAIL) and channel in plugged_in()


def digest(*parts: str | bytes) -> str:
    return hashlib.sha256(b"\0".join(part.encode() if isinstance(part, str) else part for part in parts)).hexdigest()


@dataclass(frozen=True, slots=True)
class Caller:
    runtime: Runtime
    tenant: Tenant
    key: Key
    idempotency_key: str | None = None
    request: str = ""  # A digest of what is asked.

    @property
    def business(self) -> Business:
        return self.tenant.business

    @property
    def name(self) -> str:
        """Gives the caller's name as the ledger has it."""
        return f"API: {self.key.name}"

    def needs(self, scope: str) -> None:
        if scope not in self.key.scopes:
            raise ApiError(403, "Authorization", f"This key lacks the scope {scope}")

    def contact(self, db: Connection, given: str, field: str = "contact") -> Contact:
        """Gives a contact of this business, by id or by address."""
        if _CONTACT_ID.fullmatch(given):
            found = clients.get(db, given)
        else:
            found = contacts.find(db, self.business.id, self._spelled(given, field))
        if found is None or found.business != self.business.id or not ledger.is_person(found):
            raise ApiError(404, field, "There is no such contact")
        return found

    def address(self, db: Connection, given: str, field: str = "contact") -> str:
        """Gives a contact's address. A phone number, or an address on a plugged-in channel, need not be known yet."""
        if is_plugged_in(given) or (_TYPED_NUMBER.fullmatch(given) and not _CONTACT_ID.fullmatch(given)):
            return self._spelled(given, field)
        return self.contact(db, given, field).address

    def _spelled(self, typed: str, field: str) -> str:
        with suppress(ValueError):
            return typed if _OF_A_CHANNEL.fullmatch(typed) else addresses.from_person(typed, self.business.country)
        raise ApiError(422, field, "Give a contact's id, or an address like +12125550142 or slack:U012AB3CD")

    def commit(self, work: Callable[[Connection], S]) -> S:
        """Do the work, unless it has been done."""
        return self.runtime.database.write(lambda db: self._once(db, None, lambda: work(db)))

    def take_turn(self, contact: str, work: Callable[[Turn], S]) -> S:
        """Do the work in a turn of the contact's, unless it has been done."""
        with self.runtime.database.autocommit() as db:
            address = self.address(db, contact)
        return in_turn_at(self.runtime, self.tenant, address, partial(self._once_in_turn, work))

    def take_turn_by_id(self, contact: str, work: Callable[[Turn], S]) -> S:
        """Does the same for a contact of this business who may have been erased, and so have no address."""
        return in_turn(self.runtime, self.tenant, contact, partial(self._once_in_turn, work))

    def _once_in_turn(self, work: Callable[[Turn], S], turn: Turn) -> S:
        return self._once(turn.db, turn.contact.id, lambda: work(turn))

    def _once(self, db: Connection, contact: str | None, work: Callable[[], S]) -> S:
        """Of two like requests at once, the second waits for a lock or fails to keep its answer, and runs again."""
        if self.idempotency_key is None:
            return work()
        id = digest(self.key.id, self.idempotency_key)
        if kept := api_keys.kept_answer(db, id):
            if kept.request != self.request:
                raise ApiError(422, "Idempotency-Key", "This was already used for a different request")
            raise AlreadyAnswered(kept.body)
        answer, now = work(), self.runtime.clock()
        api_keys.keep_answer(db, KeptAnswer(id, self.business.id, contact, now, self.request, answer.model_dump_json()))
        return answer
