"""Script lines for channels other than SMS, and for sending what no script can know beforehand."""

from bot.business import addresses
from bot.business.section import parse_zone
from bot.channels.slack.payloads import Person
from bot.channels.slack.people import note_person
from bot.refusal import Refusal
from bot.rehearsal.script import script_line
from bot.rehearsal.stage import Stage
from nlu import fold
from storage import bookings, friend_seats, ledger


@script_line(r"slack (\S+)(?: (\S+/\S+|UTC))?(?: ([a-z]{2}(?:-[A-Z]{2})?))?")
def slack(stage: Stage, name: str, zone: str | None, locale: str | None) -> None:
    address = stage.addresses.setdefault(name, addresses.on(addresses.SLACK, f"U{len(stage.addresses) + 1:08}"))
    if addresses.channel_of(address) != addresses.SLACK:
        raise Refusal(f"{name} has already texted. Put this line first")
    note_person(stage.runtime, stage.tenant, address, Person(name.title(), zone and parse_zone(zone).key, locale))


@script_line(r"(whatsapp|sms) (\S+)")
def by_phone(stage: Stage, channel: str, name: str) -> None:
    (stage.on_whatsapp.add if channel == addresses.WHATSAPP else stage.on_whatsapp.discard)(name)


@script_line(r"person (\S+) is (.+)")
def person(stage: Stage, name: str, address: str) -> None:
    stage.addresses[name] = addresses.from_person(address, stage.tenant.business.country)


@script_line(r"(\S+) clicks (.+)")
def click(stage: Stage, name: str, words: str) -> None:
    """Presses the latest button with those words, whether or not it still works."""
    with stage.runtime.database.read() as db:
        entries = list(ledger.read(db, only=[stage.contact_of(name)]))
    cards = [buttons for entry in reversed(entries) if (buttons := entry.personal.get("buttons"))]
    for buttons in cards:
        exact = [button for button in buttons if fold(button[0]) == fold(words)]
        for label, value in exact or [button for button in buttons if f" {fold(words)} " in f" {fold(button[0])} "]:
            stage.text(name, label, button=value)
            return
    shown = f"Their last were: {', '.join(label for label, _ in cards[0])}" if cards else f"Put 'slack {name}' first"
    raise Refusal(f"{name} has no button '{words}'. {shown}")


@script_line(r"(\S+) texts the code from (\S+)")
def friends_code(stage: Stage, friend: str, inviter: str) -> None:
    with stage.runtime.database.read() as db:
        seats = friend_seats.of_inviter(db, stage.contact_of(inviter))
        still_held = [seat for seat in seats if bookings.get(db, seat.hold)]
    if not seats:
        raise Refusal(f"{inviter} has no code that is still unused")
    stage.text(friend, (still_held or seats)[0].code)
