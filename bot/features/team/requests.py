"""A teammate's text about a meeting, with the people that it names looked up."""

from dataclasses import dataclass

from bot.business.addresses import SLACK
from bot.engine import answering
from bot.engine.actions import Outcome
from bot.engine.turn import Turn
from bot.features.team import people
from bot.features.team.values import Participant
from bot.messaging.transaction import name_of
from nlu import fold
from nlu.meetings import MeetingRequest, read_request
from nlu.places import Place
from storage import contacts


@dataclass(frozen=True, kw_only=True)
class Request:
    said: MeetingRequest
    names_anyone: bool
    wanted: dict[Place, Participant]  # Never the sender.
    unwanted: tuple[Participant, ...]
    refusal: Outcome | None  # "unknown", "muted" or "not_joined", with the `names` at fault.


def read(turn: Turn) -> Request:
    business, text = turn.business, turn.text or ""
    named, said = _with_bare_names(turn, text)
    wanted: dict[Place, Participant] = {}
    unwanted: list[Participant] = []
    faults: dict[str, list[Place]] = {"unknown": named.unknown, "muted": [], "not_joined": []}
    for place, address in sorted(named.addresses.items()):
        contact = contacts.find(turn.db, business.id, address)
        if contact and contact.id == turn.contact.id:
            continue
        if place in said.left_out:
            unwanted += [Participant(contact.id, name_of(business, contact))] if contact else []
        elif contact and people.may_be_invited(turn, contact):
            wanted[place] = Participant(contact.id, name_of(business, contact))
        else:
            faults["muted" if contact and contact.channel == SLACK else "not_joined"].append(place)
    refusals = (
        Outcome(fault, names=[text[slice(*place)].lstrip("@") for place in places])
        for fault, places in faults.items()
        if places
    )
    return Request(
        said=said,
        names_anyone=bool(named.addresses or named.unknown),
        wanted=wanted,
        unwanted=tuple(unwanted),
        refusal=next(refusals, None),
    )


def _with_bare_names(turn: Turn, text: str) -> tuple[people.Named, MeetingRequest]:
    """The text is read twice: to find the words that may be names without an @, and then with those hidden too."""
    known, context = people.directory(turn), answering.context_for(turn, None)
    named = people.named_in(turn, text, known)

    def request() -> MeetingRequest:
        return read_request(turn.tenant.understander, text, [*named.addresses, *named.unknown], context)

    first = request()
    # Asked who should come, people give names with no "with" before them.
    for word in first.company or ([] if named.addresses else first.words):
        if len(fitting := known.get(fold(text[slice(*word)]), [])) == 1:
            named.addresses[word] = fitting[0]
        elif fitting:
            named.unknown.append(word)
    return named, request()
