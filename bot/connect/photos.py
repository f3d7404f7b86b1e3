"""What comes of fetching a client's photo."""

from bot.engine.conversation import Conversation
from bot.messaging.ledger_events import ledger_event
from storage import photos
from storage.photos import Photo

STORED = ledger_event("photo.stored", "A copy of a photo that the client sent is kept, under the id `photo`.")
MISSED = ledger_event("photo.missed", "What the client attached was not kept, for `reason`.")


def keep_photo(conversation: Conversation, url: str, media_type: str, content: bytes) -> None:
    contact = conversation.contact
    id = photos.id_of(contact.id, url)
    if not photos.stored_among(conversation.db, [id]):
        photos.add(conversation.db, Photo(id, contact.business, contact.id, conversation.now, media_type, content))
        conversation.record(STORED, photo=id, media_type=media_type, bytes=len(content))


def miss_photo(conversation: Conversation, reason: str) -> None:
    conversation.record(MISSED, reason=reason)
    conversation.thread.tell_staff(f"what they attached could not be kept: {reason}")
