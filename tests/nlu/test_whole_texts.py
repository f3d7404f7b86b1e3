"""Texts of several clauses, read against what the client has booked and has been asked."""

from dataclasses import replace
from datetime import date, datetime, time

import pytest

from nlu import Term, pipeline
from nlu.examples import read_examples
from tests.nlu.conftest import BOOKED, HAS_A_BOOKING, REMINDED

THURSDAY, FRIDAY, SATURDAY = (date(2027, 3, day) for day in (11, 12, 13))
NO_BOOKING = {"bookings": tuple}
CANCELLING = REMINDED | {"confirming": "cancel"}


def wanted(meaning):
    return [(each.services[0].id, *each.when.dates) for each in (meaning, *meaning.also)]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "Yoga on Friday please, and how much is it?"),
        ("en", "How much is yoga? I'd like to come on Friday."),
        ("es", "¿Cuánto cuesta el yoga? Quiero ir el viernes."),
        ("fr", "Je voudrais réserver le yoga vendredi. C'est combien ?"),
        ("pt", "Quero marcar yoga na sexta. Quanto custa?"),
        ("de", "Ich möchte am Freitag zum Yoga. Was kostet das?"),
    ],
)
def test_a_request_and_a_question_are_both_kept(understand, language, text):
    meaning = understand(text, language, **NO_BOOKING)
    assert (meaning.intent, wanted(meaning)) == ("book", [("yoga", FRIDAY)])
    assert [(each.intent, each.services[0].id) for each in meaning.questions] == [("price", "yoga")]


@pytest.mark.parametrize(
    "text",
    [
        "Hi! My sister is visiting on Saturday, so could I do yoga on Friday? Thanks, Harold Baines",
        "Yoga on Thursday please. Actually no, make that Friday.",
        "I'd like yoga this week. I can't do Thursday. Friday would be great.",
        "I was ill on Sunday and now I'm finally well enough to book yoga on Friday",
    ],
)
def test_reasons_signatures_and_second_thoughts_mislead_nothing(understand, text):
    meaning = understand(text, **NO_BOOKING)
    assert (wanted(meaning), meaning.when.each_date) == ([("yoga", FRIDAY)], False)


def test_every_clause_has_an_act_and_an_outcome(understand):
    text = "Hi, it's Kayla. Can I book yoga on Friday? Is there parking? Please tell the teacher I have a bad knee."
    meaning = understand(text, **NO_BOOKING)
    assert " ".join(clause.text for clause in meaning.clauses) == text
    outcomes = list(dict.fromkeys(clause.outcome for clause in meaning.clauses))
    assert outcomes == ["small talk", "acted on", "answered", "passed to staff"]
    assert meaning.introduced_as == "Kayla"
    assert "bad knee" in meaning.notes[-1].text


@pytest.mark.parametrize(
    ("text", "name"), [("hi I'm Kayla", "Kayla"), ("Hi, im Tom Baker", "Tom Baker"), ("hi I'm pregnant", None)]
)
def test_a_bare_introduction_is_a_name_and_no_note(understand, text, name):
    meaning = understand(text, **NO_BOOKING)
    assert (meaning.introduced_as, bool(meaning.notes)) == (name, name is None)


@pytest.mark.parametrize(
    ("text", "booked", "not_booked"),
    [
        ("anything later on Thursday?", "reschedule", "book"),
        ("Something has come up at work. Could I do yoga on Saturday instead?", "reschedule", "book"),
        ("Can I book yoga on Saturday too?", "book", "book"),
    ],
)
def test_the_same_words_mean_more_from_a_client_who_is_booked(understand, text, booked, not_booked):
    assert understand(text, **HAS_A_BOOKING).intent == booked
    assert understand(text, **NO_BOOKING).intent in (not_booked, "more")


def test_a_weekday_in_a_move_may_be_in_the_week_of_the_booking(understand):
    next_tuesday = {"bookings": lambda: (replace(BOOKED, start=datetime(2027, 3, 16, 18)),)}
    assert understand("move my yoga to wednesday", **next_tuesday).when.dates == (date(2027, 3, 17),)
    assert understand("move my yoga to thursday", **next_tuesday).when.dates == (THURSDAY, date(2027, 3, 18))
    assert understand("move my yoga to saturday", **next_tuesday).when.dates == (SATURDAY,)


def test_a_booking_that_is_kept_is_not_the_one_cancelled(understand):
    both = {"bookings": lambda: (BOOKED, replace(BOOKED, service="pilates", start=datetime(2027, 3, 13, 10)))}
    meaning = understand("Please drop me from Saturday's pilates. Still coming to yoga.", **both)
    assert (meaning.intent, wanted(meaning)) == ("cancel", [("pilates", SATURDAY)])


@pytest.mark.parametrize(
    ("language", "text"),
    [
        *(("en", text) for text in ("ok", "👍", "see you then", "I'll be there", "sounds good", "yes I'll be there")),
        ("es", "vale, ahí estaré"),
        ("fr", "d'accord, j'y serai"),
        ("pt", "beleza, estarei lá"),
        ("de", "ok, ich komme doch"),
        ("de", "ich komme ja"),
        ("de", "das ist ja schade"),
    ],
)
def test_only_a_plain_yes_confirms_a_cancellation(understand, language, text):
    assert understand(text, language, **CANCELLING).answer != "yes"
    assert understand("yes", language, **CANCELLING).answer == "yes"


def test_only_a_plain_yes_pays_or_consents(understand):
    assert understand("sounds good", expect="yes_no").answer == "yes"
    assert understand("sounds good", expect="yes_no", is_binding=True).answer is None


@pytest.mark.parametrize(
    ("text", "party", "attendees"),
    [
        ("I'd like to bring Teddy in for a bath on Friday", 1, ("Teddy",)),
        ("bath friday, bringing Teddy too", 2, ("Teddy",)),
        ("both dogs need a bath on friday", 2, ()),
        ("two baths friday", 2, ()),
    ],
)
def test_whoever_is_brought_to_an_appointment_takes_the_senders_place(business, text, party, attendees):
    groomer = business(services=(Term(id="bath", names=("Bath",), is_appointment=True),))
    meaning = groomer(text, **NO_BOOKING)
    assert (meaning.party, meaning.attendees, meaning.when.times) == (party, attendees, ())


def test_each_day_keeps_its_own_window(understand):
    when = understand("yoga tomorrow morning or friday evening").when
    starts = [datetime.combine(day, time(hour)) for day in (THURSDAY, FRIDAY) for hour in (7, 18)]
    assert list(map(when.includes, starts)) == [True, False, False, True]


def test_more_than_five_requests_go_to_staff(understand):
    meaning = understand("yoga and spin and barre on monday and on friday", **NO_BOOKING)
    assert (meaning.intent, meaning.also, [note.kind for note in meaning.notes]) == (None, (), ["many requests"])


@pytest.mark.parametrize(
    ("text", "expect"), [("Y", "yes_no"), ("2", "choice"), ("yoga tomorrow at 6", None), ("cancel my class", None)]
)
def test_a_plain_text_never_touches_the_pipeline(understand, monkeypatch, text, expect):
    monkeypatch.setattr("nlu.understander.pipeline_for", lambda _: pytest.fail("asked for the pipeline"))
    understand(text, expect=expect)


def test_the_pipeline_forgets_the_words_of_each_text(understand):
    strings = pipeline.pipeline_for("en")._nlp.vocab.strings
    before = len(strings)
    assert understand("My zorblat has quuxed again, so could I come on Friday?").clauses
    assert len(strings) == before


@pytest.mark.parametrize("language", ["en", "es", "fr", "pt", "de"])
def test_the_shipped_examples_are_well_formed(language):
    assert sum(1 for _ in read_examples(pipeline.LOCALES / language / "examples")) > 4000


def test_a_faulty_example_is_named_by_file_and_line(tmp_path):
    (tmp_path / "ours.txt").write_text("# A comment\nnew | [boook] yoga please\n")
    with pytest.raises(ValueError, match=r"ours.txt:2: 'boook' is not an act"):
        list(read_examples(tmp_path))
