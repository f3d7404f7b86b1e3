import pytest

TWILIOS_OWN = ["STOP", "stop", " Stop ", "STOPALL", "UNSUBSCRIBE", "CANCEL", "END", "QUIT", "REVOKE", "OPTOUT"]


@pytest.mark.parametrize("word", TWILIOS_OWN)
def test_twilio_confirms_its_own_stop_words_so_we_do_not(small, word):
    ana = small.client()
    ana.text(word)
    assert len(ana.events("consent.revoked")) == 1
    assert ana.everything_heard() == []


@pytest.mark.parametrize("words", ["pls stop texting me", "Stop. Thanks", "opt out", "BAJA"])
def test_any_other_opt_out_gets_exactly_one_confirmation(either, words):
    ana = either.client()
    for body in (words, words, "hello?"):
        ana.text(body)
    [confirmation] = ana.everything_heard()
    assert "START" in confirmation


def test_on_a_short_code_we_answer_the_keywords(small):
    ana = small.client(to="55501")
    assert "hello@harbor.example" in ana.ask("HELP")
    assert "unsubscribed" in ana.ask("STOP")
    assert "You're subscribed" in ana.ask("START")
    assert len(ana.everything_heard()) == 3


def test_a_setting_says_that_twilio_does_not_answer_stop(deploy):
    deployment = deploy(settings="twilio_answers_stop: no\n")
    deployment.serve()
    assert "unsubscribed" in deployment.client().ask("STOP")


def test_keywords_that_twilio_has_handled_are_recorded_and_not_answered(small):
    ana = small.client()
    ana.text("aiuto", OptOutType="HELP")
    ana.text("basta", OptOutType="STOP")
    assert len(ana.events("consent.revoked")) == 1
    ana.text("riprendi", OptOutType="START")
    assert len(ana.events("consent.granted")) == 1
    assert ana.everything_heard() == []
    assert "Park in the yard" in ana.ask("where can I park?")


def test_a_subscribed_clients_yes_is_an_answer_though_twilio_calls_it_start(small):
    ana = small.client()
    ana.ask("yoga tomorrow 6pm")
    assert "You're booked" in ana.ask("YES", OptOutType="START")
