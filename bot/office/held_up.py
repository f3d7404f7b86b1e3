"""Turns that another transaction's locks hold up. They are put off, so that they hold up nobody else."""

import logging
from dataclasses import asdict, replace
from datetime import UTC, datetime, timedelta
from typing import Any

from pydantic import TypeAdapter

from bot.engine.desk import Desk
from bot.engine.texts import Text
from bot.messaging.card_numbers import without_cards
from bot.messaging.thread import CALL
from bot.office.office import Office
from storage import jobs
from storage.database import UNAVAILABLE, is_locked
from storage.jobs import Job, Ticket

log = logging.getLogger(__name__)

TAKE_TEXT = "take_held_up_text"
TRY_AGAIN_AFTER = timedelta(seconds=2)

_TEXT = TypeAdapter(Text)


def commit_or_keep(office: Office, desk: Desk, address: str, text: Text, arrived: datetime) -> list[Ticket]:
    """Either way the text is stored, and can be acknowledged."""
    try:
        return office.commit_text(desk, address, text, arrived)
    except UNAVAILABLE as error:
        if not is_locked(error):
            raise
    business, kept = desk.business.id, replace(text, body=without_cards(text.body).replace("\0", ""))
    payload = {"address": address, "text": asdict(kept), "arrived": arrived.timestamp()}
    # It names no contact, whose row may be the one that is locked.
    job = Job(jobs.new_id(), business, None, CALL + TAKE_TEXT, arrived + TRY_AGAIN_AFTER, payload=payload)
    office.database.write(lambda db: jobs.add(db, [job]))
    log.warning("A text is kept for later, because another transaction holds a lock", extra={"business": business})
    return []


def take_kept(office: Office, desk: Desk, address: str, text: dict[str, Any], arrived: float) -> None:
    office.start(office.commit_text(desk, address, _TEXT.validate_python(text), datetime.fromtimestamp(arrived, UTC)))
