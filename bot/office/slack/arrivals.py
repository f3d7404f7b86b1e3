"""Making turns of messages and button presses, in the order in which they came."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import UTC, datetime
from typing import Any

from bot.business import addresses
from bot.business.addresses import SLACK
from bot.channels import slack_markup, slack_payloads
from bot.channels.slack_payloads import Changed, Said
from bot.engine.conversation import Conversation
from bot.engine.desk import Desk
from bot.engine.texts import Text
from bot.messaging.card_numbers import without_cards
from bot.messaging.thread import CALL, Thread
from bot.office.office import Office
from bot.office.slack.people import is_known, name_of, note_person
from storage import contacts, jobs
from storage.jobs import Job, Ticket

LOOK_UP = "look_up_in_slack"

_MOST_MENTIONS = 50


def hears_slack(office: Office, desk: Desk) -> bool:
    """A business may have only a bot token, to alert its staff."""

    def has(name: str) -> bool:
        return bool(office.environment.get(name, desk.business.id))

    return has("SLACK_BOT_TOKEN") and (has("SLACK_SIGNING_SECRET") or has("SLACK_APP_TOKEN"))


def desk_for(team: object, trusted: Sequence[Desk]) -> Desk | None:
    """Among the businesses whose app this is: the one that names the team, or else the only one that names none."""
    named = [desk for desk in trusted if desk.business.slack_team and desk.business.slack_team == team]
    found = named or [desk for desk in trusted if desk.business.slack_team is None]
    return found[0] if len(found) == 1 else None


def take(office: Office, desk: Desk, payload: dict[str, Any], arrived: datetime) -> list[Ticket]:
    """Commit it, with no call to Slack. The caller acknowledges it, and then starts the jobs."""
    match slack_payloads.read(payload):
        case Said() as said:
            # If it is held up, Slack gets no acknowledgement and sends it again.
            return office.commit_turn_at(desk, addresses.on(SLACK, said.member), _Arrival(said), arrived, patient=False)
        case Changed(member, person):
            with office.database.read() as db:
                contact = contacts.find(db, desk.business.id, addresses.on(SLACK, member))
            if contact:
                note_person(office, desk, contact.address, person)
    return []


def take_at_once(office: Office, desk: Desk, said: Said, arrived: datetime) -> None:
    """For a job, which can itself wait for Slack to say who the member is."""
    address = addresses.on(SLACK, said.member)
    office.turn_at(desk, address, _Arrival(said), arrived)
    with office.database.read() as db:
        contact = contacts.find(db, desk.business.id, address)
    if contact:
        take_those_in_line(office, desk, contact.id)


def as_text(said: Said, names: Mapping[str, str], mentions: Sequence[str] = ()) -> Text:
    return Text(
        id=said.id,
        body=slack_markup.as_typed(said.text, names),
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

    def is_new(self, thread: Thread) -> bool:
        self._line = jobs.lock_for(thread.db, thread.contact.id, CALL + LOOK_UP)
        in_line = any(job.payload["said"]["id"] == self.said.id for job in self._line)
        return not in_line and as_text(self.said, {}).is_new(thread)

    def happen(self, conversation: Conversation) -> None:
        said = self.said
        if self._line or slack_markup.MENTION.search(said.text) or not is_known(conversation.contact, conversation.now):
            place = max((job.payload["place"] for job in self._line), default=0) + 1
            kept = replace(said, text=without_cards(said.text).replace("\0", ""))
            conversation.thread.start_call(
                LOOK_UP, said=asdict(kept), arrived=conversation.now.timestamp(), place=place
            )
        else:
            as_text(said, {}).happen(conversation)

    def recover(self, conversation: Conversation) -> None:
        as_text(self.said, {}).recover(conversation)


@dataclass(frozen=True)
class _InLine:
    job: Job
    text: Text

    def is_new(self, thread: Thread) -> bool:
        return jobs.remove(thread.db, self.job.id)

    def happen(self, conversation: Conversation) -> None:
        self.text.happen(conversation)

    def recover(self, conversation: Conversation) -> None:
        self.text.recover(conversation)


def take_those_in_line(office: Office, desk: Desk, contact: str) -> None:
    """Whichever job runs first takes them all, so that they keep their order."""
    line = office.database.write(lambda db: jobs.lock_for(db, contact, CALL + LOOK_UP))
    for each in sorted(line, key=lambda each: each.payload["place"]):
        said = Said(**each.payload["said"])
        mentioned = list(dict.fromkeys(slack_markup.MENTION.findall(said.text)))[:_MOST_MENTIONS]
        names = {member: name_of(office, desk, member) for member in dict.fromkeys([said.member, *mentioned])}
        people = {member: name for member, name in names.items() if name is not None}
        text = as_text(said, people, [member for member in mentioned if member in people])
        arrived = datetime.fromtimestamp(each.payload["arrived"], UTC)
        office.turn_at(desk, addresses.on(SLACK, said.member), _InLine(each, text), arrived)
