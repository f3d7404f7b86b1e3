"""Read a request against what the client has been asked and what they have booked."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta
from functools import cached_property

from nlu.catalogue import NAME, PART_OF_NAME
from nlu.chart import Chart
from nlu.meaning import ANY_TIME, LONGEST_GAP, Context, Match, Meaning, Option, When
from nlu.wishes import as_a_correction, at, filled_from, fitting

_HALF_A_WEEK = 3  # In days.
_OFFERING = ("yes_no", "choice", "time")  # The kinds of question that can offer a booking.


class Situation:
    def __init__(self, context: Context) -> None:
        self._context = context
        # The booking that the open question is about, if it is about just one.
        self.asked_about = context.options[0] if len(context.options) == 1 and context.options[0].is_booked else None
        self.is_asked = context.expect not in (None, "name") or context.is_arranging
        self.is_cancelling = context.confirming == "cancel"
        self.is_reminded = context.expect == "yes_no" and self.asked_about is not None and not self.is_cancelling
        is_about_a_booking = self.is_cancelling or any(each.is_booked for each in context.options)
        # Whether the open question is about something that the client does not have yet.
        self.is_arranging = context.is_arranging or (context.expect in _OFFERING and not is_about_a_booking)

    @cached_property
    def bookings(self) -> tuple[Option, ...]:
        return self._context.bookings() if self._context.bookings else ()

    @property
    def has_no_booking_today(self) -> bool:
        """False if their bookings are not known."""
        return self._context.bookings is not None and not self.fitting(When(dates=(self._context.now.date(),)))

    @property
    def name(self) -> str | None:
        """One of `acts.SITUATIONS`, or None if too little is known."""
        if self.is_cancelling:
            return "cancelling"
        if self.is_reminded:
            return "reminded"
        if self.is_arranging:
            return "offered" if self._context.expect == "yes_no" else "listed"
        return None if self._context.bookings is None else "booked" if self.bookings else "new"

    def fitting(self, when: When, services: Sequence[Match] = ()) -> list[Option]:
        return fitting(self.bookings, when, services)

    def is_new_time(self, when: When) -> bool:
        return bool(when and (when.shift or not self.fitting(when)))

    def each_picked(self, meaning: Meaning) -> Meaning:
        """At a list of things to book, "1 and 2" and "both" are a request for each."""
        options = self._context.options
        picked = options if meaning.everything else [options[number - 1] for number in meaning.picks]
        are_bookable = all(each.service and (each.start or not each.variant) for each in picked)
        if not (picked and are_bookable and self.is_arranging) or self.is_cancelling:
            return replace(meaning, everything=len(picked) == len(options))
        first, *others = (
            Meaning(
                language=meaning.language,
                services=(Match(str(each.service), NAME),),
                when=at(each.start) if each.start else ANY_TIME,
                staff=each.staff,
            )
            for each in picked
        )
        return replace(first, corrects=True, confidence=1, reasons=meaning.reasons, also=tuple(others))

    def implies_a_move(self, wish: Meaning, chart: Chart) -> bool:
        """True of "anything later on Saturday?" and "could we do Friday instead?" from someone who is booked."""
        if chart.has("addition") or wish.also:
            return False
        if self.asked_about and (self.is_cancelling or self.is_reminded):
            is_for_it = not wish.services or self.asked_about.service in {match.id for match in wish.services}
            return is_for_it and self.is_new_time(wish.when)
        if self.is_arranging:
            return False
        if chart.has("instead") and wish.has_details:
            return bool(self.bookings)
        return bool(wish.when.shift and self.fitting(When(dates=wish.when.dates), wish.services))

    def as_a_move(self, move: Meaning, *, is_outright: bool) -> Meaning:
        """Sort the times that it names into the one that the client has and the one that they want."""
        when, old = move.when, move.moved_from
        if old and (self.bookings or not is_outright) and not self.fitting(old):
            is_wanted = not is_outright or not (when.dates or when.shift)
            when, old = (filled_from(when, old), ANY_TIME) if is_wanted else (when, old)
        if not old:
            when, booked_days = self._without_the_booked_day(when)
            old = When(dates=booked_days) if booked_days else old
        when = self._near_the_booking(when, old)
        return replace(move, intent="reschedule", asks_for_action=True, when=when, moved_from=old)

    def _without_the_booked_day(self, when: When) -> tuple[When, tuple[date, ...]]:
        """The time that is wanted, and any days in `when` that are those of the booking to be moved."""
        booked = {each.start.date() for each in self.bookings if each.start}
        if len(when.dates) == 2 and when.dates[0] in booked and when.dates[1] not in booked:
            own = dict(when.own_windows).get(when.dates[1], ())
            is_its_time = self.fitting(replace(when, dates=when.dates[:1]))
            windows = own if when.own_windows or is_its_time else when.windows
            times = tuple(each for each in when.times if any(window.first == each for window in windows))
            return When(dates=when.dates[1:], windows=windows, times=times, by_weekday=when.by_weekday), when.dates[:1]
        if when.shift and when.dates and self.fitting(When(dates=when.dates)):
            return when, when.dates
        return when, when.excluded_dates if booked.issuperset(when.excluded_dates) else ()

    def _near_the_booking(self, when: When, old: When) -> When:
        """To someone who is moving next Tuesday's booking, "Thursday" may be the one in that week too."""
        moved = self.fitting(old)
        if not when.by_weekday or len(when.dates) != 1 or len(moved) != 1 or moved[0].start is None:
            return when
        (day,), booked = when.dates, moved[0].start.date()
        nearest = day + timedelta(weeks=round((booked - day).days / 7))
        if nearest <= day:
            return when
        return replace(when, dates=(nearest,) if day == self._context.now.date() else (day, nearest))

    def after_the_offer(self, wish: Meaning) -> Meaning:
        """With Saturday on offer, "make it Monday" is the Monday after it, even if today is a Monday."""
        today, starts = self._context.now.date(), [each.start for each in self._context.options if each.start]
        if wish.when.dates != (today,) or not starts or (min(starts).date() - today).days <= _HALF_A_WEEK:
            return wish
        return replace(wish, when=replace(wish.when, dates=(today + timedelta(weeks=1),)))

    def as_an_addition(self, wish: Meaning, chart: Chart) -> Meaning:
        """Work out what "too" and "same time" refer to, in a request for something new."""
        if self.is_reminded and wish.excluded_services and not wish.when:  # "I can do the cut but not the blowout"
            dropped = tuple(Match(each, NAME) for each in wish.excluded_services)
            return replace(wish, intent="cancel", asks_for_action=True, services=dropped, excluded_services=())
        names_another = self.is_cancelling and wish.services and not wish.when and not chart.has("coming", "kept")
        if names_another and self.fitting(ANY_TIME, wish.services):
            return replace(wish, intent="cancel", asks_for_action=True)  # "Just the blowout"
        if self.is_arranging:
            return self._added_to_the_offer(wish, chart)
        if chart.has("same_time") and not wish.when.windows and len(had := self.fitting(ANY_TIME, wish.services)) == 1:
            assert had[0].start and had[0].service
            when = filled_from(wish.when, replace(at(had[0].start), dates=()))
            return replace(wish, when=when, services=wish.services or (Match(had[0].service, NAME),))
        return self._added_to_a_booking(replace(wish, is_extra=True)) if chart.has("addition") else wish

    def _added_to_the_offer(self, wish: Meaning, chart: Chart) -> Meaning:
        """In "1:30, and the nails too" the time is for what was on offer, and the nails follow it."""
        offered = {id_ for each in self._context.options if each.start for id_ in each.together or [each.service]}
        if not (offered and wish.services) or wish.services[0].score <= PART_OF_NAME or wish.services[0].id in offered:
            return wish
        first_named = min(each.start for each in chart.mentions_of("service"))
        if not _adds_a_service(chart, first_named):
            return wish
        has_own_time = any(span.start > first_named for span in chart.find("date", "clock", "part_of_day"))
        added = replace(wish, when=wish.when if has_own_time else ANY_TIME, also=(), answer=None, choice=None)
        picked = self._context.options[wish.choice - 1].start if wish.choice else None
        when = at(picked) if picked else ANY_TIME if has_own_time else wish.when
        offer = Meaning(language=wish.language, when=when, confidence=wish.confidence, reasons=wish.reasons)
        return as_a_correction(replace(offer, also=(added, *wish.also)), self._context)

    def _added_to_a_booking(self, wish: Meaning) -> Meaning:
        """In "can you add nails to Friday's bath?" only the nails are wanted, straight after the bath."""
        had = self.fitting(wish.when) if not wish.party and not wish.attendees else []
        if len(had) != 1 or had[0].finish is None or had[0].staff is None:
            return wish
        named = [each.services for each in (wish, *wish.also)] if wish.also else [(each,) for each in wish.services]
        new = [services for services in named if services and services[0].id != had[0].service]
        if len(new) != 1 or (len(named) == 1 and not wish.when.dates and wish.when):
            return wish
        return replace(wish, services=new[0], also=(), when=at(had[0].finish, LONGEST_GAP))

    def which_booking(self, request: Meaning, hints: Sequence[Meaning], kept: Sequence[Meaning]) -> Meaning:
        """Name the booking that a move or a cancellation is about, where only the rest of the text shows which."""
        is_move = request.intent == "reschedule"
        when = request.moved_from if is_move else request.when
        if request.everything or when.weekly or when.each_date:
            return request
        services = (Match(request.moved_from_service, NAME),) if request.moved_from_service else request.services
        described = self.fitting(when, services) or (self.fitting(when) if is_move else [])
        left = self._best_fitting(described, hints, kept)
        if len(left) != 1 or len(described) == 1 or not (left[0].start and left[0].service):
            return request
        if is_move:
            return replace(request, moved_from=at(left[0].start), moved_from_service=left[0].service)
        return replace(request, when=at(left[0].start), services=(Match(left[0].service, NAME),))

    def _best_fitting(self, bookings: list[Option], hints: Sequence[Meaning], kept: Sequence[Meaning]) -> list[Option]:
        staying = [booking for each in kept if each.has_details for booking in self.fitting(each.when, each.services)]
        left = [each for each in bookings if each not in staying] or bookings
        for hint in hints:
            for narrower in (self.fitting(ANY_TIME, hint.services), self.fitting(When(dates=hint.when.dates))):
                left = [each for each in left if each in narrower] or left
        return left


def _adds_a_service(chart: Chart, first_named: int) -> bool:
    is_joined = any(start < first_named for start in chart.starts("and")) and not chart.has("no", "correction")
    return (chart.has("addition") or is_joined) and not chart.has("instead")
