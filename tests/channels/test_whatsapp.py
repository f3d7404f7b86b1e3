"""WhatsApp, through Twilio's real SDK and the same webhook."""

from tests.support.deployment import Client
from tests.support.twilio import HangUp
from tests.support.workspaces import PHONE

NUMBER, TEMPLATE = "+16465550142", "HX" + "a" * 32


def on_whatsapp(desk, number=NUMBER, to=PHONE):
    return Client(desk, f"whatsapp:{number}", to=f"whatsapp:{to}")


def booked(desk):
    ana = on_whatsapp(desk)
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


def test_outside_it_with_no_template_the_reminder_is_withheld_with_that_reason(live):
    desk = live()
    ana = booked(desk)
    desk.play("now 2027-03-12 18:00")
    assert len(ana.messages) == 2
    assert [(entry["flow"], entry["reason"]) for entry in desk.events("message.withheld")] == [
        (flow, "outside WhatsApp's 24-hour window, with no approved template") for flow in ("still_coming", "reminder")
    ]


def test_outside_it_the_template_goes_once_and_its_answer_opens_the_window(live):
    desk = live(f"whatsapp_templates:\n  default: {TEMPLATE}\n")
    ana = booked(desk)
    desk.twilio.script(ana.number, HangUp(accepted=True))
    desk.play("now 2027-03-11 19:05")
    assert ana.hear().startswith(f"[{TEMPLATE}] Still coming")
    assert desk.events("message.sent")[-1]["template"] == TEMPLATE
    assert ana.ask("y").startswith("Great, see you")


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
