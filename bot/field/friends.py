"""A second seat, held for a friend who comes for it with a code. Nobody is written to before they have texted."""

import re
import secrets
from dataclasses import dataclass, replace

from bot.booking import seats
from bot.booking.holding import as_hold
from bot.booking.picking import MOST_LISTED, upcoming
from bot.booking.request import Request
from bot.booking.search import is_already_booked
from bot.booking.values import Hold, Visit, offering
from bot.engine.actions import Event, Outcome, action, claims_text, event
from bot.engine.conversation import Conversation
from bot.engine.run import storable
from bot.field import people
from bot.field.disruptions import as_it_stands
from storage import bookings, contacts, friend_seats
from storage.bookings import Booking
from storage.friend_seats import FriendSeat

# A code is its hold's reference, which has no vowels, so ordinary words are not looked up.
_CODE = re.compile(r"\b[2-9BCDFGHJKMNP-TV-XZ]{6}\b")


@storable
@dataclass(frozen=True)
class Inviter:
    contact: str
    name: str | None
    booking: str


INVITED = event("friend.invited", spare=Hold)
CODE_TEXTED = event("friend.code_texted", code=str)
SEAT_TAKEN = event("friend.took_seat")
event("friend.withdrawn")
NEWS = event("friend.news", news=str, friend=str, seat=Hold)


def _live_hold(conversation: Conversation, seat: FriendSeat | None) -> Booking | None:
    row = bookings.get(conversation.db, seat.hold) if seat else None
    return row if row and row.held_until and conversation.now < row.held_until else None


def _as_hold(conversation: Conversation, row: Booking) -> Hold:
    assert row.held_until
    return as_hold(conversation, [seats.visit(conversation, row)], row.held_until, can_extend=False)


@action(
    "one",
    "several",
    "none",
    provides={"booking": Visit, "bookings": list[Visit]},
    only={"booking": ["one"], "bookings": ["several", "none"]},
)
def list_booked_classes(conversation: Conversation) -> Outcome:
    """The client's next bookings that are seats in a class."""
    visits = [seats.visit(conversation, row) for row in upcoming(conversation) if row.class_id][:MOST_LISTED]
    if len(visits) == 1:
        return Outcome("one", booking=visits[0])
    return Outcome("several" if visits else "none", bookings=visits)


@action("held", "already_held", "full", provides={"seat": Hold}, only={"seat": ["held", "already_held"]})
def hold_seat_for_friend(conversation: Conversation, booking: Visit) -> Outcome:
    """Hold another seat beside the booking, and raise `friend.invited`. `seat.reference` is the friend's code."""
    business, contact, now = conversation.business, conversation.contact, conversation.now
    for earlier in friend_seats.of_inviter(conversation.db, contact.id):
        if earlier.beside == booking.id and (row := _live_hold(conversation, earlier)):
            return Outcome("already_held", seat=_as_hold(conversation, row))
    expires = min(now + business.friend_hold, booking.when - business.lead_time)
    can_be_held = booking.class_id and booking.service in business.services and as_it_stands(conversation, booking)
    if not can_be_held or expires <= now:
        return Outcome("full")
    slot = replace(booking, price_each=offering(business, booking.service, booking.variant).price)
    if not (held := seats.hold(conversation, [slot], Request(), expires)):
        return Outcome("full")
    seat = as_hold(conversation, held, expires, can_extend=False)
    friend_seats.add(conversation.db, FriendSeat(business.id, seat.reference, contact.id, booking.id, seat.id))
    contact.profile.setdefault("friends", [])
    # In a turn of its own, so that the flow which keeps the seat outlasts a "never mind" about something else.
    people.post(conversation, contact.id, INVITED, booking.id, spare=seat)
    return Outcome("held", seat=seat)


@action("released", gives_back="spare")
def release_spare_seat(conversation: Conversation, spare: Hold) -> Outcome:
    """Give back the seat that is held for a friend, unless they have taken it."""
    if bookings.get(conversation.db, spare.id):
        seats.release(conversation, spare)
    else:
        seats.record(conversation, "hold.released", spare, reason="taken by a friend")
    return Outcome("released", spare=None)


@claims_text(CODE_TEXTED)
def _code(conversation: Conversation, photo: str | None) -> Event | None:
    codes = _CODE.findall((conversation.text or "").upper())
    seat = friend_seats.find(conversation.db, conversation.business.id, codes) if codes else None
    return Event(CODE_TEXTED, f"code {seat.code}", {"code": seat.code}) if seat else None


@action(
    "held",
    "own",
    "over",
    "already_booked",
    provides={"seat": Hold, "inviter": Inviter},
    only={"seat": ["held", "already_booked"], "inviter": ["held", "already_booked"]},
)
def look_up_code(conversation: Conversation, code: str) -> Outcome:
    """Find the seat that a friend's code leads to."""
    found = friend_seats.find(conversation.db, conversation.business.id, [code])
    if found is None or (row := _live_hold(conversation, found)) is None:
        return Outcome("over")
    if found.contact == conversation.contact.id:
        return Outcome("own")
    seat = _as_hold(conversation, row)
    # Each will be told the other's name, which masking and erasure must then look for.
    profile = conversation.contact.profile
    profile["friends"] = sorted({*profile.get("friends", ()), found.contact})
    inviter = Inviter(found.contact, contacts.get(conversation.db, found.contact).name, found.beside)
    is_booked = is_already_booked(conversation, Request(), seat)
    return Outcome("already_booked" if is_booked else "held", seat=seat, inviter=inviter)


@action("yours", "over", provides={"offer": Hold}, only={"offer": ["yours"]})
def take_friends_seat(conversation: Conversation, seat: Hold, inviter: Inviter) -> Outcome:
    """Make the seat this client's `offer`. It is never free in between, so nobody else can take it."""
    db, now = conversation.db, conversation.now
    row = bookings.get(db, seat.id) if seats.still_has_room(conversation, [seat], None) else None
    if row is None or now >= seat.expires or not bookings.remove_hold(db, row.id):
        return Outcome("over")
    friend_seats.remove(db, row.business, seat.reference)
    # A new id, so that the inviter's run cannot give back what is no longer theirs.
    until = min(now + conversation.business.hold, row.start)
    row = replace(row, id=secrets.token_hex(12), contact=conversation.contact.id, held_until=until)
    bookings.add(db, row)
    offer = _as_hold(conversation, row)
    seats.record(conversation, "hold.placed", offer, until=until)
    people.post(conversation, inviter.contact, SEAT_TAKEN, inviter.booking)
    return Outcome("yours", offer=offer)


@action("told")
def tell_inviter(conversation: Conversation, inviter: Inviter, seat: Hold, news: str) -> Outcome:
    """Raise `friend.news` for the inviter, with `news` and the `friend`'s name if it is known."""
    values = {"news": news, "friend": conversation.contact.name or "", "seat": seat}
    people.post(conversation, inviter.contact, NEWS, inviter.booking, **values)
    return Outcome("told")
