"""Alerts to staff, and the words that staff type."""

from bot.engine import direct
from bot.engine.inputs import Act

ALERTS = """
alerts:
  - (212) 555-0177
  - {to: "slack:U0NIGHT1", hours: {Thu: 22:00-02:00}}
  - {to: boss@harbor.example, escalation: yes}
"""
PEOPLE = "person kim is 212 555 0177\nperson owl is U0NIGHT1\nperson boss is boss@harbor.example\n"
URGENT = {"flows/fire.yaml": "flow: fire\nurgent: yes\nstarts: {keyword: fire}\nsteps: {a: {tell_staff: a fire}}"}


def write(chat, name, text, **options):
    def send(turn):
        direct.send_text(turn, text, sender="Kim", **options)

    chat.stage.runtime.turn_at(chat.stage.tenant, chat.stage.address_of(name), Act(send))


def test_an_alert_waits_for_someone_to_be_on_duty_unless_it_is_urgent(talk):
    talk(ALERTS, URGENT).play(f"""{PEOPLE}
        now 2027-03-10 23:00
        ana> person
        wait 1 hour
        kim< nothing
        boss< nothing
        ben> fire
        kim< needs a person: a fire
        owl< needs a person: a fire
        now 2027-03-11 08:00
        kim< needs a person: asked for a person
        boss< nothing
        wait 5 minutes
        boss< Nobody has answered
        now 2027-03-12 01:00
        cy> person
        owl< needs a person
        kim< nothing
    """)


def test_a_word_from_staff_stops_the_escalation_and_further_texts_do_not_flood_them(talk):
    chat = talk(ALERTS)
    chat.play(f"{PEOPLE}ana> person\nana> hello?\nana> anyone?")
    write(chat, "ana", "Kim here.", personally=True)
    chat.play("wait 1 hour")
    assert (len(chat.sent("kim")), chat.sent("boss"), chat.sent("ana")[-1]) == (1, [], "Kim here.")
    chat.play("ana> one more thing")
    assert len(chat.sent("kim")) == 2


def test_alerts_are_not_capped_but_obey_stop(talk):
    chat = talk("alerts: (212) 555-0177\n")
    chat.play(PEOPLE + "\n".join(f"client{number}> person" for number in range(4)) + "\nwait 6 minutes")
    assert [text.split()[0] == "Nobody" for text in chat.sent("kim")] == [False] * 4 + [True] * 4
    chat.play("kim> STOP\nkim< unsubscribed\nana> person\nwait 1 hour\nkim< nothing")


def test_what_staff_type_passes_the_gate(talk):
    chat = talk()
    chat.play("gone> STOP\nold> hello\nnow 2027-03-10 22:00\nana> boxing friday")
    for name in ("gone", "old", "ana"):
        write(chat, name, "Is {{ this }} yours?", personally=True)
    write(chat, "old", "Half price!", kind="marketing")
    chat.play("""
        wait 0
        expect gone message.withheld reason="opted out" sender=Kim
        expect old message.deferred reason="quiet hours"
        expect old message.withheld reason="no marketing consent"
        expect ana message.sent text="Is {{ this }} yours?" sender=Kim
        ana> yes
        expect ana no booking.confirmed
        now 2027-03-11 08:01
        old< Is {{ this }} yours? Harbor Studio. Reply STOP
    """)
