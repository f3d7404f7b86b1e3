"""A week of made-up conversations, played through the real engine, so that the console has something to show."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, time, timedelta
from itertools import cycle
from random import Random
from typing import Any

from bot.channels.channel import Report, Undelivered
from bot.features.booking import arranging, staff_bookings
from bot.features.booking.attendance import has_attended
from bot.features.booking.request import Request
from bot.features.booking.values import Slot
from bot.features.clients import staff_threads
from bot.features.insights import counting
from bot.refusal import Refusal
from bot.rehearsal.lines.channels import slack
from bot.rehearsal.stage import Stage
from bot.runtime.sending.reports import take_report
from bot.web.demo.cast import Actor, colleague, script
from storage import diary

LENGTH = timedelta(days=7)

_HOURS = (8, 9, 11, 12, 13, 15, 16, 17, 19)
_ENDING = timedelta(minutes=30)  # Staff may answer so recent a text at any hour.
_LOOKING_AHEAD = timedelta(days=5)


class Week:
    """The stage's clock starts a week before `until`."""

    def __init__(self, stage: Stage, until: datetime) -> None:
        self.stage, self.until, self.business = stage, until, stage.tenant.business
        self.entries: list[dict[str, Any]] = []
        self._chance = Random(7)
        self._said: Counter[str] = Counter()
        self._staff = colleague(stage, "staff")
        self._actors = {actor.name: actor for actor in (self._clients() if self.business.services else self._team())}

    def _clients(self) -> list[Actor]:
        people = script()["people"]
        spoken = [language for language in self.business.languages if language in people] or ["en"]
        languages = {name: each if each in spoken else spoken[0] for each, names in people.items() for name in names}
        return [Actor(self.stage, self._chance, self._said, name, language) for name, language in languages.items()]

    def _team(self) -> list[Actor]:
        for name, zone in script()["teammates"].items():
            slack(self.stage, name, zone, None)
        return [Actor(self.stage, self._chance, self._said, name) for name in script()["teammates"]]

    def play(self) -> None:
        deck = [story for story, count in self._stories().items() for _ in range(count)]
        self._chance.shuffle(deck)
        stories = cycle(deck)
        first_day = self.business.local(self.stage.now).date()
        for day in range(LENGTH.days + 1):
            for hour in _HOURS if self.business.services else _HOURS[2::4]:
                moment = self.business.moment(first_day + timedelta(days=day), time(hour, self._chance.randrange(40)))
                if self.stage.now < moment < self.until - 4 * _ENDING:
                    self._go_to(moment)
                    next(stories)(self._someone())
                    self._keep_up()
        self._go_to(self.until - _ENDING)
        self._leave_work_for_the_inbox()
        self.stage.wait(max(self.until - self.stage.now, timedelta()))
        self.entries += self.stage.new_entries()
        counting.count_all(self.stage.runtime.database, self.stage.tenant)

    def _stories(self) -> dict[Callable[[Actor], None], int]:
        """Gives each story with how common it is."""
        if not self.business.services:
            return {self._meet: 6, self._need_a_person: 1}
        return {
            self._book_with_others: 12,
            self._say_hello: 5,
            self._ask_then_book: 3,
            self._drop_a_request: 4,
            self._cancel: 3,
            self._say_something_unclear: 3,
            self._take_offers: 2,
            self._need_a_person: 1,
        }

    def _someone(self) -> Actor:
        return self._chance.choice(list(self._actors.values()))

    def _go_to(self, moment: datetime) -> None:
        self.stage.wait(max(moment - self.stage.now, timedelta()))
        self._keep_up()
        self._mark_who_came()

    def _keep_up(self) -> None:
        """Most people answer what the bot has started: a reminder, an offer, a ballot."""
        self.stage.wait(timedelta(minutes=1))
        self.entries += (new := self.stage.new_entries())
        started = [entry for entry in new if entry["event"] == "message.sent" and entry["kind"] != "reply"]
        for name in dict.fromkeys(entry["contact"] for entry in started):
            if name in self._actors and self._chance.random() < 0.8:
                self._actors[name].go_along()

    def _mark_who_came(self) -> None:
        runtime, now = self.stage.runtime, self.stage.now
        with runtime.database.read() as db:
            begun = diary.booked_in(db, self.business.id, (now - timedelta(days=1), now))
        for booking, _ in sorted(begun, key=lambda each: (each.booking.start, each.contact.address)):
            if has_attended(booking) is None:
                came = self._chance.random() < 0.86
                staff_bookings.mark_attendance(runtime, self.stage.tenant, booking, attended=came, by=self._staff.name)

    def _slot(self, after: timedelta = timedelta(hours=1)) -> Slot | None:
        """Sooner times are more wanted, and so are small classes, which then fill."""
        now, found = self.stage.now, []
        span = now + self.business.lead_time + after, now + _LOOKING_AHEAD
        with self.stage.runtime.database.read() as db:
            for id in (id for id, service in self.business.services.items() if not service.postcodes):
                slots = arranging.slots_for(db, self.business, now, "", Request(services={id: 1.0}), span)
                found += [slot for slot in slots if slot.class_id or (slot.free and not slot.time.minute)]
        weights = [(4 if 0 < (slot.capacity or 0) < 4 else 1) / (1 + (slot.when - now).days) for slot in found]
        return self._chance.choices(found, weights)[0] if found else None

    def _book(self, actor: Actor, slot: Slot | None) -> None:
        if slot:
            actor.ask_for(slot)
            actor.go_along()

    def _book_with_others(self, actor: Actor) -> None:
        slot = self._slot()
        self._book(actor, slot)
        for _ in range(self._chance.randint(0, 3)):
            self._book(self._someone(), slot if slot and slot.class_id else self._slot())

    def _say_hello(self, actor: Actor) -> None:
        for each in (actor, self._someone()):
            each.say("hello")
            if self._chance.random() < 0.6:
                self._book(each, self._slot())

    def _ask_then_book(self, actor: Actor) -> None:
        if slot := self._slot():
            actor.say("question", service=actor.name_of(slot.service))
            self._book(actor, slot)

    def _drop_a_request(self, actor: Actor) -> None:
        if slot := self._slot(after=timedelta(hours=4)):
            actor.ask_for(slot)
            self.stage.wait(timedelta(minutes=45))
            if self._chance.random() < 0.6:
                actor.go_along()

    def _cancel(self, _: Actor) -> None:
        """Prefers a client whose seat another is waiting for."""
        now = self.stage.now
        span = now + timedelta(hours=2), now + _LOOKING_AHEAD
        with self.stage.runtime.database.read() as db:
            wanted = {each.row.id for each in diary.classes_in(db, self.business.id, span, now) if each.waiting}
            ahead = diary.booked_in(db, self.business.id, span)
        for _booking, contact in sorted(ahead, key=lambda each: each.booking.class_id not in wanted):
            if actor := self._actors.get(contact.name or ""):
                actor.say("cancel")
                actor.go_along()
                return

    def _say_something_unclear(self, actor: Actor) -> None:
        for each in (actor, self._someone()):
            each.say("puzzle")

    def _take_offers(self, actor: Actor) -> None:
        actor.say("offers")
        actor.go_along()

    def _meet(self, actor: Actor) -> None:
        guests = self._chance.sample([name for name in self._actors if name != actor.name], 2)
        actor.say("meeting", guests=" ".join(f"@{name}" for name in guests))
        actor.go_along()

    def _ask_for_a_person(self, actor: Actor) -> None:
        actor.say("person")
        actor.say("trouble" if self.business.services else "team_trouble")

    def _need_a_person(self, actor: Actor) -> None:
        self._ask_for_a_person(actor)
        self.stage.wait(timedelta(minutes=4))
        if contact := actor.contact:
            runtime, tenant, by = self.stage.runtime, self.stage.tenant, self._staff
            with suppress(Refusal):  # An owner's own settings may keep any text from going.
                staff_threads.reply(runtime, tenant, contact.id, actor.words("staff_reply"), by=by)
            self.stage.wait(timedelta(minutes=2))
            staff_threads.add_note(runtime, tenant, contact.id, actor.words("staff_note"), by=by.name)
            staff_threads.finish_with(runtime, tenant, contact.id, by=by.name)

    def _leave_work_for_the_inbox(self) -> None:
        endings = [self._wait_for_a_person] * 2
        if self.business.services:
            endings = [self._opt_out_with_a_booking, self._miss_a_confirmation, *endings, self._hold_a_place]
        # They are the first thing that a visitor sees, so they speak the first language and have given their names.
        regulars = sorted(self._actors.values(), key=lambda each: not (each.contact and each.contact.name))
        for ending, actor in zip(endings, regulars, strict=False):
            self.stage.wait(timedelta(minutes=3))
            ending(actor)

    def _wait_for_a_person(self, actor: Actor) -> None:
        if self.business.services:
            self._book(actor, self._slot())
        self._ask_for_a_person(actor)

    def _opt_out_with_a_booking(self, actor: Actor) -> None:
        self._book(actor, self._slot(after=timedelta(hours=4)))
        actor.text("CANCEL")

    def _miss_a_confirmation(self, actor: Actor) -> None:
        self._book(actor, self._slot())
        self.entries += self.stage.new_entries()
        sent = [entry for entry in self.entries if (entry["contact"], entry["event"]) == (actor.name, "message.sent")]
        if sent:
            failure = Undelivered("refused", "the phone was unreachable")
            report = Report(id=sent[-1]["source"], job=None, failure=failure)
            take_report(self.stage.runtime, self.stage.tenant, self.stage.address_of(actor.name), report)

    def _hold_a_place(self, actor: Actor) -> None:
        self.stage.wait(max(self.until - timedelta(minutes=1) - self.stage.now, timedelta()))
        if slot := next(filter(lambda slot: slot and slot.free, (self._slot() for _ in range(10))), None):
            actor.ask_for(slot)
