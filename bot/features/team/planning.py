"""The action that turns a request for a meeting into a plan."""

from dataclasses import replace

from bot.business.team import LONGEST_MEETING
from bot.engine.actions import Outcome, action
from bot.engine.turn import Turn
from bot.features.team import availability, people, requests
from bot.features.team.values import Participant, Plan
from bot.messaging.transaction import name_of
from nlu import When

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
def read_meeting_request(turn: Turn, plan: Plan | None = None) -> Outcome:
    """Read who, how long, when and what about, as changes to `plan` if there is one. `names` are those at fault."""
    business = turn.business
    if plan and turn.is_click:
        return Outcome("unchanged")
    request = requests.read(turn)
    if not (plan or request.names_anyone or turn.meaning.intent == "find_time"):
        return Outcome("not_a_meeting")
    if not people.is_teammate(business, turn.contact):
        return Outcome("not_allowed")
    if request.refusal:
        return request.refusal
    me = Participant(turn.contact.id, name_of(business, turn.contact))
    before = plan or Plan(participants=(me,), length=business.team.length)
    only_picks = plan and not turn.meaning.when  # At a list, "1 and 3" are not times of day.
    plan = _revised(before, request, When() if only_picks else request.said.when)
    if plan.wishes.problem:
        return Outcome("no_such_time")
    if not plan.invited:
        return Outcome("nobody", plan=plan)
    if plan.length > LONGEST_MEETING or not (plan.quorum or 0) <= len(plan.participants) <= MOST_PEOPLE:
        return Outcome("too_much")
    return Outcome("unchanged" if plan == before else "ready", plan=plan)


def _revised(plan: Plan, request: requests.Request, when: When) -> Plan:
    organiser, *others = plan.participants
    said, named = request.said, request.wanted
    everyone = {each.contact: each for each in others}
    everyone |= {each.contact: each for each in named.values() if each.contact not in everyone}
    for each in request.unwanted:
        everyone.pop(each.contact, None)
    quorum = max(said.quorum, availability.FEWEST) if said.quorum else plan.quorum
    if quorum and request.unwanted:
        quorum = max(availability.FEWEST, min(quorum, 1 + len(everyone)))
    optional, required = (
        {named[at].contact for at in marked & named.keys()} for marked in (said.optional, said.required)
    )

    def must_come(each: Participant) -> bool:
        if each.contact in optional | required:
            return each.contact in required
        # Naming a count, or who is required, leaves the rest optional.
        is_new = each not in others
        return each.required and not (said.quorum or (is_new and (required or quorum)))

    revised = replace(
        plan,
        participants=(organiser, *(replace(each, required=must_come(each)) for each in everyone.values())),
        length=said.length or plan.length,
        title=said.title or plan.title,
        quorum=quorum,
        wishes=_combined(plan.wishes, when),
    )
    return plan if revised == plan else replace(revised, passed=())


def _combined(old: When, new: When) -> When:
    """A new day keeps the time of day that was asked for, and a new time keeps the days."""
    clock = new if new.windows else old
    return When(
        dates=new.dates or old.dates,
        windows=clock.windows,
        times=clock.times,
        excluded_dates=tuple(sorted({*old.excluded_dates, *new.excluded_dates} - set(new.dates))),
        problem=new.problem,
    )
