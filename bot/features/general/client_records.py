"""Records that flows keep with a client, such as one for each pet, car or child, and going through any list."""

from dataclasses import dataclass, field
from typing import Any

from bot.engine.action_context import ActionContext
from bot.engine.actions import Outcome, action
from bot.engine.run import Value, pack, stored_as, unpack
from bot.engine.turn import FlowError
from bot.messaging.ledger_events import ledger_event
from nlu import fold
from storage.contacts import Contact
from storage.json_text import encode

SAVED = ledger_event("record.saved", "A flow saved one of the client's records of that `kind`.")
REMOVED = ledger_event("record.removed", "A flow removed one of the client's records of that `kind`.")

_LONGEST_NAME = 80
_MOST_CHARACTERS = 20_000  # For all of one client's records, which are read in each of their turns.


@stored_as("Record")
@dataclass(frozen=True)
class Record:
    kind: str
    name: str
    fields: dict[str, Value] = field(default_factory=dict)

    def __str__(self) -> str:
        return self.name


def records_of(contact: Contact) -> list[Record]:
    """In the order in which they were first saved."""
    return [
        Record(kind, name, {key: unpack(value) for key, value in fields.items()})
        for kind, name, fields in contact.profile.get("records", ())
    ]


def _stored(records: list[Record]) -> list[tuple[str, str, dict[str, Any]]]:
    return [(each.kind, each.name, {key: pack(value) for key, value in each.fields.items()}) for each in records]


def _is_named(record: Record, kind: str, name: object) -> bool:
    return record.kind == kind and (fold(record.name) or record.name) == (fold(str(name)) or str(name))


@action("saved", "too_long", provides={"record": Record}, only={"record": ["saved"]})
def save_record(turn: ActionContext, kind: str, name: Any, fields: str = "") -> Outcome:
    """Keep a `record` with the client, or add to the one of that `kind` and `name`. `fields` names what to keep."""
    assert turn.acting
    name, records = " ".join(str(name).split()), records_of(turn.contact)
    values = {each: turn.evaluate(turn.acting, each) for each in fields.replace(",", " ").split()}
    given = {key: value for key, value in values.items() if value is not None}
    at = next((at for at, each in enumerate(records) if _is_named(each, kind, name)), len(records))
    earlier = records[at] if records[at:] else Record(kind, name)
    records[at : at + 1] = [record := Record(kind, earlier.name, earlier.fields | given)]
    if len(name) > _LONGEST_NAME or len(encode(stored := _stored(records))) > _MOST_CHARACTERS:
        return Outcome("too_long")
    turn.contact.profile["records"] = stored
    turn.note_personal(record.name)
    turn.record(SAVED, kind=kind, personal={"name": record.name, "fields": stored[at][2]})
    return Outcome("saved", record=record)


@action(
    "one",
    "several",
    "none",
    provides={"record": Record, "records": list[Record]},
    only={"record": ["one"]},
)
def find_records(turn: ActionContext, kind: str, name: Any = None) -> Outcome:
    """The client's `records` of that `kind`: all of them, or the one with that `name`."""
    found = [each for each in records_of(turn.contact) if _is_named(each, kind, name or each.name)]
    if len(found) == 1:
        return Outcome("one", record=found[0], records=found)
    return Outcome("several" if found else "none", record=None, records=found)


@action("removed", "none")
def remove_record(turn: ActionContext, kind: str, name: Any) -> Outcome:
    """Forget the client's record of that `kind` and `name`."""
    records = records_of(turn.contact)
    if (kept := [each for each in records if not _is_named(each, kind, name)]) == records:
        return Outcome("none")
    turn.contact.profile["records"] = _stored(kept)
    turn.record(REMOVED, kind=kind, personal={"name": str(name)})
    return Outcome("removed")


@action("taken", "empty", provides={"item": Any, "items_left": list[Any]}, only={"item": ["taken"]})
def take_next_item(turn: ActionContext, items_left: Any) -> Outcome:
    """Take the first `item` off the list `items_left`. Set that once, and come back to this step for each item."""
    if not isinstance(items_left, list | tuple):
        raise FlowError("'items_left' is not a list")
    if not items_left:
        return Outcome("empty", item=None, items_left=[])
    return Outcome("taken", item=items_left[0], items_left=list(items_left[1:]))
