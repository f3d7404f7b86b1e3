import pytest

ASKED = """
person kim is +1 503 555 0112
event ana approval.requested role=Kim what="A late pick-up"
wait 1 second
"""


def test_a_reason_that_comes_with_the_no_is_not_asked_for_again(centre):
    chat = centre()
    for text, reason in [
        ("no, it's blurry", "it's blurry"),
        ("No. We're closed on Friday", "We're closed on Friday"),
        ("denied - too late in the day", "too late in the day"),
        ("no its blurry", "no its blurry"),
        ("no date on it", "no date on it"),
        ("nope, how much is a bath?", "how much is a bath?"),
        ("non, la photo est floue", "la photo est floue"),
        ("nein, das ist zu spät", "das ist zu spät"),
    ]:
        chat.play(f"{ASKED}kim> {text}\nwait 1 day")
        assert f"Reason: {reason}" in chat.sent("ana")[-1].splitlines(), text


def test_what_only_begins_like_a_no_denies_nothing(centre):
    for text in ("no problem, go ahead", "no worries that's fine", "no idea, let me check", "no thanks", "No!"):
        chat = centre()
        chat.play(f"{ASKED}kim> {text}\nwait 1 second\nexpect ana no approval.ended result=denied")


def test_someone_who_approves_one_request_after_another_is_no_machine(centre):
    chat = centre()
    for _ in range(5):
        chat.play(f"{ASKED}kim> Y\nkim< Approved\nwait 1 minute")


def test_a_script_refuses_the_data_that_the_api_would(centre):
    with pytest.raises(AssertionError, match=r"role=.*Did you mean 'Kim'"):
        centre().play("event ana approval.requested role=Kym what=Leave")
