"""Making turns of messages and button presses, in the order in which they came."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import UTC, datetime
from typing import Any

from bot.business import addresses
from bot.business.addresses import SLACK
from bot.channels.slack import markup, payloads
from bot.channels.slack.payloads import Changed, Said
from bot.channels.slack.people import is_known, name_of, note_person
from bot.engine.tenant import Tenant
from bot.engine.texts import Text
from bot.engine.turn import Turn
from bot.messaging.card_numbers import without_cards
from bot.messaging.transaction import ContactTransaction
from bot.runtime.runtime import Runtime
from storage import contacts, jobs
from storage.jobs import Job

LOOK_UP = "call look_up_in_slack"

_MOST_MENTIONS = 50


def hears_slack(runtime: Runtime, tenant: Tenant) -> bool:
    """A bot token is not enough, since a business may have one only to alert its staff."""

    def has(name: str) -> bool:
        return bool(runtime.environment.get(name, tenant.business.id))

    return has("SLACK_BOT_TOKEN") and (has("SLACK_SIGNING_SECRET") or has("SLACK_APP_TOKEN"))


def tenant_for(team: object, trusted: Sequence[Tenant]) -> Tenant | None:
    """Of the businesses that share the app, gives the one that names the team, or else the only one that names none."""
    named = [tenant for tenant in trusted if tenant.business.slack_team and tenant.business.slack_team == team]
    found = named or [tenant for tenant in trusted if tenant.business.slack_team is None]
    return found[0] if len(found) == 1 else None


def take(runtime: Runtime, tenant: Tenant, payload: dict[str, Any], arrived: datetime) -> None:
    """Commit it, with no call to Slack, so that the caller can acknowledge it at once."""
    match payloads.read(payload):
        case Said() as said:
            # If it is held up, Slack gets no acknowledgement and sends it again.
            runtime.turn_at(tenant, addresses.on(SLACK, said.member), _Arrival(said), arrived, patient=False)
        case Changed(member, person):
            with runtime.database.read() as db:
                contact = contacts.find(db, tenant.business.id, addresses.on(SLACK, member))
            if contact:
                note_person(runtime, tenant, contact.address, person)


def take_at_once(runtime: Runtime, tenant: Tenant, said: Said, arrived: datetime) -> None:
    """Takes the message now. It is for a job, which can itself wait for Slack to say who the member is."""
    address = addresses.on(SLACK, said.member)
    runtime.turn_at(tenant, address, _Arrival(said), arrived)
    with runtime.database.read() as db:
        contact = contacts.find(db, tenant.business.id, address)
    if contact:
        take_those_in_line(runtime, tenant, contact.id)


def as_text(said: Said, names: Mapping[str, str], mentions: Sequence[str] = ()) -> Text:
    return Text(
        id=said.id,
        body=markup.as_typed(said.text, names),
        photos=() if said.recording else tuple(said.files),
        files=tuple(said.files) if said.recording else (),
        attached=said.recording,
        channel=SLACK,
        mentions=tuple(addresses.on(SLACK, member) for member in mentions),
        button=said.button,
        was_missed=said.was_missed,
    )


@dataclass
class _Arrival:
    """A turn at once or, if Slack must first be asked who someone is, a place in the contact's line."""

    said: Said

    def is_new(self, transaction: ContactTransaction) -> bool:
        self._line = jobs.lock_for(transaction.db, transaction.contact.id, LOOK_UP)
        in_line = any(job.payload["said"]["id"] == self.said.id for job in self._line)
        return not in_line and as_text(self.said, {}).is_new(transaction)

    def happen(self, turn: Turn) -> None:
        said = self.said
        if self._line or markup.MENTION.search(said.text) or not is_known(turn.contact, turn.now):
            place = max((job.payload["place"] for job in self._line), default=0) + 1
            kept = replace(said, text=without_cards(said.text).replace("\0", ""))
            turn.transaction.start_job(LOOK_UP, said=asdict(kept), arrived=turn.now.timestamp(), place=place)
        else:
            as_text(said, {}).happen(turn)

    def recover(self, turn: Turn) -> None:
        as_text(self.said, {}).recover(turn)


@dataclass(frozen=True)
class _InLine:
    job: Job
    text: Text

    def is_new(self, transaction: ContactTransaction) -> bool:
        return jobs.remove(transaction.db, self.job.id)

    def happen(self, turn: Turn) -> None:
        self.text.happen(turn)

    def recover(self, turn: Turn) -> None:
        self.text.recover(turn)


def take_those_in_line(runtime: Runtime, tenant: Tenant, contact: str) -> None:
    """Whichever job runs first takes them all, so that they keep their order."""
    line = runtime.database.write(lambda db: jobs.lock_for(db, contact, LOOK_UP))
    for each in sorted(line, key=lambda each: each.payload["place"]):
        said = Said(**each.payload["said"])
        mentioned = list(dict.fromkeys(markup.MENTION.findall(said.text)))[:_MOST_MENTIONS]
        names = {member: name_of(runtime, tenant, member) for member in dict.fromkeys([said.member, *mentioned])}
        people = {member: name for member, name in names.items() if name is not None}
        text = as_text(said, people, [member for member in mentioned if member in people])
        arrived = datetime.fromtimestamp(each.payload["arrived"], UTC)
        runtime.turn_at(tenant, addresses.on(SLACK, said.member), _InLine(each, text), arrived)
