"""A second seat, held for a friend who comes for it with a code. Nobody is written to before they have texted."""

import re
import secrets
from dataclasses import dataclass, replace

from bot.engine.actions import Event, Outcome, action, claims_text, event
from bot.engine.run import stored_as
from bot.engine.turn import Turn
from bot.features.booking import seats
from bot.features.booking.holding import as_hold
from bot.features.booking.picking import MOST_LISTED, upcoming
from bot.features.booking.request import Request
from bot.features.booking.search import is_already_booked
from bot.features.booking.values import Hold, Visit, offering
from bot.features.field.disruptions import as_it_stands
from bot.features.general import people
from storage import bookings, contacts, friend_seats
from storage.bookings import Booking
from storage.friend_seats import FriendSeat

# A code is its hold's reference, which has no vowels, so ordinary words are not looked up.
_CODE = re.compile(r"\b[2-9BCDFGHJKMNP-TV-XZ]{6}\b")


@stored_as("Inviter")
@dataclass(frozen=True)
class Inviter:
    contact: str
    name: str | None
    booking: str


INVITED = event("friend.invited", spare=Hold)
CODE_TEXTED = event("friend.code_texted", code=str)
SEAT_TAKEN = event("friend.took_seat")
WITHDRAWN = event("friend.withdrawn")
NEWS = event("friend.news", news=str, friend=str, seat=Hold)


def _live_hold(turn: Turn, seat: FriendSeat | None) -> Booking | None:
    row = bookings.get(turn.db, seat.hold) if seat else None
    return row if row and row.held_until and turn.now < row.held_until else None


def _as_hold(turn: Turn, row: Booking) -> Hold:
    assert row.held_until
    return as_hold(turn, [seats.visit(turn, row)], row.held_until, can_extend=False)


@action(
    "one",
    "several",
    "none",
    provides={"booking": Visit, "bookings": list[Visit]},
    only={"booking": ["one"], "bookings": ["several", "none"]},
)
def list_booked_classes(turn: Turn) -> Outcome:
    """The client's next bookings that are seats in a class."""
    visits = [seats.visit(turn, row) for row in upcoming(turn) if row.class_id][:MOST_LISTED]
    if len(visits) == 1:
        return Outcome("one", booking=visits[0])
    return Outcome("several" if visits else "none", bookings=visits)


@action("held", "already_held", "full", provides={"seat": Hold}, only={"seat": ["held", "already_held"]})
def hold_seat_for_friend(turn: Turn, booking: Visit) -> Outcome:
    """Hold another seat beside the booking, and raise `friend.invited`. `seat.reference` is the friend's code."""
    business, contact, now = turn.business, turn.contact, turn.now
    for earlier in friend_seats.of_inviter(turn.db, contact.id):
        if earlier.beside == booking.id and (row := _live_hold(turn, earlier)):
            return Outcome("already_held", seat=_as_hold(turn, row))
    expires = min(now + business.friend_hold, booking.when - business.lead_time)
    can_be_held = booking.class_id and booking.service in business.services and as_it_stands(turn, booking)
    if not can_be_held or expires <= now:
        return Outcome("full")
    slot = replace(booking, price_each=offering(business, booking.service, booking.variant).price)
    if not (held := seats.hold(turn, [slot], Request(), expires)):
        return Outcome("full")
    seat = as_hold(turn, held, expires, can_extend=False)
    friend_seats.add(turn.db, FriendSeat(business.id, seat.reference, contact.id, booking.id, seat.id))
    contact.profile.setdefault("friends", [])
    # In a turn of its own, so that the flow which keeps the seat outlasts a "never mind" about something else.
    people.post(turn, contact.id, INVITED, booking.id, spare=seat)
    return Outcome("held", seat=seat)


@action("released", gives_back="spare")
def release_spare_seat(turn: Turn, spare: Hold) -> Outcome:
    """Give back the seat that is held for a friend, unless they have taken it."""
    if bookings.get(turn.db, spare.id):
        seats.release(turn, spare)
    else:
        seats.record(turn, "hold.released", spare, reason="taken by a friend")
    return Outcome("released", spare=None)


@claims_text(CODE_TEXTED)
def _code(turn: Turn, photo: str | None) -> Event | None:
    codes = _CODE.findall((turn.text or "").upper())
    seat = friend_seats.find(turn.db, turn.business.id, codes) if codes else None
    return Event(CODE_TEXTED, f"code {seat.code}", {"code": seat.code}) if seat else None


@action(
    "held",
    "own",
    "over",
    "already_booked",
    provides={"seat": Hold, "inviter": Inviter},
    only={"seat": ["held", "already_booked"], "inviter": ["held", "already_booked"]},
)
def look_up_code(turn: Turn, code: str) -> Outcome:
    """Find the seat that a friend's code leads to."""
    found = friend_seats.find(turn.db, turn.business.id, [code])
    if found is None or (row := _live_hold(turn, found)) is None:
        return Outcome("over")
    if found.contact == turn.contact.id:
        return Outcome("own")
    seat = _as_hold(turn, row)
    # Each will be told the other's name, which masking and erasure must then look for.
    profile = turn.contact.profile
    profile["friends"] = sorted({*profile.get("friends", ()), found.contact})
    inviter = Inviter(found.contact, contacts.get(turn.db, found.contact).name, found.beside)
    is_booked = is_already_booked(turn, Request(), seat)
    return Outcome("already_booked" if is_booked else "held", seat=seat, inviter=inviter)


@action("yours", "over", provides={"offer": Hold}, only={"offer": ["yours"]})
def take_friends_seat(turn: Turn, seat: Hold, inviter: Inviter) -> Outcome:
    """Make the seat this client's `offer`. It is never free in between, so nobody else can take it."""
    db, now = turn.db, turn.now
    row = bookings.get(db, seat.id) if seats.still_has_room(turn, [seat], None) else None
    if row is None or now >= seat.expires or not bookings.remove_hold(db, row.id):
        return Outcome("over")
    friend_seats.remove(db, row.business, seat.reference)
    # A new id, so that the inviter's run cannot give back what is no longer theirs.
    until = min(now + turn.business.hold, row.start)
    row = replace(row, id=secrets.token_hex(12), contact=turn.contact.id, held_until=until)
    bookings.add(db, row)
    offer = _as_hold(turn, row)
    seats.record(turn, "hold.placed", offer, until=until)
    people.post(turn, inviter.contact, SEAT_TAKEN, inviter.booking)
    return Outcome("yours", offer=offer)


@action("told")
def tell_inviter(turn: Turn, inviter: Inviter, seat: Hold, news: str) -> Outcome:
    """Raise `friend.news` for the inviter, with `news` and the `friend`'s name if it is known."""
    values = {"news": news, "friend": turn.contact.name or "", "seat": seat}
    people.post(turn, inviter.contact, NEWS, inviter.booking, **values)
    return Outcome("told")
