"""What would load and then give a client a wrong result is refused, and what only resembles it is not."""

import pytest

from bot.workspace.checks.invitations import invitations_in
from bot.workspace.workspace import Workspace
from tests.support.workspaces import BUSINESS
from tests.workspace.test_faults import FLOW, check, only_fault

ASKING = BUSINESS + "questions:\n  heard:\n    ask: How did you hear of us?\n    choices: [Friend, Poster]\n"


def flow(starts, *steps, name="own"):
    """The first part of the step is on line 5."""
    return {f"flows/{name}.yaml": f"flow: {name}\n{starts}\nsteps:\n  one:\n" + "".join(f"    {s}\n" for s in steps)}


@pytest.mark.parametrize(
    ("old", "new", "hint"),
    [
        ("America/New_York", "EST", "like America/New_York"),
        ("America/New_York", "pst", "like America/Los_Angeles"),
        ("America/New_York", "GMT", "like Europe/London"),
        ("America/New_York", "GMT+5", "your city's zone"),
        ("price: 20", "price: €30", "is not in USD"),
        ("price: 20", "price: 30 CAD", "is not in USD"),
        ("price: 20", "price: R$30", "is not in USD"),
        ("price: 20", "variants: {long: {name: long, price: £9}}\n    price: 20", "is not in USD"),
        ("hours: 06:00-21:00", "quiet_hours: 9:00-8:00", "morning or the evening"),
        ("hours: 06:00-21:00", "quiet_hours: 8:00 to 9am", "morning or the evening"),
        ("hours: 06:00-21:00", "quiet_hours: 10:00-7:00", "morning or the evening"),
        ("hours: 06:00-21:00", "closed: [Monday]", "leave Monday out of 'hours:'"),
        ("staff: Kim", "staff: Kim and Kym", "'Kym' is not listed"),
        ("Park in the yard.", "Text CANCEL to cancel your booking.", "opted out"),
        ("Park in the yard.", "Park at {business.address}", "Write {{ business.address }}"),
        ("Park in the yard.", "Park by {{ booking.time }}", "has no 'booking'"),
        ("Park in the yard.", "Hi {{ client.answers.herd }}", "Did you mean 'heard'?"),
        ("Park in the yard.", "Hi {{ client.answers['herd'] }}", "Did you mean 'heard'?"),
        ("How did you hear of us?", "How did you hear? Reply END to skip.", "opted out"),
        ("name: Spin", "name: Spin {% for a in 'aaaa' %}{% endfor %}", "a value that is a list"),
        ("name: Spin", "name: Spin {{ booking.when }}", "has no 'booking'"),
        ("Poster", "Quit", "kept for opting out"),
    ],
)
def test_business(workspace, old, new, hint):
    check(workspace, "business.yaml", ASKING, old, new, hint)


@pytest.mark.parametrize(
    ("old", "new", "hint"),
    [
        ("Ready, {{ client.name }}?", "Reply Y, or CANCEL to cancel.", "opted out"),
        ("{{ booking.title }}", "{booking.title}", "Write {{ booking.title }}"),
        ("booking.title", "client.answers.dog", "not listed under 'questions:'"),
        ("booking.title", "hold.title", "nothing in this flow provides 'hold'"),
        ("run: greeting", "choices: [Keep, Cancel]", "kept for opting out"),
    ],
)
def test_flow(workspace, old, new, hint):
    check(workspace, "flows/quiz.yaml", FLOW, old, new, hint)


KEYWORD = "starts: {keyword: gift}"
LATER = flow("about: Pauses.", "wait: 2 days", name="later")


@pytest.mark.parametrize(
    ("files", "line", "hint"),
    [
        (flow(KEYWORD, "say: See you {{ booking.when }}"), 5, "like 'do: list_bookings'"),
        (flow(KEYWORD, "say: You said {{ reply }}"), 5, "'save: reply'"),
        (flow(KEYWORD, "say: Hi", "do: confirm_attendance"), 6, "provides 'booking'"),
        (flow(KEYWORD, "do: forget_address"), 5, "provides 'request'"),
        (flow(KEYWORD, "if: booking.seats > 1", "then: end"), 5, "provides 'booking'"),
        (flow("starts: {event: photo.received}", "say: For {{ booking.title }}"), 5, "provides 'booking'"),
        (
            flow(KEYWORD, "run: inner") | flow("about: Inner.", "say: At {{ booking.when }}", name="inner"),
            5,
            "the flow 'inner' needs 'booking'",
        ),
        (flow("starts: 4 weeks after booking", "say: 20% off!"), 2, "Anything promotional is marketing"),
        (flow(KEYWORD, "say: Thanks", "wait: 31 minutes", "ask: 20% off?"), 6, "'sends: marketing'"),
        (flow("starts: {event: booking.confirmed}", "wait: 4 weeks", "say: 20% off!"), 5, "'sends: marketing'"),
        (flow(KEYWORD, "wait: 1 day", "run: greeting"), 5, "'sends: marketing'"),
        (flow(KEYWORD, "run: later", "say: 20% off!") | LATER, 5, "'sends: marketing'"),
        (flow(KEYWORD, "run: in", name="a") | flow("about: In.", "wait: 1 day", "say: Sale", name="in"), 5, "sends"),
        ({"locales/es/own.po": '\nmsgid "Bye"\nmsgstr "Responde BAJA para salir"\n'}, 2, "texts BAJA"),
    ],
)
def test_whole_flows(workspace, files, line, hint):
    fault = only_fault(workspace(files=files))
    assert fault.line == line
    assert hint in fault.message


@pytest.mark.parametrize(
    "files",
    [
        flow(KEYWORD, "if: booking", "then: {say: 'At {{ booking.when }}'}"),
        flow(KEYWORD, "say: Hi {{ reply | default('there') }} {smile}"),
        flow(KEYWORD, "run: my_bookings", "if: booking", "then: {say: 'At {{ booking.when }}'}"),
        flow(KEYWORD, "ask: Who for?", "say: For {{ reply }}, {{ client.answers.heard }}"),
        flow(KEYWORD, "wait: 30 minutes", "say: Still there?"),
        flow(KEYWORD, "say: Thanks", "wait: 1 day", "tell_staff: a gift"),
        flow(KEYWORD + "\nsends: marketing", "wait: 1 day", "say: 20% off!"),
        flow("starts: 1 day before booking", "do: confirm_attendance", "say: See you"),
    ],
)
def test_sound_flows_load(workspace, files):
    assert "own" in Workspace.read(workspace(files=files | {"business.yaml": ASKING})).dialogue.flows


@pytest.mark.parametrize(
    "text",
    [
        "text cancel to cancel",
        "Reply yes or cancel.",
        "Reply with the word quit if you've had enough",
        "Just text us 'end' when you're done",
        "Y to keep it, CANCEL to give it up",
        "REPLY CANCEL TO CANCEL",
        "Reply Y for {{ booking.title }}, or UNSUBSCRIBE.",
        "Responde CANCELAR para anular",
        "Répondez ARRÊT",
    ],
)
def test_invitations(text):
    assert list(invitations_in(text))


@pytest.mark.parametrize(
    "text",
    [
        "To cancel, text MY BOOKINGS",
        "Text MY BOOKINGS to move or cancel.",
        "Text us to cancel, or cancel online.",
        "Text CANCEL BOOKING to give it up",
        "Reply STOP to opt out.",
        "Don't text CANCEL: it unsubscribes you.",
        "Reply by the end of the day. END OF SEASON SALE!",
        "Text us from the WEST END.",
        "Para cancelar, escribe MIS RESERVAS. Estamos en la planta baja.",
    ],
)
def test_ordinary_sentences(text):
    assert not list(invitations_in(text))
