import pytest

from bot.engine.texts import Text
from bot.office.receipts import RUSH, Receipt, Receipts
from storage import contacts
from tests.support.providers import ScriptedChannel


class Rush:
    """One more send makes it a rush. `meanwhile` is what happens while that send waits for others."""

    def __init__(self, talk):
        self.provider = ScriptedChannel()
        self.chat = talk(channel=self.provider)
        self.provider.clock = lambda: self.chat.stage.now
        self.seconds, self.meanwhile = 0, []
        self.chat.stage.office.receipts = Receipts(lambda _: self.meanwhile.pop()(), lambda: self.seconds)
        self.chat.play("\n".join(f"early{number}> hi" for number in range(RUSH - 1)))

    def messages_of(self, name):
        self.chat.play("wait 0")
        return [each["event"] for each in self.chat.entries if each["contact"] == name and "text" in each]


@pytest.fixture
def rush(talk):
    return Rush(talk)


def test_sends_are_recorded_at_once_unless_they_come_in_a_rush(rush):
    assert len(rush.chat.events("message.sent")) == RUSH - 1
    rush.seconds += 1
    rush.chat.play("ana> hi\nana< Hi!")


def test_sends_in_a_rush_are_recorded_together(rush):
    def others_text():
        rush.chat.play("ben> hi\ncy> hi")
        assert len(rush.provider.accepted) == RUSH + 2
        assert len(rush.chat.events("message.sent")) == RUSH - 1

    rush.meanwhile.append(others_text)
    rush.chat.play("ana> hi")
    assert [len(rush.chat.sent(name)) for name in ("ana", "ben", "cy")] == [1, 1, 1]


def test_an_answer_is_recorded_after_its_question_and_is_not_kept_waiting(rush):
    def she_answers():
        rush.chat.play("ana> Y")
        assert "You're booked" in rush.provider.accepted[-1].text

    rush.meanwhile.append(she_answers)
    rush.chat.play("ana> yoga tomorrow 6pm")
    assert rush.messages_of("ana") == ["message.received", "message.sent"] * 2


def test_a_repeated_webhook_loses_no_receipt(rush):
    stage = rush.chat.stage

    def webhook():
        stage.office.turn_at(stage.desk, stage.address_of("ana"), Text(id="SM1", body="hi"))

    rush.meanwhile.append(webhook)
    webhook()
    assert rush.messages_of("ana") == ["message.received", "message.sent"]
    rush.seconds += 1
    rush.chat.play("ana> where can I park?")
    assert "Park in the yard" in rush.chat.sent("ana")[-1]


def test_a_late_answer_about_an_earlier_message_displaces_no_receipt(rush):
    office, business = rush.chat.stage.office, rush.chat.stage.desk.business

    def answer_comes_for_one_that_its_report_has_settled():
        with office.database.read() as db:
            ana = contacts.find(db, business.id, rush.chat.stage.address_of("ana"))
        office.record_send(Receipt(ana.id, business, lambda thread: None))

    rush.meanwhile.append(answer_comes_for_one_that_its_report_has_settled)
    rush.chat.play("ana> hi\nana< Hi!")


def test_receipts_lost_in_a_crash_are_recovered_and_nothing_goes_twice(rush):
    def others_text_and_the_process_dies():
        rush.chat.play("ben> hi")
        raise SystemExit

    rush.meanwhile.append(others_text_and_the_process_dies)
    with pytest.raises(SystemExit):
        rush.chat.play("ana> hi")
    rush.chat.stage.office.receipts = Receipts(lambda _: None)
    assert rush.chat.sent("ana") == rush.chat.sent("ben") == []

    rush.chat.play("wait 20 seconds\nana< Hi!\nben< Hi!")
    assert len(rush.provider.accepted) == RUSH + 1
