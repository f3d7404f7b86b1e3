"""With one of the engine's guards taken away, the simulation must notice, and name the right rule."""

from random import Random

import pytest

from bot.engine import questions, texts
from bot.features.booking import appointments, seats
from bot.features.booking.classes import ClassSchedule
from bot.messaging import gate, hours, outbox
from bot.messaging.outbox import Message
from bot.runtime.sending.delivery import Delivery
from storage import jobs, ledger
from tests.simulation.playing import broken_rule, seeds_from
from tests.simulation.stories import make_story


@pytest.fixture
def is_noticed(database, monkeypatch):
    """Whether some story breaks the rule, and then breaks none once the guard is back."""

    def check(rule, likeliest=0):
        stories = (make_story(Random(seed), scenes=8) for seed in seeds_from(likeliest, 60))
        story = next((story for story in stories if broken_rule(database, story) == rule), None)
        monkeypatch.undo()
        return story is not None and broken_rule(database, story) is None

    return check


def test_a_class_that_always_has_room(is_noticed, monkeypatch):
    monkeypatch.setattr(ClassSchedule, "_free_to_contact", lambda self, row, line: row.capacity)
    assert is_noticed("no class is oversold")


def test_staff_who_are_always_free(is_noticed, monkeypatch):
    monkeypatch.setattr(appointments, "_is_free", lambda *_: True)
    assert is_noticed("nobody is double-booked")


def test_a_gate_and_a_sender_that_ignore_opt_outs(is_noticed, monkeypatch):
    may_go = Delivery._may_go
    monkeypatch.setattr(Delivery, "_may_go", lambda self, opted_out: may_go(self, opted_out=False))
    monkeypatch.setattr(gate, "refusal", lambda *_: None)
    assert is_noticed("no text after STOP", likeliest=11)


def test_a_gate_that_knows_no_quiet_hours(is_noticed, monkeypatch):
    monkeypatch.setattr(hours, "is_quiet", lambda *_: False)
    assert is_noticed("nothing starts in quiet hours")


def test_holds_that_are_never_given_back(is_noticed, monkeypatch):
    monkeypatch.setattr(seats, "release", lambda *_: None)
    assert is_noticed("no hold is left")


def test_questions_that_never_run_out(is_noticed, monkeypatch):
    def far_off(turn, run):
        run.wake_at = turn.now.replace(year=2099)

    monkeypatch.setattr(questions, "set_timer", far_off)
    assert is_noticed("no run is left")


def test_an_outbox_that_forgets_the_next_in_line(is_noticed, monkeypatch):
    monkeypatch.setattr(outbox, "close", lambda transaction, job: jobs.remove(transaction.db, job.id))
    assert is_noticed("no message is left", likeliest=34)


def test_a_sender_that_resends_without_asking_the_provider(is_noticed, monkeypatch):
    monkeypatch.setattr(Delivery, "_sent_before", lambda *_: None)
    assert is_noticed("no message goes twice")


def test_a_send_that_is_not_written_down(is_noticed, monkeypatch):
    monkeypatch.setattr(Message, "record", lambda *_, **__: None)
    assert is_noticed("every message is recorded")


def test_a_text_that_is_mistaken_for_a_repeat(is_noticed, monkeypatch):
    is_new = texts.Text.is_new
    monkeypatch.setattr(texts.Text, "is_new", lambda self, transaction: self.body != "Y" and is_new(self, transaction))
    assert is_noticed("every text is recorded once")


def test_an_action_that_fails(is_noticed, monkeypatch):
    monkeypatch.setattr(seats, "confirm", lambda *_: 1 / 0)
    assert is_noticed("no turn fails")


def test_a_chain_that_forgets_its_last_link(is_noticed, monkeypatch):
    append = ledger.append

    def append_unlinked(db, contact, entries):
        contact.last_hash = ""
        append(db, contact, entries)

    monkeypatch.setattr(ledger, "append", append_unlinked)
    assert is_noticed("the ledger verifies")
