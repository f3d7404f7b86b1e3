"""Actions that turn a client's words into a request, and a request into options."""

from dataclasses import replace
from datetime import date, datetime
from itertools import chain, islice

from bot.business.settings import Business
from bot.engine.action_context import ActionContext
from bot.engine.actions import Outcome, action
from bot.engine.turn import Turn
from bot.features.booking import several
from bot.features.booking.home_visits import coverage_of, remember_address
from bot.features.booking.request import SURE, Request
from bot.features.booking.search import PAGE, Search, candidates, is_already_booked
from bot.features.booking.values import Hold, Offering, Slot, Visit, offering
from nlu import Meaning, fold

_MOST_SERVICES_LISTED = 9


def remembered_attendees(turn: ActionContext) -> tuple[str, ...]:
    """Those whom this contact has booked for before, and names in this text."""
    text = f" {turn.plain_text} "
    known = turn.contact.profile.get("attendees", {})
    return tuple(name for name in known if f" {fold(name)} " in text or f" {fold(name)}s " in text)


def _days_in_question(request: Request, options: list[Slot], moving: Visit | None) -> tuple[date, ...]:
    """The days that a time with no day is about: those asked for and those offered instead, or the moved booking's."""
    asked = request.when.dates
    if not asked:
        return (moving.day,) if moving and not request.not_before else ()
    offered = {slot.day for slot in options}
    return asked if offered & set(asked) else tuple(sorted(offered.union(asked)))


@action("read", provides={"request": Request})
def read_request(
    turn: ActionContext,
    request: Request | None = None,
    proposed: Hold | None = None,
    options: list[Slot] | None = None,
    moving: Visit | None = None,
) -> Outcome:
    """Start a request from the client's text, or change the one under way."""
    meaning, request = turn.meaning, request or Request()
    request = replace(request, others=request.parts[1:])  # A flow that did not include the others has dropped them.
    if (index := several.part_corrected(request, meaning)) is not None:
        request = request.with_part(index, _corrected(turn, request.parts[index], meaning, []))
        meaning = Meaning(language=meaning.language)
    request = _as_offered(request, meaning, proposed, options or [], moving)
    shown = [proposed.when] if proposed else [slot.when for slot in options or ()]
    if request.others and (rearranged := several.rearranged(request, meaning)):
        request, meaning = rearranged, replace(meaning, services=(), excluded_services=(), also=())
    if request.others or meaning.also:
        added = [_corrected(turn, Request(), each, [], is_one_of_several=True) for each in meaning.also]
        request = several.with_others(request, meaning, added)
    request = _corrected(turn, request, meaning, shown, is_one_of_several=bool(request.others))
    return Outcome("read", request=request, proposed=None, options=None, choice=None, wanted=None)


def _as_offered(
    request: Request, meaning: Meaning, proposed: Hold | None, options: list[Slot], moving: Visit | None
) -> Request:
    """A text corrects what the client was just offered, which may not be what they had asked for."""
    if proposed and (proposed.service in request.services or not request.others):
        pinned = request.pinned_to(proposed.service, proposed.variant, proposed.when)
        # "Make it 7" is about the day proposed. "Mornings only", from someone who named no day, is not.
        any_day = meaning.when.windows and not meaning.when.times and not request.when.dates
        return replace(pinned, when=request.when) if any_day else pinned
    if meaning.when.windows and not request.several_dates:
        return replace(request, when=replace(request.when, dates=_days_in_question(request, options, moving)))
    return request


def _corrected(
    turn: ActionContext,
    request: Request,
    meaning: Meaning,
    shown: list[datetime],
    *,
    is_one_of_several: bool = False,
) -> Request:
    attendees = tuple(name[:1].upper() + name[1:] for name in meaning.attendees)
    if not attendees and not meaning.staff and not is_one_of_several:
        attendees = remembered_attendees(turn)
    request = request.corrected(
        meaning if attendees == meaning.attendees else replace(meaning, attendees=attendees), shown
    )
    if request.variant is None and attendees:
        request = replace(request, variant=turn.contact.profile.get("attendees", {}).get(attendees[0]))
    return request


@action("included", provides={"request": Request})
def include_other_requests(turn: ActionContext, request: Request) -> Outcome:
    """Have everything that the text asked for found, held and booked together. Without this, only the first is."""
    return Outcome("included", request=replace(request, more_requests=False))


@action("set", provides={"request": Request})
def use_choice(turn: ActionContext, request: Request, choice: Offering | Slot) -> Outcome:
    """Put the service, variant or time that the client picked into the request."""
    if isinstance(choice, Slot):
        variant = choice.variant or request.variant
        request = replace(request.pinned_to(choice.service, variant, choice.when), staff=choice.staff)
        request = replace(request, place=choice.place if choice.class_id else None, carried_over=False)
    else:
        request = request.corrected(replace(turn.meaning, services=(), variant=None), [])
        part = request.parts[request.asked_about]
        part = replace(part, services={choice.service: 1.0}, variant=choice.variant or part.variant)
        request = request.with_part(request.asked_about, part)
    return Outcome("set", request=request, choice=None, proposed=None)


@action(
    "ready",
    "unclear_date",
    "too_many",
    "needs_service",
    "needs_variant",
    "needs_address",
    provides={"request": Request, "offerings": list[Offering]},
    only={"offerings": ["needs_service", "needs_variant"]},
)
def check_request(turn: ActionContext, request: Request) -> Outcome:
    """Say what is still to be asked before times can be looked for."""
    for index in range(len(request.parts)):
        outcome = _check(turn, several.sharing_with_the_first(turn.business, request, index))
        request = request.with_part(index, outcome.values.get("request") or request.parts[index])
        if outcome.name != "ready":
            return Outcome(outcome.name, **outcome.values | {"request": replace(request, asked_about=index)})
    return Outcome("ready", request=request)


def _check(turn: ActionContext, request: Request) -> Outcome:
    business = turn.business
    if request.when.problem:
        return Outcome("unclear_date")
    if request.seats > business.largest_party:
        return Outcome("too_many")
    scores = candidates(business, request) or dict.fromkeys(business.services, 1.0)
    best = [id for id, score in scores.items() if score == max(scores.values())]
    if len(best) == 1:
        return _check_service(turn, replace(request, services={best[0]: scores[best[0]]}), best[0])
    if classes := _left_to_the_timetable(business, request, best):
        return Outcome("ready", request=replace(request, services={id: scores[id] for id in classes}))
    return Outcome("needs_service", offerings=[offering(business, id) for id in best[:_MOST_SERVICES_LISTED]])


def _left_to_the_timetable(business: Business, request: Request, best: list[str]) -> list[str]:
    """The timetable can settle which class is meant, but nothing settles which appointment. Empty if it cannot."""
    classes = [id for id in best if not business.services[id].staff and not business.services[id].variants]
    is_narrowed = request.services or request.when or request.staff or request.place
    return classes if is_narrowed and (classes == best or not request.services) else []


def _check_service(turn: ActionContext, request: Request, id: str) -> Outcome:
    business, service = turn.business, turn.business.services[id]
    if service.variants and request.variant not in service.variants:
        variants = [offering(business, id, variant) for variant in service.variants]
        return Outcome("needs_variant", request=request, offerings=variants)
    if service.postcodes:
        address = request.address or turn.contact.profile.get("address")
        if not address or coverage_of(address, service.postcodes) != "covered":
            return Outcome("needs_address", request=replace(request, address=None))
        if request.address:
            remember_address(turn, address)
        request = replace(request, address=address)
    return Outcome("ready", request=request)


@action(
    "several",
    "one",
    "full",
    "nothing_then",
    "closed",
    "past",
    "too_soon",
    "too_far",
    "none",
    provides={"options": list[Slot], "more": bool, "choice": Slot, "wanted": Slot, "request": Request},
    only={"choice": ["one"], "wanted": ["full"]},
)
def find_times(turn: Turn, request: Request) -> Outcome:
    """Look for what the request asks for. Where it cannot be had, `options` are the nearest times that can."""
    search = several.search_for(turn, replace(request, shown=()) if request.shown else request)
    if not several.has_times_for_the_others(turn, request):
        return _options("none", search, [])
    first, found = _look(search)
    if not first and request.carried_over:
        search = several.search_for(turn, search.request.loosened())
        first, found = _look(search)
    if len(found) == 1 and search.services[found[0].service] >= SURE:
        return _options("one", search, found, choice=found[0])
    if found:
        return _options("several", search, found)
    # The client's own booking may be what fills it, which holding the slot will tell them.
    if first and is_already_booked(turn, request, first):
        return _options("one", search, [first], choice=first)
    nearby = search.alternatives()
    if first and not request.parts[1:]:  # A place in line is for one service.
        return _options("full", search, nearby, wanted=first)
    return _options(search.obstacle() if nearby else "none", search, nearby)


def _look(search: Search) -> tuple[Slot | None, list[Slot]]:
    """The first slot that fits, even if it is full, and a page of those with room."""
    first = None
    # With several dates, the time is chosen on the first that has room, and the others follow it.
    for each in map(search.on, search.dates_wanted()) if search.request.several_dates else [search]:
        slots = each.asked_for()
        head = list(islice(slots, 1))
        first = first or next(iter(head), None)
        if found := each.page(chain(head, slots)):
            return first, found
    return first, []


def _options(outcome: str, search: Search, found: list[Slot], **values: Slot) -> Outcome:
    page = found[:PAGE]
    if len({slot.service for slot in page}) == 1:
        page.sort(key=lambda slot: slot.when)
    page = several.named_as_a_visit(search.business, search.request, page)
    request = replace(search.request, shown=(*search.request.shown, *(slot.key for slot in page)))
    return Outcome(outcome, options=page, more=len(found) > PAGE, request=request, **values)


@action("several", "no_more", provides={"options": list[Slot], "more": bool, "request": Request})
def find_more_times(turn: Turn, request: Request) -> Outcome:
    """The next options, after those already shown."""
    search = several.search_for(turn, request)
    found = _look(search)[1] or search.alternatives()
    return _options("several", search, found) if found else Outcome("no_more")
