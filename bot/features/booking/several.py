"""Several things asked for at once: which of them a correction is about, and a time for each."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import timedelta
from itertools import chain

from bot.business.settings import Business
from bot.engine.turn import Turn
from bot.features.booking.appointments import busy_until
from bot.features.booking.request import Request
from bot.features.booking.search import Search
from bot.features.booking.values import Occasion, Slot, joined
from nlu import LONGEST_GAP, Meaning, When

# Two services whose staff never work together would otherwise be tried at every start in the booking window.
_MOST_STARTS_TRIED = 150

Arranged = list[tuple[Occasion, Request]]


def follows(first: Occasion, second: Occasion) -> bool:
    """Whether they are two appointments of one visit, in that order."""
    are_appointments = first.class_id is None and second.class_id is None
    return are_appointments and timedelta() <= second.when - first.finish <= LONGEST_GAP


def part_corrected(request: Request, meaning: Meaning) -> int | None:
    """Which of the others "make the spin Monday" is about. None if the text is about the first, or about them all."""
    if not request.others or meaning.also:
        return None
    if not meaning.services:
        mends_its_date = meaning.when and request.parts[request.asked_about].when.problem
        return (request.asked_about or None) if meaning.variant or mends_its_date else None
    named = (index for index, part in enumerate(request.parts) if index and meaning.services[0].id in part.services)
    return next(named, None) if _changes_a_detail(meaning) or request.asked_about else None


def rearranged(request: Request, meaning: Meaning) -> Request | None:
    """The request after "no nails", "just the bath" or "nails first". None if its parts stay as they are."""
    if ordered := _reordered(request, meaning):
        return _led_by_the_first(request, ordered)
    named = {match.id: match.score for match in meaning.services[:1]}
    is_wanted = [part.services.keys().isdisjoint(meaning.excluded_services) for part in request.parts]
    if named and not meaning.excluded_services and not meaning.also and not _changes_a_detail(meaning):
        is_wanted, named = [not part.services.keys().isdisjoint(named) for part in request.parts], {}
    if all(is_wanted) or not any(is_wanted) or request.asked_about:
        return None
    parts = [
        part if wanted else replace(part, services=named, variant=None)
        for part, wanted in zip(request.parts, is_wanted, strict=True)
        if wanted or named
    ]
    return _led_by_the_first(request, parts)


def _reordered(request: Request, meaning: Meaning) -> list[Request]:
    """The same parts in the order that the text names them, if that is all that it does."""
    named = [each.services[0].id for each in (meaning, *meaning.also) if each.services and not _changes_a_detail(each)]
    by_service = {next(iter(part.services), ""): part for part in request.parts}
    if len(named) != len(request.parts) or set(named) != by_service.keys():
        return []
    is_a_visit = not any(part.when for part in request.others)
    return [replace(by_service[id], when=When()) if is_a_visit else by_service[id] for id in named]


def _led_by_the_first(request: Request, parts: Sequence[Request]) -> Request:
    """Whichever part is now first takes over the time of the visit."""
    first, *others = (replace(part, others=(), moving=None) for part in parts)
    first = replace(first, when=first.when or request.when, moving=request.moving, address=request.address)
    return replace(first, others=tuple(others), more_requests=False)


def _changes_a_detail(meaning: Meaning) -> bool:
    return bool(meaning.when or meaning.staff or meaning.variant or meaning.party or meaning.attendees)


def with_others(request: Request, meaning: Meaning, added: Sequence[Request]) -> Request:
    """The request with the others that it has once the text is read. Naming another service starts it again."""
    starts_again = meaning.services and (meaning.also or meaning.services[0].id not in request.services)
    others = (*(() if starts_again else request.others), *added)
    return replace(request, others=others, more_requests=bool(others), asked_about=0)


def named_as_a_visit(business: Business, request: Request, slots: list[Slot]) -> list[Slot]:
    """Each time in a list stands for all that was asked for, so it is named for all of it."""
    services = [next(iter(part.services)) for part in request.parts[1:]]
    titles = [business.services[id].name for id in services if id in business.services]
    return [
        replace(slot, title=joined(business, [slot.title, *titles]), together=(slot.service, *services))
        if services
        else slot
        for slot in slots
    ]


def sharing_with_the_first(business: Business, request: Request, index: int) -> Request:
    """A part that follows the first is for the same people, at the same address, unless it names its own."""
    part = request.parts[index]
    if index == 0:
        return part
    if not part.when and not part.attendees and not part.party:
        part = replace(part, attendees=request.attendees, party=request.party, variant=part.variant or request.variant)
    is_a_class = not any(business.services[id].staff for id in part.services if id in business.services)
    if is_a_class and not part.when:  # A class cannot begin when another ends, so it has the same days to choose from.
        part = replace(part, when=When(dates=request.when.dates))
    gives_it = any(part.staff in business.services[id].staff for id in part.services if id in business.services)
    return replace(part, address=part.address or request.address, staff=part.staff if is_a_class or gives_it else None)


def search_for(turn: Turn, request: Request) -> Search:
    """A search for the first part, which offers only the times that leave room for those that follow it."""
    if not request.parts[1:]:
        return Search(turn, request)
    tried: dict[str, bool] = {}

    def suits(slot: Slot) -> bool:
        if slot.key not in tried and len(tried) < _MOST_STARTS_TRIED:
            tried[slot.key] = arrange(turn, request, slot) is not None
        return tried.get(slot.key, False)

    return Search(turn, request, suits)


def has_times_for_the_others(turn: Turn, request: Request) -> bool:
    return all(next(_own_times(turn, part), None) for part in request.parts[1:])


def arrange(turn: Turn, request: Request, first: Occasion) -> Arranged | None:
    """A free time for each part, given the first's. None if one of them has none."""
    arranged: Arranged = [(first, request)]
    for part in request.parts[1:]:
        if not part.services.keys() <= turn.business.services.keys():  # The owner has since removed it.
            return None
        before = arranged[-1][0]
        is_next = not part.when and all(turn.business.services[id].staff for id in part.services)
        free = _following(turn, part, before) if is_next else _own_times(turn, part, arranged)
        slot = next((slot for slot in free if not _clashes(turn.business, slot, part, arranged)), None)
        if slot is None:
            return None
        arranged.append((slot, part))
    return arranged


def _following(turn: Turn, part: Request, before: Occasion) -> Iterator[Slot]:
    """The starts soon after `before` ends: with the same person if they can, and else with anyone."""
    for request in (
        replace(part, staff=part.staff or before.staff),
        replace(part, excluded_staff=(str(before.staff),)),
    ):
        search = Search(turn, request)
        yield from filter(
            search.has_room, search.slots(list(search.services), before.finish, before.finish + LONGEST_GAP)
        )


def _own_times(turn: Turn, part: Request, arranged: Sequence[tuple[Occasion, Request]] = ()) -> Iterator[Slot]:
    """Those that were asked for, then the same with other staff than the parts before it have, then the nearest."""
    taken = tuple(slot.staff for slot, _ in arranged if slot.staff and slot.class_id is None)
    search, with_others = Search(turn, part), Search(turn, replace(part, excluded_staff=taken))
    yield from filter(search.has_room, chain(search.asked_for(), with_others.asked_for() if taken else ()))
    yield from search.alternatives()


def _clashes(business: Business, slot: Slot, part: Request, arranged: Arranged) -> bool:
    """Two things can be at one time only with different staff, and only if that very time was asked for."""
    for other, _ in arranged:
        if slot.class_id is None and slot.staff == other.staff:
            clashes = slot.when < busy_until(business, other) and other.when < busy_until(business, slot)
        else:
            is_meant = part.names_exactly(slot.when) and not (slot.class_id and slot.class_id == other.class_id)
            clashes = slot.when < other.finish and other.when < slot.finish and not is_meant
        if clashes:
            return True
    return False
