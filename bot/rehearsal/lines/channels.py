"""Script lines for channels other than SMS, and for events from outside."""

from datetime import timedelta

from bot.business import addresses
from bot.business.section import parse_zone
from bot.channels.slack.payloads import Person
from bot.channels.slack.people import note_person
from bot.engine.inputs import Act
from bot.features.connect.event_data import data_faults
from bot.features.connect.outside_events import outside_event_job
from bot.refusal import Refusal
from bot.rehearsal.script import script_line, words_in
from bot.rehearsal.stage import Stage
from bot.suggestions import did_you_mean
from nlu import fold
from storage import bookings, jobs, ledger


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


@script_line(r"event (\S+) (\S+)((?: [^\s=]+=.*)?)")
def outside_event(stage: Stage, name: str, event: str, data: str) -> None:
    declared = stage.tenant.dialogue.outside_events
    if event not in declared:
        raise Refusal(f"no flow has '{event}' under 'outside_events:'. {did_you_mean(event, declared)}")
    values = dict(pair.partition("=")[::2] for pair in words_in(data))
    if faults := data_faults(stage.tenant, event, values):
        raise Refusal(". ".join(f"{name}=...: {fault}" for name, fault in faults.items()))
    business, now, database = stage.tenant.business, stage.now, stage.runtime.database
    stage.runtime.turn_at(stage.tenant, stage.address_of(name), Act(lambda turn: None))
    contact = stage.contact_of(name)
    with database.read() as db:
        rows = bookings.confirmed_for(db, contact, now - timedelta(days=1), now + business.book_within)
    booking = next((row.id for row in rows if row.finish > now), None) if "booking" in declared[event] else None
    if "booking" in declared[event] and not booking:
        raise Refusal(f"'{event}' is about a booking, and {name} has none that is not over")
    job = outside_event_job(business.id, contact, now, name=event, data=values, by="script", booking=booking)
    database.write(lambda db: jobs.add(db, [job]))
