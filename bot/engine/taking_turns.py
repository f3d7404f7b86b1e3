"""Taking a turn, so that an input, its effects and the work that it causes are committed together."""

import logging
from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

from bot.engine import stepping
from bot.engine.composing import post_message
from bot.engine.flow import step_of
from bot.engine.tenant import Tenant
from bot.engine.turn import FlowError, Turn
from bot.messaging.transaction import ContactTransaction
from storage import turns
from storage.database import Connection, Database, is_transient
from storage.jobs import Ticket
from storage.turns import RecordedTurn

log = logging.getLogger(__name__)

_FOR_STAFF = ("staff.told", "handoff.opened")


class Refused(Exception):
    """An input cannot be done. Its turn is rolled back, and whoever asked for it is told why."""


class Input(Protocol):
    def is_new(self, transaction: ContactTransaction) -> bool:
        """Whether it is still to be handled. Asked with the contact locked."""

    def happen(self, turn: Turn) -> None: ...

    def recover(self, turn: Turn) -> None:
        """What must still happen once `happen` has failed and been rolled back."""


def take_turn(
    database: Database,
    tenant: Tenant,
    lock: Callable[[Connection], ContactTransaction],
    input: Input,
    *,
    patient: bool = True,
) -> list[Ticket]:
    """Handle one input, and give the jobs to start at once. Only a refusal or a lost database makes this raise."""
    faults: list[str] = []
    where = ""

    def attempt(db: Connection) -> ContactTransaction:
        nonlocal where
        transaction = lock(db)
        if not input.is_new(transaction):
            if transaction.entries:  # Locking a contact can add entries, as when two addresses are linked.
                transaction.save()
            return transaction
        # A second fault may lie in the owner's own wording for faults, or in a stored run: the last try needs neither.
        last_try = len(faults) == 2
        turn = Turn(transaction, replace(tenant, dialogue=tenant.shipped_dialogue()) if last_try else tenant)
        try:
            if not last_try:
                turn.load_runs()
            if faults:
                input.recover(turn)
                transaction.record("turn.failed", reason=faults[0])
                transaction.tell_staff(f"a turn failed, and needs a person to follow up: {faults[0]}")
            else:
                input.happen(turn)
            stepping.settle(turn, ask_again=False)
            post_message(turn)
        except Exception:
            where = f" in {run.flow}: {step_of(run.step)}" if (run := turn.acting) else ""
            raise
        turn.save_runs()
        if not faults:
            turns.add(db, tenant.business.id, RecordedTurn(transaction.contact.id, transaction.now, turn.tape.dump()))
        transaction.save()
        return transaction

    while True:
        try:
            return committed(database.write(attempt, patient=patient))
        except Exception as error:
            if isinstance(error, Refused) or is_transient(error) or len(faults) == 2:
                raise
            # Other errors' messages may quote what the client typed.
            faults.append(f"{error if isinstance(error, FlowError) else type(error).__name__}{where}")
            log.error("Turn failed: %s", faults[-1], exc_info=error, extra={"business": tenant.business.id})


def committed(transaction: ContactTransaction) -> list[Ticket]:
    """Tell staff what the transaction had for them, now that it cannot roll back."""
    for entry in transaction.entries:
        if entry.facts["event"] in _FOR_STAFF and "by" not in entry.facts:
            about = {"business": transaction.business.id, "contact": transaction.contact.id}
            log.warning(
                "For staff, about ...%s: %s", transaction.contact.address[-4:], entry.facts["reason"], extra=about
            )
    return transaction.tickets
