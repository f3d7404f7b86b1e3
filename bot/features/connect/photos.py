"""What comes of fetching a client's photo."""

from bot.engine.turn import Turn
from bot.messaging.ledger_events import ledger_event
from storage import photos
from storage.photos import Photo

STORED = ledger_event("photo.stored", "A copy of a photo that the client sent is kept, under the id `photo`.")
MISSED = ledger_event("photo.missed", "What the client attached was not kept, for `reason`.")


def keep_photo(turn: Turn, url: str, media_type: str, content: bytes) -> None:
    contact = turn.contact
    id = photos.id_of(contact.id, url)
    if not photos.stored_among(turn.db, [id]):
        photos.add(turn.db, Photo(id, contact.business, contact.id, turn.now, media_type, content))
        turn.record(STORED, photo=id, media_type=media_type, bytes=len(content))


def miss_photo(turn: Turn, reason: str) -> None:
    turn.record(MISSED, reason=reason)
    turn.transaction.tell_staff(f"what they attached could not be kept: {reason}")
