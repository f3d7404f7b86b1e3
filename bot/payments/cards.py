"""A client's saved card. Only the provider's names for it and its last digits are kept."""

from bot.engine.actions import Outcome, action
from bot.engine.conversation import Conversation
from bot.payments import entries
from storage import ledger, payments
from storage.payments import Card

SAVE_CARD = "save_card"
DETACH_CARD = "detach_card"


def keep(conversation: Conversation, card: Card, consent: str) -> None:
    old = payments.card_of(conversation.db, card.contact)
    if old == card or not ledger.is_person(conversation.contact):
        return
    forget_card(conversation)
    payments.add_card(conversation.db, card)
    conversation.record(entries.CARD_SAVED, consent=consent, personal={"ending": card.ending})


@action("forgotten", "none")
def forget_card(conversation: Conversation) -> Outcome:
    """Remove the client's saved card, here and at the provider."""
    card = payments.card_of(conversation.db, conversation.contact.id)
    if card is None:
        return Outcome("none")
    payments.remove_card(conversation.db, card.contact)
    conversation.record(entries.CARD_FORGOTTEN)
    conversation.thread.start_call(DETACH_CARD, card=card.method)
    return Outcome("forgotten")
