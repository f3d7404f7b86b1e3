"""It is 09:30 on Wednesday 10 March 2027, and the studio is open from 06:00 to 21:00."""

from datetime import date, time

import pytest


def days(when):
    return " ".join(f"{day.month}/{day.day}" for day in when.dates)


def windows(when):
    return " ".join(f"{window.first:%H:%M}-{window.last:%H:%M}" for window in when.windows)


@pytest.mark.parametrize(
    ("language", "text", "dates", "hours"),
    [
        ("en", "2moro 630pm", "3/11", "18:30-18:44"),
        ("en", "thursday 6pm, sorry I mean friday", "3/12", "18:00-18:59"),
        ("en", "6pm no wait 7pm", "", "19:00-19:59"),
        ("de", "Donnerstag, äh Freitag", "3/12", ""),
        ("en", "I get off at 5 so 6pm", "", "18:00-18:59"),
        ("en", "friday after next", "3/19", ""),
        ("fr", "mardi en huit", "3/23", ""),
        ("es", "de hoy en ocho", "3/17", ""),
        ("en", "was there yesterday, want friday", "3/12", ""),
        ("en", "6pm", "", "18:00-18:59"),
        ("en", "yoga 6", "", "06:00-06:59 18:00-18:59"),
        ("en", "at 4", "", "16:00-16:59"),
        ("en", "noon", "", "12:00-12:59"),
        ("en", "tonight", "3/10", "17:00-23:59"),
        ("en", "tue or thu after work", "3/16 3/11", "17:00-20:59"),
        ("en", "mon-wed mornings", "3/15 3/16 3/17", "05:00-11:59"),
        ("en", "this weekend", "3/13 3/14", ""),
        ("en", "in 2 hours", "3/10", "11:00-12:00"),
        ("en", "after 5", "", "17:00-23:59"),
        ("en", "not before noon", "", "12:00-23:59"),
        ("en", "between 5 and 7", "", "17:00-19:00"),
        ("en", "5 to 7pm", "", "17:00-19:00"),
        ("en", "10 to 6 pm", "", "17:50-18:04"),
        ("en", "6 or 7pm", "", "18:00-18:59 19:00-19:59"),
        ("en", "not evenings", "", "00:00-16:59 22:00-23:59"),
        ("en", "wed", "3/10", ""),
        ("en", "next wednesday", "3/17", ""),
        ("en", "wednesday 7am", "3/17", "07:00-07:59"),
        ("en", "a week from friday", "3/19", ""),
        ("en", "first friday of april", "4/2", ""),
        ("en", "the 9th", "4/9", ""),
        ("en", "2027-03-20", "3/20", ""),
        ("en", "good morning, may I book 2 spots", "", ""),
        ("en", "the yoga one, I live at 1234 Elm, call 503-555-0145", "", ""),
        ("en", "yoga mañana at 6pm", "3/11", "18:00-18:59"),
        ("es", "mañana por la mañana", "3/11", "05:00-11:59"),
        ("es", "el viernes 12 a las 7 menos cuarto de la tarde", "3/12", "18:45-18:59"),
        ("fr", "jeudi 7h", "3/11", "07:00-07:59"),
        ("fr", "ce soir à 7h", "3/10", "19:00-19:59"),
        ("pt", "sexta depois das 17h", "3/12", "17:00-23:59"),
        ("pt", "dia 15 ao meio-dia e meia", "3/15", "12:30-12:44"),
        ("de", "Freitagabend halb 7", "3/12", "18:30-18:44"),
        ("de", "am 15.3. morgens", "3/15", "05:00-11:59"),
    ],
)
def test_dates_and_windows(understand, language, text, dates, hours):
    when = understand(text, language).when
    assert (days(when), windows(when)) == (dates, hours)


def test_times_are_the_readings_that_were_named(understand):
    assert understand("at 7:30").when.times == (time(7, 30), time(19, 30))
    assert understand("tonight").when.times == ()


def test_hours_may_run_past_midnight(business):
    assert business(opens=time(18), closes=time(3))("at 1").when.times == (time(1),)


@pytest.mark.parametrize(
    ("locale", "text", "day"),
    [("en_US", "4/5", date(2027, 4, 5)), ("en_GB", "4/5", date(2027, 5, 4)), ("en_US", "27/11", date(2027, 11, 27))],
)
def test_numeric_dates_follow_the_locale(business, locale, text, day):
    assert business(locale=locale)(text).when.dates == (day,)


@pytest.mark.parametrize(
    ("text", "problem"), [("Feb 30", "impossible"), ("13/13", "impossible"), ("Friday the 11th", "contradictory")]
)
def test_a_faulty_date_is_never_guessed(understand, text, problem):
    when = understand(text).when
    assert (when.problem, when.dates) == (problem, ())


@pytest.mark.parametrize(
    ("text", "each_date", "weekly"),
    [("mon and thu", True, False), ("mon or thu", False, False), ("every tuesday", False, True)],
)
def test_several_and_repeating_dates(understand, text, each_date, weekly):
    when = understand(text).when
    assert (when.each_date, when.weekly) == (each_date, weekly)


@pytest.mark.parametrize("text", ["any day but friday", "friday doesn't work"])
def test_a_day_ruled_out(understand, text):
    when = understand(text).when
    assert (when.dates, when.excluded_dates) == ((), (date(2027, 3, 12),))


def test_later_is_counted_from_the_proposal(understand):
    assert understand("an hour later?", expect="yes_no").when.times == (time(19),)
    assert understand("anything earlier?", expect="yes_no").when.shift == "earlier"


@pytest.mark.parametrize(
    ("language", "text", "intent", "old", "new"),
    [
        ("en", "move thursday's yoga to friday", "reschedule", "3/11", "3/12"),
        ("en", "reschedule my thursday class", "reschedule", "3/11", ""),
        ("en", "saturday instead of thursday?", "reschedule", "3/11", "3/13"),
        ("en", "can't make thursday, how about friday?", "reschedule", "3/11", "3/12"),
        ("en", "I can't make it thursday", "cancel", "", "3/11"),
        ("es", "cambia mi clase del jueves al viernes", "reschedule", "3/11", "3/12"),
        ("fr", "je ne peux pas venir jeudi", "cancel", "", "3/11"),
        ("pt", "mudar minha aula de quinta para sexta", "reschedule", "3/11", "3/12"),
        ("de", "Termin von Donnerstag auf Freitag verschieben", "reschedule", "3/11", "3/12"),
    ],
)
def test_the_old_time_and_the_new(understand, language, text, intent, old, new):
    meaning = understand(text, language)
    assert (meaning.intent, days(meaning.moved_from), days(meaning.when)) == (intent, old, new)
