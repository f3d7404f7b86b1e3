"""Actions on the passes that a client has: their balance, pausing them and sharing them."""

from dataclasses import dataclass, replace
from datetime import timedelta

from bot.business.phrase import Money
from bot.engine.actions import Outcome, action
from bot.engine.conversation import Conversation
from bot.engine.run import storable
from bot.payments import entries, wallet
from bot.payments.purchases import Person
from bot.payments.wallet import Balance
from nlu import Option
from storage import covers, passes, payments
from storage.passes import Pass, Sharer

_FAR_AHEAD = timedelta(days=3660)
_LONGEST_NAME = 60


@storable
@dataclass(frozen=True)
class Relative:
    contact: str
    name: str

    @property
    def option(self) -> Option:
        return Option(label=self.name)


def _own(conversation: Conversation) -> list[Pass]:
    """The client's own passes that have something left, locked."""
    contact = conversation.contact.id
    found = passes.open_to(conversation.db, contact, conversation.now)
    ids = sorted(held.id for held in found if held.contact == contact and not held.currency and held.balance != 0)
    return [passes.lock(conversation.db, id) for id in ids]


def _balances(conversation: Conversation, held: list[Pass]) -> list[Balance]:
    def shared_with(each: Pass) -> tuple[str, ...]:
        sharers = passes.sharers_of(conversation.db, each.id) if each.contact == conversation.contact.id else []
        return tuple(sharer.name for sharer in sharers)

    return [
        replace(wallet.balance_of(conversation.business, each, conversation.now), shared_with=shared_with(each))
        for each in sorted(held, key=lambda each: (each.expires is None, each.expires, each.name))
    ]


@action("found", "none", provides={"balances": list[Balance], "account": Money, "card": str, "sells_passes": bool})
def list_balances(conversation: Conversation) -> Outcome:
    """The passes that the client can use, their credit on `account`, and the last digits of their saved `card`."""
    business, contact = conversation.business, conversation.contact.id
    held = [each for each in passes.open_to(conversation.db, contact, conversation.now) if each.balance != 0]
    account = Money(sum(each.balance or 0 for each in held if each.currency == business.currency), business.currency)
    balances = _balances(conversation, [each for each in held if not each.currency])
    card = payments.card_of(conversation.db, contact)
    values = {"card": card.ending if card else "", "sells_passes": any(k.price for k in business.passes.values())}
    return Outcome("found" if balances or account else "none", balances=balances, account=account, **values)


@action("current", "spent", provides={"balance": Balance})
def check_pass(conversation: Conversation, balance: Balance) -> Outcome:
    """Bring `balance` up to date. `spent`: the pass has been used up or has expired since."""
    found = _balances(conversation, [held for held in _own(conversation) if held.id == balance.id])
    return Outcome("current", balance=found[0]) if found else Outcome("spent")


def _pause_left(conversation: Conversation, held: Pass) -> timedelta:
    kind = conversation.business.passes.get(held.kind)
    return (kind.pause if kind and held.expires else timedelta()) - timedelta(seconds=held.paused_for)


def _pausable(conversation: Conversation) -> list[Pass]:
    running = (held for held in _own(conversation) if not wallet.is_paused(held, conversation.now))
    return [held for held in running if _pause_left(conversation, held) > timedelta()]


def _is_booked_on(conversation: Conversation, held: Pass) -> bool:
    db, now = conversation.db, conversation.now
    users = [held.contact, *(sharer.contact for sharer in passes.sharers_of(db, held.id))]
    ahead = (cover for user in users for cover in covers.between(db, user, now, now + _FAR_AHEAD))
    return any(cover.pass_id == held.id and not cover.kept_for for cover in ahead)


def _set_pause(conversation: Conversation, held: Pass, more: timedelta) -> None:
    """A pause begins as long as it may be, so it ends by itself. Resuming hands the rest back."""
    assert held.expires
    held.paused_until = conversation.now + max(more, timedelta())
    held.expires, held.paused_for = held.expires + more, held.paused_for + round(more.total_seconds())
    passes.save_dates(conversation.db, held)
    wallet.watch_expiry(conversation, held)


@action("paused", "booked", "none", provides={"balances": list[Balance]})
def pause_passes(conversation: Conversation) -> Outcome:
    """Pause each of the client's passes that allows it. `booked`: a booking ahead rests on it."""
    pausable = _pausable(conversation)
    free = [held for held in pausable if not _is_booked_on(conversation, held)]
    for held in free:
        _set_pause(conversation, held, _pause_left(conversation, held))
        conversation.record(entries.PAUSED, kind=held.kind, until=held.paused_until)
    return Outcome("paused" if free else "booked" if pausable else "none", balances=_balances(conversation, free))


@action("resumed", "none", provides={"balances": list[Balance]})
def resume_passes(conversation: Conversation) -> Outcome:
    """End a pause early. The pass then expires later only by the time for which it was paused."""
    paused = [held for held in _own(conversation) if wallet.is_paused(held, conversation.now)]
    for held in paused:
        _set_pause(conversation, held, conversation.now - (held.paused_until or conversation.now))
        conversation.record(entries.RESUMED, kind=held.kind)
    return Outcome("resumed" if paused else "none", balances=_balances(conversation, paused))


def _with_room(conversation: Conversation) -> list[Pass]:
    kinds = conversation.business.passes
    own = (held for held in _own(conversation) if held.kind in kinds)
    return [held for held in own if len(passes.sharers_of(conversation.db, held.id)) < kinds[held.kind].share_with]


@action("found", "none", provides={"balances": list[Balance]})
def list_shareable_passes(conversation: Conversation) -> Outcome:
    """The client's passes that may be shared with one more person."""
    found = _balances(conversation, _with_room(conversation))
    return Outcome("found" if found else "none", balances=found)


@action("shared", provides={"relative": Relative})
def share_passes(conversation: Conversation, person: Person, name: str) -> Outcome:
    """Let `person` book with each of those passes, from their own phone."""
    name = (name.title() if name.islower() else name)[:_LONGEST_NAME]
    conversation.note_personal(name)
    for held in _with_room(conversation):
        passes.remove_sharer(conversation.db, held.id, person.contact)
        passes.add_sharer(conversation.db, Sharer(person.contact, held.id, held.business, name))
        conversation.record(entries.SHARED, kind=held.kind, sharer=person.contact, personal={"name": name})
    return Outcome("shared", relative=Relative(person.contact, name))


@action("found", "none", provides={"relatives": list[Relative]})
def list_relatives(conversation: Conversation) -> Outcome:
    """Those with whom the client shares a pass."""
    sharers = (sharer for held in _own(conversation) for sharer in passes.sharers_of(conversation.db, held.id))
    found = list(dict.fromkeys(Relative(sharer.contact, sharer.name) for sharer in sharers))
    return Outcome("found" if found else "none", relatives=found)


@action("done")
def unshare_passes(conversation: Conversation, choice: Relative) -> Outcome:
    """Take the chosen person off the client's passes. Their bookings stand."""
    for held in _own(conversation):
        if any(sharer.contact == choice.contact for sharer in passes.sharers_of(conversation.db, held.id)):
            passes.remove_sharer(conversation.db, held.id, choice.contact)
            conversation.record(entries.UNSHARED, kind=held.kind, sharer=choice.contact)
    return Outcome("done")
