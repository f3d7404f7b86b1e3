"""The ledger's entries about money. An `amount` is in the smallest unit of its `currency`."""

from typing import Any

from bot.engine.action_context import ActionContext
from bot.messaging.ledger_events import ledger_event
from storage.payments import Payment, Refund

POLICY_ACCEPTED = ledger_event("policy.accepted", "`policy` is the cost and the terms, as the client read them.")
REQUESTED = ledger_event("payment.requested", "The client agreed to pay `amount`, by `method` link or saved card.")
STARTED = ledger_event("payment.started", "They went on from the link's page to the checkout.")
DECLINED = ledger_event("payment.declined", "The saved card could not be charged, so a link was sent.")
ABANDONED = ledger_event("payment.abandoned", "Its time ran out, or the request was dropped.")
RECEIVED = ledger_event("payment.received", "The `provider` took `amount`.")
DISPUTED = ledger_event("payment.disputed", "The payer disputed `amount` with their bank, and staff were told.")
REFUND_STARTED = ledger_event("refund.started", "`amount` is owed back, for `reason`. `by` names staff who sent it.")
REFUND_SENT = ledger_event("refund.sent", "The provider has sent it back, or staff repaid it by hand.")
REFUND_FAILED = ledger_event("refund.failed", "The provider could not send it back, and staff were told.")
REFUND_HELD = ledger_event("refund.held", "`amount` was due back from a disputed payment, and was left to staff.")
REFUND_UNKNOWN = ledger_event("refund.unknown", "The provider never confirmed it, and staff were told.")
FEE_KEPT = ledger_event("fee.kept", "`amount` or `credits` were kept, for a late cancellation or a no-show.")
FEE_WAIVED = ledger_event("fee.waived", "A fee was lifted, `by` staff, a refund, the waitlist or a corrected mark.")
CARD_SAVED = ledger_event("card.saved", "With the `consent` that the client ticked.")
CARD_FORGOTTEN = ledger_event("card.forgotten", "The saved card was removed.")
GRANTED = ledger_event("pass.granted", "A pass was bought, given, imported or granted `by` staff.")
SPENT = ledger_event("pass.spent", "`credits`, or an `amount` on account, left a pass.")
CREDITED = ledger_event("pass.credited", "`credits`, or an `amount` on account, were added or given back.")
EXPIRED = ledger_event("pass.expired", "With the `credits` that were left.")
PAUSED = ledger_event("pass.paused", "It covers nothing until `until`, and expires that much later.")
RESUMED = ledger_event("pass.resumed", "The client ended a pause early.")
SHARED = ledger_event("pass.shared", "The contact `sharer` may now book with it.")
UNSHARED = ledger_event("pass.unshared", "The contact `sharer` no longer may.")
GIFTED = ledger_event("pass.gifted", "The client bought it for the contact `to`.")


def record(turn: ActionContext, entry: str, about: Payment | Refund, **facts: Any) -> None:
    turn.record(entry, amount=about.amount, currency=about.currency, reference=about.reference, **facts)
