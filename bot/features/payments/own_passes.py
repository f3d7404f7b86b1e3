"""Actions on the passes that a client has: their balance, pausing them and sharing them."""

from dataclasses import dataclass, replace
from datetime import timedelta

from bot.business.phrase import Money
from bot.engine.action_context import ActionContext
from bot.engine.actions import Outcome, action
from bot.engine.run import stored_as
from bot.engine.turn import Turn
from bot.features.payments import entries, wallet
from bot.features.payments.purchases import Person
from bot.features.payments.wallet import Balance
from nlu import Option
from storage import covers, passes, payments
from storage.passes import Pass, Sharer

_FAR_AHEAD = timedelta(days=3660)
_LONGEST_NAME = 60


@stored_as("Relative")
@dataclass(frozen=True)
class Relative:
    contact: str
    name: str

    @property
    def option(self) -> Option:
        return Option(label=self.name)


def _own(turn: Turn) -> list[Pass]:
    """The client's own passes that have something left, locked."""
    contact = turn.contact.id
    found = passes.open_to(turn.db, contact, turn.now)
    ids = sorted(held.id for held in found if held.contact == contact and not held.currency and held.balance != 0)
    return [passes.lock(turn.db, id) for id in ids]


def _balances(turn: Turn, held: list[Pass]) -> list[Balance]:
    def shared_with(each: Pass) -> tuple[str, ...]:
        sharers = passes.sharers_of(turn.db, each.id) if each.contact == turn.contact.id else []
        return tuple(sharer.name for sharer in sharers)

    return [
        replace(wallet.balance_of(turn.business, each, turn.now), shared_with=shared_with(each))
        for each in sorted(held, key=lambda each: (each.expires is None, each.expires, each.name))
    ]


@action("found", "none", provides={"balances": list[Balance], "account": Money, "card": str, "sells_passes": bool})
def list_balances(turn: Turn) -> Outcome:
    """The passes that the client can use, their credit on `account`, and the last digits of their saved `card`."""
    business, contact = turn.business, turn.contact.id
    held = [each for each in passes.open_to(turn.db, contact, turn.now) if each.balance != 0]
    account = Money(sum(each.balance or 0 for each in held if each.currency == business.currency), business.currency)
    balances = _balances(turn, [each for each in held if not each.currency])
    card = payments.card_of(turn.db, contact)
    values = {"card": card.ending if card else "", "sells_passes": any(k.price for k in business.passes.values())}
    return Outcome("found" if balances or account else "none", balances=balances, account=account, **values)


@action("current", "spent", provides={"balance": Balance})
def check_pass(turn: Turn, balance: Balance) -> Outcome:
    """Bring `balance` up to date. `spent`: the pass has been used up or has expired since."""
    found = _balances(turn, [held for held in _own(turn) if held.id == balance.id])
    return Outcome("current", balance=found[0]) if found else Outcome("spent")


def _pause_left(turn: ActionContext, held: Pass) -> timedelta:
    kind = turn.business.passes.get(held.kind)
    return (kind.pause if kind and held.expires else timedelta()) - timedelta(seconds=held.paused_for)


def _is_booked_on(turn: Turn, held: Pass) -> bool:
    db, now = turn.db, turn.now
    users = [held.contact, *(sharer.contact for sharer in passes.sharers_of(db, held.id))]
    ahead = (cover for user in users for cover in covers.between(db, user, now, now + _FAR_AHEAD))
    return any(cover.pass_id == held.id and not cover.kept_for for cover in ahead)


def _set_pause(turn: Turn, held: Pass, more: timedelta) -> None:
    """A pause begins as long as it may be, so it ends by itself. Resuming hands the rest back."""
    assert held.expires
    held.paused_until = turn.now + max(more, timedelta())
    held.expires, held.paused_for = held.expires + more, held.paused_for + round(more.total_seconds())
    passes.save_dates(turn.db, held)
    wallet.watch_expiry(turn, held)


@action("paused", "booked", "none", provides={"balances": list[Balance]})
def pause_passes(turn: Turn) -> Outcome:
    """Pause each of the client's passes that allows it. `booked`: a booking ahead rests on it."""
    running = (held for held in _own(turn) if not wallet.is_paused(held, turn.now))
    pausable = [held for held in running if _pause_left(turn, held) > timedelta()]
    free = [held for held in pausable if not _is_booked_on(turn, held)]
    for held in free:
        _set_pause(turn, held, _pause_left(turn, held))
        turn.record(entries.PAUSED, kind=held.kind, until=held.paused_until)
    return Outcome("paused" if free else "booked" if pausable else "none", balances=_balances(turn, free))


@action("resumed", "none", provides={"balances": list[Balance]})
def resume_passes(turn: Turn) -> Outcome:
    """End a pause early. The pass then expires later only by the time for which it was paused."""
    paused = [held for held in _own(turn) if wallet.is_paused(held, turn.now)]
    for held in paused:
        _set_pause(turn, held, turn.now - (held.paused_until or turn.now))
        turn.record(entries.RESUMED, kind=held.kind)
    return Outcome("resumed" if paused else "none", balances=_balances(turn, paused))


def _with_room(turn: Turn) -> list[Pass]:
    kinds = turn.business.passes
    own = (held for held in _own(turn) if held.kind in kinds)
    return [held for held in own if len(passes.sharers_of(turn.db, held.id)) < kinds[held.kind].share_with]


@action("found", "none", provides={"balances": list[Balance]})
def list_shareable_passes(turn: Turn) -> Outcome:
    """The client's passes that may be shared with one more person."""
    found = _balances(turn, _with_room(turn))
    return Outcome("found" if found else "none", balances=found)


@action("shared", provides={"relative": Relative})
def share_passes(turn: Turn, person: Person, name: str) -> Outcome:
    """Let `person` book with each of those passes, from their own phone."""
    name = (name.title() if name.islower() else name)[:_LONGEST_NAME]
    turn.note_personal(name)
    for held in _with_room(turn):
        passes.remove_sharer(turn.db, held.id, person.contact)
        passes.add_sharer(turn.db, Sharer(person.contact, held.id, held.business, name))
        turn.record(entries.SHARED, kind=held.kind, sharer=person.contact, personal={"name": name})
    return Outcome("shared", relative=Relative(person.contact, name))


@action("found", "none", provides={"relatives": list[Relative]})
def list_relatives(turn: Turn) -> Outcome:
    """Those with whom the client shares a pass."""
    sharers = (sharer for held in _own(turn) for sharer in passes.sharers_of(turn.db, held.id))
    found = list(dict.fromkeys(Relative(sharer.contact, sharer.name) for sharer in sharers))
    return Outcome("found" if found else "none", relatives=found)


@action("done")
def unshare_passes(turn: Turn, choice: Relative) -> Outcome:
    """Take the chosen person off the client's passes. Their bookings stand."""
    for held in _own(turn):
        if any(sharer.contact == choice.contact for sharer in passes.sharers_of(turn.db, held.id)):
            passes.remove_sharer(turn.db, held.id, choice.contact)
            turn.record(entries.UNSHARED, kind=held.kind, sharer=choice.contact)
    return Outcome("done")
