"""Texts in which the first reading that comes to hand would book, or silence, the wrong thing."""

from concurrent.futures import ThreadPoolExecutor
from datetime import date, datetime, time

import pytest

from nlu import Context, Term, Understander, Vocabulary

THURSDAY = date(2027, 3, 11)


@pytest.fixture(scope="module")
def groomer(business):
    return business(
        services=(Term(id="groom", names=("Groom",)), Term(id="bath", names=("Bath",))),
        variants=(Term(id="small", keywords=("small", "petit")), Term(id="large", keywords=("large",))),
        staff=(Term(id="Will", names=("Will",)),),
    )


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "barre tomorrow and spin on saturday"),
        ("en", "barre tomorrow, spin saturday"),
        ("en", "barre & spin tomorrow"),
        ("es", "barre mañana y pilates el sábado"),
        ("fr", "barre demain et pilates samedi"),
        ("pt", "barre amanhã e pilates sábado"),
        ("de", "Barre morgen und Pilates am Samstag"),
    ],
)
def test_each_of_two_requests_has_its_own_details(understand, language, text):
    meaning = understand(text, language)
    assert [each.services[0].id for each in meaning.also] in (["spin"], ["pilates"])
    assert ([match.id for match in meaning.services], meaning.when.dates) == (["barre"], (THURSDAY,))


@pytest.mark.parametrize("text", ["barre or spin", "reformer and pilates", "how much are barre and spin"])
def test_one_request_can_name_two_things(understand, text):
    assert not understand(text).also


def test_two_sizes_are_two_requests(groomer):
    meaning = groomer("2 dogs tomorrow, one large one small")
    assert (meaning.variant, meaning.party, meaning.when.times) == ("large", None, ())
    assert [each.variant for each in meaning.also] == ["small"]


@pytest.mark.parametrize(("text", "service"), [("get her groomed", "groom"), ("do you do baths", "bath")])
def test_a_service_word_may_be_inflected(groomer, text, service):
    assert groomer(text).services[0].id == service


@pytest.mark.parametrize(("language", "text"), [("fr", "un bain demain"), ("fr", "un petit"), ("pt", "um banho")])
def test_an_article_is_not_one_oclock(groomer, language, text):
    assert groomer(text, language).when.times == ()


def test_an_ordinary_word_is_not_a_member_of_staff(groomer):
    assert groomer("will there be a bath slot tomorrow").staff is None
    assert groomer("bath with will").staff == "Will"


@pytest.mark.parametrize("text", ["1", "2", "3 please", "one sec, checking with my husband. let me see"])
def test_what_neither_answers_nor_changes_a_proposal(understand, text):
    meaning = understand(text, expect="yes_no", confirming="book")
    assert (meaning.answer, meaning.corrects, meaning.party, bool(meaning.when)) == (None, False, None, False)


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("name", ["Mo", "Di", "Dee"])
def test_a_short_name_is_no_weekday(understand, language, name):
    meaning = understand(name, language, "name")
    assert (meaning.name, meaning.language, meaning.switches_language) == (name, language, False)


def test_the_end_of_work_is_the_start_of_the_window(understand):
    assert understand("working until 5 tomorrow, yoga?").when.windows[0].first == time(17)
    assert understand("sure, I get off at 5", expect="yes_no").answer == "yes"


def test_the_spanish_afternoon_lasts_until_dinner(understand):
    assert understand("mañana por la tarde", "es").when.windows[0].last == time(20, 59)


def test_a_portuguese_weekday_with_a_time_is_no_position(understand):
    meaning = understand("segunda às 19h", "pt", "choice")
    assert (meaning.choice, meaning.when.dates) == (None, (date(2027, 3, 15),))


@pytest.mark.parametrize(
    ("language", "text", "intent"),
    [
        ("en", "stop the promos, just send reminders", "stop_offers"),
        ("en", "keep the reminders but no marketing", "stop_offers"),
        ("es", "sin promociones, solo recordatorios", "stop_offers"),
        ("fr", "stop les pubs, gardez les rappels", "stop_offers"),
        ("pt", "sem promoções, só os lembretes", "stop_offers"),
        ("de", "keine Werbung, nur Erinnerungen", "stop_offers"),
        ("en", "stop the promos", "opt_out"),
        ("en", "stop the promos and the reminders", "opt_out"),
        ("en", "I never said you could text me", "opt_out"),
        ("en", "I'm tired of hearing from you", "opt_out"),
        ("es", "ni un solo mensaje más", "opt_out"),
        ("fr", "qui vous a donné mon numéro", "opt_out"),
        ("pt", "me poupem dessas mensagens", "opt_out"),
        ("de", "meldet euch nie wieder", "opt_out"),
    ],
)
def test_ways_to_stop(understand, language, text, intent):
    assert understand(text, language).intent == intent


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "my puppy can't be left alone"),
        ("en", "I'd rather not get the early one"),
        ("es", "no quiero perderme los avisos"),
        ("fr", "je ne veux pas manquer vos sms"),
        ("pt", "não quero perder as mensagens"),
        ("de", "ich möchte keine SMS verpassen"),
    ],
)
def test_near_misses_do_not_stop(understand, language, text):
    assert understand(text, language).intent != "opt_out"


def test_texts_are_understood_while_warming_up(packs):
    understander = Understander(Vocabulary(languages=tuple(packs)), packs)
    context = Context(now=datetime(2027, 3, 10, 9, 30), language="en")
    with ThreadPoolExecutor(1) as pool:
        warming = pool.submit(understander.warm_up)
        assert understander.understand("ich muss leider absagen", context).intent == "cancel"
        warming.result()


@pytest.mark.parametrize(
    ("language", "text", "staff", "days"),
    [
        ("en", "yoga with Sam", "Sam", []),
        ("en", "yoga with sam 6pm", "Sam", []),
        ("en", "yoga with Sam friday", "Sam", [12]),
        ("en", "yoga with Dom", "Dom", []),
        ("en", "yoga with May", "May", []),
        ("en", "yoga May 3", None, [3]),
        ("fr", "yoga avec Sam", "Sam", []),
        ("fr", "yoga samedi", None, [13]),
        ("es", "yoga con Dom", "Dom", []),
    ],
)
def test_a_staff_name_is_no_day(business, language, text, staff, days):
    names = (Term(id="Sam", names=("Sam",)), Term(id="Dom", names=("Dom Ruiz",)), Term(id="May", names=("May",)))
    meaning = business(staff=names)(text, language)
    assert (meaning.staff, [day.day for day in meaning.when.dates]) == (staff, days)


def test_a_number_past_the_end_of_a_list_is_no_hour_among_chatter(understand):
    meaning = understand("ok 4 then", expect="choice")
    assert (meaning.choice, meaning.when.times) == (None, ())


@pytest.mark.parametrize(("language", "text"), [("en", "just 1 then"), ("es", "solo 1 entonces"), ("de", "dann nur 1")])
def test_settling_for_fewer_seats_picks_no_option(understand, language, text):
    meaning = understand(text, language, "choice")
    assert (meaning.choice, meaning.party) == (None, 1)


def test_a_french_day_of_the_month_does_not_begin_a_range(understand):
    when = understand("lundi 22 à 19h30", "fr").when
    assert (str(*when.dates), str(*when.times)) == ("2027-03-22", "19:30:00")


def test_a_question_that_ends_in_though_holds_back_the_yes(understand):
    assert understand("Perfect, is it refundable though", expect="yes_no").answer is None
