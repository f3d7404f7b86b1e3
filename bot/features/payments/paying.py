"""The one way in which a client's yes becomes a booking, so that no flow can book a seat without its payment."""

from dataclasses import replace
from datetime import timedelta

from bot.engine import stepping
from bot.engine.actions import Event, Later, Outcome, action
from bot.engine.turn import FlowError, Turn
from bot.features.booking import seats, standing
from bot.features.booking.values import Hold, Visit, joined
from bot.features.payments import bills, covering, fees
from bot.features.payments.bills import Basket, Bill
from bot.features.payments.quoting import quote
from bot.features.payments.terms import fingerprint, needs_a_yes, stating
from storage import bookings

# The run that holds the seats is ended by the run that asks for the money, long before this.
_BACKSTOP = timedelta(days=1)
_USED_UP = dict.fromkeys(("hold", "offer", "bill"))


def book(turn: Turn, hold: Hold, *, refills: bool = False) -> Outcome:
    """Book the held seats now, or have the acting run wait while `payment.due` gets a yes or the money."""
    title = joined(turn.business, hold.titles) if hold.is_several else hold.title
    run, basket = turn.acting, Basket(title=title, hold=hold, refills=refills)
    if run is None or not turn.business.takes_money:
        return deliver(turn, basket) or lost(turn, hold)
    basket = replace(basket, request=run.values.get("request"))
    result = _proceed(turn, None, basket, was_shown=bool(hold.terms) and hold.terms in (run.shown or ""))
    if isinstance(result, Outcome):
        return result
    if not turn.tenant.dialogue.started_by(bills.DUE):
        raise FlowError(f"a payment is due, but no flow starts on {bills.DUE}")
    turn.emit(Event(bills.DUE, result.id, {"bill": result}))
    return Later(until=result.expires + _BACKSTOP, otherwise="taken", bill=result)


def move_as_paid(turn: Turn, hold: Hold) -> Outcome:
    is_a_move = _still_booked(turn, hold.replaces)
    return (is_a_move and deliver(turn, Basket(title=hold.title, hold=hold))) or lost(turn, hold)


def _proceed(turn: Turn, id: str | None, basket: Basket, *, was_shown: bool) -> Outcome | Bill:
    assert basket.hold
    hold, terms = basket.hold, quote(turn, basket.hold)
    is_agreed = terms is None or (was_shown and hold.quoted == fingerprint(terms))
    if not is_agreed:
        hold = stating(turn, hold, terms)
    basket = replace(basket, hold=hold, terms=terms)
    must_ask = terms is not None and not is_agreed and needs_a_yes(terms)
    if terms is None or not (terms.due or must_ask):
        return deliver(turn, basket) or lost(turn, hold)
    if not seats.still_has_room(turn, hold.visits, hold.replaces):
        return lost(turn, hold)
    id = id or bills.new_id()
    if must_ask:
        return Bill(id=id, basket=basket, amount=terms.due, expires=hold.expires, card=terms.card)
    return bills.open_payment(turn, id, basket, terms.due, on_card=bool(terms.card))


@action("settled", "open", provides={"bill": Bill}, forgets={"bill": ["settled"]}, binding=True)
def accept_terms(turn: Turn, bill: Bill) -> Outcome:
    """Go on with a booking whose cost has had its yes. This flow ends, unless money is due or the cost has changed."""
    assert turn.acting
    result = _proceed(turn, bill.id, bill.basket, was_shown=bill.terms in (turn.acting.shown or ""))
    if isinstance(result, Bill):
        return Outcome("open", bill=bills.update(turn, result))
    waiting = bills.detach(turn, bill.id)
    turn.end(turn.acting, why="finished")  # It has the floor, which the other may need.
    for run in waiting:
        stepping.resume(turn, run.id, result)
    return Outcome("settled", bill=None)


def deliver(turn: Turn, basket: Basket, payment: str | None = None) -> Outcome | None:
    """Confirm the seats and cover them. None, with nothing changed, if the seats or the credits have gone."""
    assert basket.hold
    hold, terms = basket.hold, basket.terms
    locked = covering.lock_passes(turn, hold, terms) if terms else {}
    if locked is None:
        return None
    replaces = _still_booked(turn, hold.replaces)
    booked = seats.confirm(turn, hold.visits, replaces)
    if not booked:
        return None
    if terms:
        covering.cover(turn, booked, terms, locked, wording=hold.terms, payment=payment)
    if basket.refills and turn.business.takes_money:
        fees.waive_for_refill(turn, booked[0])
    standing.begin(turn, booked)
    done = _USED_UP | {"request": None, "moving": None, "replaced": replaces}
    return Outcome("moved" if replaces else "booked", booking=booked[0], bookings=booked, **done)


def _still_booked(turn: Turn, visit: Visit | None) -> Visit | None:
    return visit if visit and bookings.get_confirmed(turn.db, visit.id) else None


def lost(turn: Turn, hold: Hold) -> Outcome:
    seats.release(turn, hold)
    return Outcome("taken", proposed=replace(hold, expires=min(hold.expires, turn.now)), **_USED_UP)
