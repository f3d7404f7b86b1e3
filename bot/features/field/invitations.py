"""An invitation, in the turn of the client who has it."""

from dataclasses import dataclass

from bot.business.field_service import Campaign
from bot.business.phrase import Phrase
from bot.business.settings import Business
from bot.engine.action_context import ActionContext
from bot.engine.actions import Outcome, action, event
from bot.engine.run import stored_as
from bot.engine.turn import Turn
from bot.features.booking import seats
from bot.features.booking.classes import ClassSchedule
from bot.features.booking.holding import as_hold
from bot.features.booking.request import Request
from bot.features.booking.search import is_already_booked, schedule_for
from bot.features.booking.values import Hold, Slot, title_of
from storage import invited_clients


@stored_as("Invitation")
@dataclass(frozen=True)
class Invitation:
    campaign: str
    wave: int  # From 0.
    text: Phrase
    title: Phrase


INVITED = event("client.invited", invitation=Invitation)


def invitation_for(business: Business, campaign: str, wave: int) -> Invitation:
    settings = business.invitations[campaign]
    return Invitation(campaign, wave, settings.say, title_of(business, settings.service, None))


def seat_for(schedule: ClassSchedule, name: str, wave: int) -> Slot | None:
    """The campaign's class, if it is ahead and has a seat that this wave may take."""
    business, db, now = schedule.business.home, schedule.db, schedule.now
    campaign = business.invitations[name]
    assert campaign.when
    start = business.moment(campaign.when.date(), campaign.when.time())
    quota = campaign.waves[wave].seats
    if start <= now + business.lead_time or (
        quota and invited_clients.seats_taken(db, business.id, name, wave, now) >= quota
    ):
        return None
    return next((slot for slot in schedule.slots(Request(), [campaign.service], start, start) if slot.free), None)


def _campaign(turn: ActionContext, invitation: Invitation) -> Campaign | None:
    """None if an edit has removed it."""
    campaign = turn.business.invitations.get(invitation.campaign)
    return campaign if campaign and invitation.wave < len(campaign.waves) else None


def _seat(turn: Turn, invitation: Invitation) -> Slot | None:
    campaign = _campaign(turn, invitation)
    schedule = ClassSchedule(turn.db, turn.business, turn.now, turn.contact.id)
    return seat_for(schedule, invitation.campaign, invitation.wave) if campaign and campaign.when else None


@action(
    "class",
    "any_time",
    "closed",
    provides={"slot": Slot, "request": Request},
    only={"slot": ["class"], "request": ["any_time"]},
)
def check_invitation(turn: Turn, invitation: Invitation) -> Outcome:
    """What the invitation is to. It is `closed` once the seats or the wave's quota have gone, or the client has one."""
    campaign = _campaign(turn, invitation)
    if campaign and not campaign.when:
        return Outcome("any_time", request=Request(services={campaign.service: 1.0}))
    slot = _seat(turn, invitation)
    return Outcome("class", slot=slot) if slot and not is_already_booked(turn, Request(), slot) else Outcome("closed")


@action("returned", gives_back="unsent")
def return_invitation(turn: Turn, unsent: Invitation) -> Outcome:
    """Take back one that could not go, as when the day's cap was reached, so that its wave tries the next day."""
    invited_clients.remove(turn.db, turn.contact.id, unsent.campaign)
    return Outcome("returned", unsent=None)


@action("held", "gone", "already_booked", provides={"offer": Hold}, only={"offer": ["held"]})
def hold_invited_seat(turn: Turn, invitation: Invitation, slot: Slot) -> Outcome:
    """Hold one seat as the `offer`, within the wave's quota."""
    if is_already_booked(turn, Request(), slot):
        return Outcome("already_booked")
    # The class's lock covers the quota too.
    schedule_for(turn, slot).lock(slot)
    expires = min(turn.now + turn.business.hold, slot.when)
    held = seats.hold(turn, [slot], Request(), expires) if _seat(turn, invitation) else []
    if not held:
        return Outcome("gone")
    invited_clients.note_seat(turn.db, turn.contact.id, invitation.campaign, held[0].id)
    return Outcome("held", offer=as_hold(turn, held, expires, can_extend=False))
