"""The demo's made-up people, who answer whatever the bot asks them."""

from collections import Counter
from dataclasses import dataclass
from datetime import timedelta
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import yaml

from bot.engine.flow import Ask
from bot.engine.turn import Turn
from bot.features.booking.values import Slot
from bot.features.users import access
from bot.messaging import formats
from bot.messaging.transaction import ContactTransaction
from bot.rehearsal.stage import Stage
from bot.web.demo.first_texts import as_typed
from storage import contacts
from storage.contacts import Contact
from storage.users import Role, User


@cache
def script() -> dict[str, Any]:
    written: dict[str, Any] = yaml.load(Path(__file__).with_name("week.yaml").read_bytes(), yaml.BaseLoader)
    return written


def colleague(stage: Stage, role: Role) -> User:
    """Gives someone with that role in the console, invited now if there is nobody."""
    with stage.runtime.database.read() as db:
        present = access.with_access(db, stage.tenant.business.id)
    if known := next((user for user in present if user.role == role), None):
        return known
    name = script()["staff"][role]
    is_taken = any(user.name == name for user in present)
    return access.invite(stage.runtime, stage.tenant, f"{name} {len(present)}" if is_taken else name, role)


@dataclass
class Actor:
    stage: Stage
    chance: Random
    said: Counter[str]  # Shared by the whole cast, so that nobody repeats the last speaker.
    name: str
    language: str = "en"

    @property
    def contact(self) -> Contact | None:
        with self.stage.runtime.database.read() as db:
            return contacts.find(db, self.stage.tenant.business.id, self.stage.address_of(self.name))

    def words(self, kind: str, **values: str) -> str:
        known = script()["words"]
        ways = known[self.language].get(kind) or known["en"][kind]
        self.said[kind] += 1
        return str(ways[self.said[kind] % len(ways)]).format(**values)

    def text(self, body: str) -> None:
        self.stage.wait(timedelta(seconds=self.chance.randint(10, 50)))
        self.stage.text(self.name, body)

    def say(self, kind: str, **values: str) -> None:
        self.text(self.words(kind, **values))

    def name_of(self, service: str) -> str:
        return self.stage.tenant.business.services[service].name.pick([self.language]).lower()

    def ask_for(self, slot: Slot) -> None:
        ahead = (slot.day - self.stage.tenant.business.local(self.stage.now).date()).days
        weekday = formats.weekday(slot.day, self.language).lower()
        day = self.words(("today", "tomorrow")[ahead]) if ahead < 2 else weekday
        clock = as_typed(slot.time) if self.language == "en" else f"{slot.time:%H:%M}"
        self.say("request", service=self.name_of(slot.service), day=day, time=clock)

    def go_along(self) -> None:
        """Answer until nothing new is asked."""
        answered: list[Ask] = []
        while (question := self._open_question()) and question not in answered:
            if not (answer := self._answer_to(question)):
                return
            answered.append(question)
            self.text(answer)

    def _open_question(self) -> Ask | None:
        if (contact := self.contact) is None or contact.handoff_until:
            return None
        with self.stage.runtime.database.read() as db:
            turn = Turn(ContactTransaction(db, self.stage.tenant.business, contact, self.stage.now), self.stage.tenant)
            turn.load_runs()
            return turn.question_of(turn.floor) if turn.floor else None

    def _answer_to(self, question: Ask) -> str | None:
        if question.expect == "name":
            return self.name
        if question.expect == "text":
            return self.words("free_text") if question.optional else None
        if question.choices and "yes" not in question.replies:
            is_ballot = "all" in question.replies and self.name in script()["teammates"]
            return self.words("all") if is_ballot else "1"
        return self.words("agree") if "yes" in question.replies else None
