import pytest

from bot.messaging import sms
from tests.support.databases import on_each_database


@pytest.mark.parametrize(
    ("text", "segments"),
    [
        ("a" * 160, 1),
        ("a" * 161, 2),
        ("a" * 306, 2),
        ("a" * 307, 3),
        ("€" * 80, 1),
        ("€" * 81, 2),
        ("a" * 152 + "€" + "a" * 152, 3),
        ("é" * 160, 1),
        ("í" + "a" * 69, 1),
        ("í" + "a" * 70, 2),
        ("😀" * 35, 1),
        ("😀" * 67, 3),
    ],
)
def test_segments(text, segments):
    assert sms.segments(text) == segments


def test_typography_is_folded_and_accents_are_not():
    assert sms.plain("“It’s 6:00\u202fPM – día…”") == '"It\'s 6:00 PM - día..."'


def test_a_long_message_is_split_between_lines_or_words():
    link = "https://texts.example/b/" + "X" * 16
    text = "\n".join(f"line {number} 😀 {link}" for number in range(60))
    parts = sms.parts(text)

    assert "\n".join(parts) == text
    assert max(len(part.encode("utf-16-le")) // 2 for part in parts) <= sms.LONGEST


def test_a_curly_apostrophe_in_the_wording_or_in_a_name_costs_no_second_segment(talk):
    said = "We’re glad to see you, {{ client.name }}. " + "x" * 62
    chat = talk(files={"flows/hey.yaml": f"flow: hey\nstarts:\n  keyword: ping\nsteps:\n  hey:\n    say: {said}\n"})
    chat.play("ana> yoga tomorrow 6pm\nana> y\nana> Ana O’Neill\nana> ping")

    last = chat.events("message.sent")[-1]
    assert (len(last["text"]), last["segments"]) == (98, 1)
    assert "We're glad to see you, Ana O'Neill." in last["text"]


@on_each_database
def test_what_a_client_types_is_never_a_template(talk):
    step = "{ask: Go on., save: note, say: 'You said {{ note }}'}"
    chat = talk(files={"flows/echo.yaml": f"flow: echo\nstarts: {{keyword: echo}}\nsteps: {{ask: {step}}}\n"})
    chat.play("ana> echo\nana> {{ 7 * 7 }} {% x %}")
    assert chat.sent("ana")[-1] == "You said {{ 7 * 7 }} {% x %}"
