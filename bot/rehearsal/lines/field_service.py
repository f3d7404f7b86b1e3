"""Script lines for client groups, and for a friend's code, which no script can know beforehand."""

from bot.engine.inputs import Act
from bot.refusal import Refusal
from bot.rehearsal.script import script_line
from bot.rehearsal.stage import Stage
from bot.suggestions import did_you_mean
from storage import bookings, friend_seats, groups


@script_line(r"group (\S+) has (.+)")
def group(stage: Stage, name: str, members: str) -> None:
    business = stage.tenant.business
    if name not in business.groups:
        raise Refusal(f"'{name}' is not listed under 'groups:'. {did_you_mean(name, business.groups)}")
    join = Act(lambda turn: groups.add(turn.db, business.id, name, turn.contact.id))
    for member in members.replace(",", " ").split():
        stage.runtime.turn_at(stage.tenant, stage.address_of(member), join)


@script_line(r"(\S+) texts the code from (\S+)")
def friends_code(stage: Stage, friend: str, inviter: str) -> None:
    with stage.runtime.database.read() as db:
        seats = friend_seats.of_inviter(db, stage.contact_of(inviter))
        still_held = [seat for seat in seats if bookings.get(db, seat.hold)]
    if not seats:
        raise Refusal(f"{inviter} has no code that is still unused")
    stage.text(friend, (still_held or seats)[0].code)
