"""Who may arrange meetings, who may be asked to them, and whom a text names."""

from dataclasses import dataclass, field

from phonenumbers import Leniency, PhoneNumberMatcher

from bot.business import phones
from bot.business.addresses import SLACK
from bot.business.settings import Business
from bot.engine import consent
from bot.engine.actions import Outcome, action, on_opt_out
from bot.engine.answering import MENTION
from bot.engine.turn import FlowError, Turn
from nlu import fold
from nlu.meetings import quoted_title
from nlu.places import Place, without
from storage import contacts, meetings, preferences
from storage.contacts import Contact

Directory = dict[str, list[str]]  # The addresses that each whole or first name could mean.


def is_teammate(business: Business, contact: Contact) -> bool:
    """Anyone can text the number, so only those in Slack or in `business.yaml` see calendars and send invitations."""
    return contact.channel == SLACK or contact.address in business.people_by_address


def may_be_invited(turn: Turn, contact: Contact) -> bool:
    """A phone is texted only once its owner has agreed, from that phone."""
    has_agreed = contact.channel == SLACK or preferences.of(turn.db, contact.id).is_guest
    return has_agreed and not contact.opted_out


@dataclass
class Named:
    addresses: dict[Place, str] = field(default_factory=dict)
    unknown: list[Place] = field(default_factory=list)


def named_in(turn: Turn, text: str, known: Directory) -> Named:
    """Gives Slack's own mentions, phone numbers, and any other @name that fits one person."""
    named, handles = Named(), list(MENTION.finditer(text))
    for address in turn.mentions:
        contact = contacts.find(turn.db, turn.business.id, address)
        name = _letters(contact.name or "" if contact else "")
        # They come in order, but a bot or a typed @name may stand between them.
        if handle := next((each for each in handles if _letters(each[0]) == name), next(iter(handles), None)):
            named.addresses[Place(*handle.span())] = address
            handles.remove(handle)
    text = without(text, [*named.addresses, *filter(None, [quoted_title(text)])])
    for number in PhoneNumberMatcher(text, turn.business.country, Leniency.POSSIBLE):
        if sum(map(str.isdigit, number.raw_string)) > 8:  # Fewer may be a date.
            address = phones.from_person(number.raw_string, turn.business.country)
            named.addresses[Place(number.start, number.end)] = address
    for handle in MENTION.finditer(text):
        if len(fitting := known.get(fold(handle[0]), [])) == 1:
            named.addresses[Place(*handle.span())] = fitting[0]
        else:
            named.unknown.append(Place(*handle.span()))
    return named


def _letters(name: str) -> str:
    return fold(name).replace(" ", "")


def directory(turn: Turn) -> Directory:
    """The name that a guest gave is not in it, since anyone can give any."""
    names = meetings.names_in_slack(turn.db, turn.business.id)
    business = turn.business
    names = {address: name for address, name in names.items() if address not in business.people_by_address}
    names |= {business.addresses_of(person)[0]: person for person in business.people}
    found: Directory = {}
    for address, name in names.items():
        whole = fold(name)
        for spelling in {whole, whole.partition(" ")[0]}:
            found.setdefault(spelling, []).append(address)
    return found


@action("teammate", "guest", "stranger")
def recognise(turn: Turn) -> Outcome:
    """Whether this is someone who may arrange meetings, someone who may be invited to them, or neither."""
    if is_teammate(turn.business, turn.contact):
        return Outcome("teammate")
    return Outcome("guest" if may_be_invited(turn, turn.contact) else "stranger")


@action("recorded", binding=True)
def record_guest_consent(turn: Turn) -> Outcome:
    """Record that they agreed to texts about meetings, in the words of the question that they have just answered."""
    run = turn.acting
    if not (run and run.shown and turn.meaning.answer == "yes"):
        raise FlowError("record_guest_consent must follow the client's yes to a question")
    _set_guest(turn, True)
    consent.note(turn, scope="meetings", granted=True, source="text", wording=run.shown)
    return Outcome("recorded")


def _set_guest(turn: Turn, is_guest: bool) -> None:
    own = preferences.of(turn.db, turn.contact.id)
    if own.is_guest != is_guest:
        own.is_guest = is_guest
        preferences.save(turn.db, own)


@on_opt_out
def _end_guest_consent(turn: Turn) -> None:
    if "team" in turn.business.extras:
        _set_guest(turn, False)
