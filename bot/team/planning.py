"""Actions that turn a request into a plan, and a plan into times to propose."""

from dataclasses import replace

from bot.business.addresses import SLACK
from bot.business.team import LONGEST_MEETING
from bot.engine import answering
from bot.engine.actions import Outcome, action
from bot.engine.conversation import Conversation
from bot.messaging.thread import name_of
from bot.team import availability, people
from bot.team.values import Participant, Plan, Proposal
from nlu import When, fold
from nlu.meetings import MeetingRequest, Place, read_request
from storage import contacts

MOST_PEOPLE = 100


@action(
    "ready",
    "nobody",
    "unknown",
    "not_joined",
    "muted",
    "too_much",
    "no_such_time",
    "unchanged",
    "not_allowed",
    "not_a_meeting",
    provides={"plan": Plan, "names": list[str]},
)
def read_meeting_request(conversation: Conversation, plan: Plan | None = None) -> Outcome:
    """Read who, how long, when and what about, as changes to `plan` if there is one. `names` are those at fault."""
    business, text = conversation.business, conversation.text or ""
    if plan and conversation.is_click:
        return Outcome("unchanged")
    named, request = _read(conversation, text)
    if not (plan or named.addresses or named.unknown or conversation.meaning.intent == "find_time"):
        return Outcome("not_a_meeting")
    if not people.is_teammate(business, conversation.contact):
        return Outcome("not_allowed")
    if plan and not conversation.meaning.when:
        request = replace(request, when=When())  # At a list, "1 and 3" are not times of day.
    me = Participant(conversation.contact.id, name_of(business, conversation.contact))
    before = plan or Plan(participants=(me,), length=business.team.length)
    found = {place: contacts.find(conversation.db, business.id, address) for place, address in named.addresses.items()}
    others = {place: each for place, each in found.items() if not each or each.id != me.contact}
    invited = {place: each for place, each in others.items() if each and people.may_be_invited(conversation, each)}
    participants = {place: Participant(each.id, name_of(business, each)) for place, each in invited.items()}
    plan = _revised(before, request, participants)

    def refused(outcome: str, places: list[Place]) -> Outcome:
        return Outcome(outcome, names=[text[slice(*place)].lstrip("@") for place in places])

    left_out = {place: each for place, each in others.items() if place not in invited}
    if named.unknown:
        return refused("unknown", named.unknown)
    if muted := [place for place, each in left_out.items() if each and each.channel == SLACK]:
        return refused("muted", muted)
    if left_out:
        return refused("not_joined", list(left_out))
    if plan.wishes.problem:
        return Outcome("no_such_time")
    if not plan.invited:
        return Outcome("nobody", plan=plan)
    if plan.length > LONGEST_MEETING or not (plan.quorum or 0) <= len(plan.participants) <= MOST_PEOPLE:
        return Outcome("too_much")
    return Outcome("unchanged" if plan == before else "ready", plan=plan)


def _read(conversation: Conversation, text: str) -> tuple[people.Named, MeetingRequest]:
    known, context = people.directory(conversation), answering.context_for(conversation, None)
    named = people.named_in(conversation, text, known)

    def request() -> MeetingRequest:
        return read_request(conversation.desk.understander, text, [*named.addresses, *named.unknown], context)

    first = request()
    # Asked who should come, people give names with no "with" before them.
    for word in first.company or ([] if named.addresses else first.words):
        if len(fitting := known.get(fold(text[slice(*word)]), [])) == 1:
            named.addresses[word] = fitting[0]
        elif fitting:
            named.unknown.append(word)
    return named, request()


def _revised(plan: Plan, request: MeetingRequest, named: dict[Place, Participant]) -> Plan:
    organiser, *others = plan.participants
    everyone = {each.contact: each for each in others}
    everyone |= {each.contact: each for _, each in sorted(named.items()) if each.contact not in everyone}
    quorum = max(request.quorum, availability.FEWEST) if request.quorum else plan.quorum
    optional, required = (
        {named[at].contact for at in marked & named.keys()} for marked in (request.optional, request.required)
    )

    def must_come(each: Participant) -> bool:
        if each.contact in optional | required:
            return each.contact in required
        # Naming a count, or who is required, leaves the rest optional.
        is_new = each not in others
        return each.required and not (request.quorum or (is_new and (required or quorum)))

    revised = replace(
        plan,
        participants=(organiser, *(replace(each, required=must_come(each)) for each in everyone.values())),
        length=request.length or plan.length,
        title=request.title or plan.title,
        quorum=quorum,
        wishes=combined(plan.wishes, request.when),
    )
    return plan if revised == plan else replace(revised, passed=())


def combined(old: When, new: When) -> When:
    """ "Thursday" keeps the afternoon that was asked for, and "mornings" keeps the week."""
    clock = new if new.windows else old
    return When(
        dates=new.dates or old.dates,
        windows=clock.windows,
        times=clock.times,
        excluded_dates=tuple(sorted({*old.excluded_dates, *new.excluded_dates} - set(new.dates))),
        problem=new.problem,
    )


@action(
    "found",
    "none",
    provides={"proposals": list[Proposal], "awkward": bool, "unchecked": list[str], "unreadable": list[str]},
)
def propose_times(conversation: Conversation, plan: Plan) -> Outcome:
    """The three best times not yet offered. `awkward`: none is within everyone's working hours.

    `unchecked` have no calendar feed, and `unreadable` have one that could not be read.
    """
    findings = availability.find_times(conversation, plan)
    if not findings.proposals:
        return Outcome("none")
    return Outcome(
        "found",
        plan=replace(plan, passed=(*plan.passed, *(int(each.when.timestamp()) for each in findings.proposals))),
        proposals=findings.proposals,
        awkward=not findings.fit,
        unchecked=findings.unchecked,
        unreadable=findings.unreadable,
    )
