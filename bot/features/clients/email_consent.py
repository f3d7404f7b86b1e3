"""A client's consent to be emailed what a text cannot bring them."""

from bot.business.addresses import EMAIL_ADDRESS
from bot.engine.action_context import ActionContext
from bot.engine.actions import Outcome, action
from bot.engine.consent import agreed_wording, note
from bot.engine.turn import Turn


@action("read", "unclear", provides={"email": str}, only={"email": ["read"]})
def read_email_address(turn: ActionContext, reply: str) -> Outcome:
    """Find the one email address in `reply`."""
    found = {address.lower() for address in EMAIL_ADDRESS.findall(reply[:400])}
    return Outcome("read", email=found.pop()) if len(found) == 1 else Outcome("unclear")


@action("recorded", binding=True)
def record_email_consent(turn: Turn, email: str) -> Outcome:
    """Record that the client agreed to be sent, at `email`, any text that cannot be delivered."""
    note(turn, scope="email", granted=True, source="text", wording=agreed_wording(turn))
    turn.contact.profile["email"] = email
    return Outcome("recorded")


@action("recorded")
def revoke_email_consent(turn: Turn) -> Outcome:
    """Forget the client's email address, if they had given one."""
    stop_emails(turn, source="text")
    return Outcome("recorded")


def stop_emails(turn: Turn, *, source: str) -> None:
    if turn.contact.profile.pop("email", None):
        note(turn, scope="email", granted=False, source=source)
