"""WhatsApp, through Twilio's real SDK and the same webhook."""

import re

import pytest
from typer.testing import CliRunner

from bot.cli.app import app
from tests.support.deployment import Client
from tests.support.twilio import HangUp, Refuse, TwilioStandIn
from tests.support.workspaces import PHONE

NUMBER, TEMPLATE = "+16465550142", "HX" + "a" * 32


def on_whatsapp(desk, number=NUMBER, to=PHONE):
    return Client(desk, f"whatsapp:{number}", to=f"whatsapp:{to}")


def with_the_template(live):
    desk = live(f"whatsapp_templates:\n  about_a_booking: {TEMPLATE}\n")
    desk.twilio.templates[TEMPLATE] = re.search(
        "en: (.*)", CliRunner().invoke(app, ["whatsapp-template", str(desk.folder)]).stdout
    )[1]
    return desk


def booked(desk, number=NUMBER):
    ana = on_whatsapp(desk, number)
    assert "Reply Y" in ana.ask("boxing friday")
    assert "You're booked" in ana.ask("y")
    return ana


def test_inside_the_window_a_reminder_is_plain_text(live):
    desk = live()
    ana = booked(desk)
    desk.play("now 2027-03-10 20:00")
    ana.ask("my bookings")
    desk.play("now 2027-03-11 19:01")
    assert ana.hear().startswith("Still coming")
    assert {entry["channel"] for entry in desk.events("message.sent")} == {"whatsapp"}


def test_outside_it_with_no_template_the_reminder_goes_by_sms(live):
    desk = live()
    ana = booked(desk)
    desk.play("now 2027-03-11 19:05")
    assert (len(ana.messages), Client(desk, NUMBER).hear()[:12]) == (2, "Still coming")


def test_where_sms_cannot_reach_them_either_staff_are_told(live):
    desk = live()
    ana = booked(desk, "+4915123456789")
    desk.play("now 2027-03-11 19:05")
    assert len(ana.messages) == 2
    assert "no approved template" in desk.events("staff.told")[0]["reason"]


def test_the_shipped_template_is_one_that_meta_takes_in_every_language(workspace):
    printed = CliRunner().invoke(app, ["whatsapp-template", str(workspace("languages: [en, es, fr, pt, de]\n"))]).stdout
    wordings = set(re.findall(r"(?m)^\w\w: (.*)", printed))
    with TwilioStandIn() as twilio:
        assert twilio.submit_template("{{1}}") is None
        assert [bool(twilio.submit_template(each)) for each in wordings] == [True] * 5


def test_outside_it_the_template_goes_once_and_its_answer_opens_the_window(live):
    desk = with_the_template(live)
    ana = booked(desk)
    desk.twilio.script(ana.number, HangUp(accepted=True))
    desk.play("now 2027-03-11 19:05")
    assert ana.hear().startswith(
        "Hello, this is Harbor Studio with an update on your booking for Boxing, which is set for Fri, Mar 12, 7:00"
    )
    assert desk.events("message.sent")[-1]["template"] == TEMPLATE
    assert ana.ask("y").startswith("Great, see you")
    assert len(ana.messages) == 4


def test_a_template_with_one_variable_takes_the_whole_message(live):
    desk = live(f"whatsapp_templates:\n  default: {TEMPLATE}\n")
    desk.twilio.templates[TEMPLATE] = "News of your booking: {{1}} Reply here."
    ana = booked(desk)
    desk.play("now 2027-03-11 19:05")
    assert ana.hear().startswith("News of your booking: Still coming")


@pytest.mark.parametrize(
    ("code", "on_whatsapp_after", "by_sms"),
    [(63014, 0, 0), (63018, 2, 0), (63024, 0, 2), (63033, 1, 1), (63049, 1, 1)],
)
def test_each_of_whatsapps_errors_is_handled_as_its_page_says(live, code, on_whatsapp_after, by_sms):
    """The first of two reminders meets the error."""
    desk = with_the_template(live)
    ana = booked(desk)
    desk.twilio.script(ana.number, Refuse(400, code))
    desk.play("now 2027-03-12 18:55")
    assert (len(ana.messages) - 2, len(desk.twilio.texts_to(NUMBER))) == (on_whatsapp_after, by_sms)


def test_turning_marketing_off_on_whatsapp_ends_that_consent(live):
    ana = on_whatsapp(live())
    ana.ask("OFFERS")
    ana.ask("yes")
    ana.report(ana.messages[-1], "failed", ErrorCode="63033")
    assert [entry["scope"] for entry in ana.deployment.events("consent.revoked")] == ["marketing"]


@pytest.mark.parametrize(
    ("fields", "said", "told"),
    [
        ({"MediaUrl0": "https://elsewhere.example/1", "MediaContentType0": "audio/ogg"}, "voice notes", "voice note"),
        ({"MediaUrl0": "https://elsewhere.example/1", "MediaContentType0": "video/mp4"}, "can't open", "video"),
        ({"Latitude": "40.7", "Longitude": "-74.0", "Label": "Home"}, "your location", "location"),
    ],
)
def test_what_only_a_person_can_take_in_goes_to_staff_and_the_question_stands(live, fields, said, told):
    ana = on_whatsapp(desk := live())
    ana.ask("boxing friday")
    assert said in ana.ask("", **fields)
    assert told in desk.events("staff.told")[0]["reason"]
    assert desk.events("message.received")[-1]["text"] == ("Home, 40.7, -74.0" if "Label" in fields else "")
    assert "You're booked" in ana.ask("y")


def test_a_text_by_sms_does_not_open_the_window_but_moves_the_thread(live):
    desk = live()
    booked(desk)
    by_sms = Client(desk, NUMBER)
    assert "Boxing" in by_sms.ask("my bookings")
    desk.play("now 2027-03-11 19:01")
    assert by_sms.hear().startswith("Still coming")


def test_stop_on_either_silences_both_and_we_confirm_it_on_whatsapp(live):
    desk = live(f"whatsapp_templates:\n  default: {TEMPLATE}\n")
    ana, by_sms = booked(desk), Client(desk, NUMBER)
    assert "unsubscribed" in ana.ask("STOP")
    by_sms.text("yoga tomorrow")
    desk.play("wait 3 days")
    assert (len(ana.messages), by_sms.messages) == (3, [])


def test_it_may_have_its_own_number_and_answer_abroad(live):
    ana = on_whatsapp(live("whatsapp: +1 415 555 0123\n"), "+4915123456789", to="+14155550123")
    assert "Reply Y" in ana.ask("spin tomorrow")
