"""Texts about a booking that the client already has."""

from datetime import date, time, timedelta

import pytest

from tests.nlu.conftest import REMINDED

FRIDAY, SATURDAY = date(2027, 3, 12), date(2027, 3, 13)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "whoops I meant Friday"),
        ("en", "actually friday instead"),
        ("en", "move it to pilates friday"),
        ("es", "uy, quise decir el viernes"),
        ("es", "me pasas la clase para el viernes a las 7?"),
        ("fr", "pardon je voulais dire vendredi"),
        ("fr", "je peux plus, on décale à vendredi ?"),
        ("pt", "desculpa, quis dizer sexta"),
        ("de", "sorry ich meinte Freitag"),
    ],
)
def test_a_correction_with_no_question_open_is_a_move(understand, language, text):
    meaning = understand(text, language)
    assert (meaning.intent, meaning.when.dates) == ("reschedule", (FRIDAY,))


@pytest.mark.parametrize(
    ("language", "text", "shift", "minutes"),
    [
        ("en", "could we do 45 mins later", "later", 45),
        ("en", "an hour earlier?", "earlier", 60),
        ("en", "push it back a week", "later", 7 * 24 * 60),
        ("en", "move it to the same time next week", "later", 7 * 24 * 60),
        ("es", "puede ser media hora antes", "earlier", 30),
        ("fr", "20 minutes plus tard", "later", 20),
        ("pt", "pode ser meia hora mais tarde", "later", 30),
        ("de", "geht es eine Stunde früher?", "earlier", 60),
    ],
)
def test_a_move_by_a_length_of_time(understand, language, text, shift, minutes):
    meaning = understand(text, language)
    assert (meaning.intent, meaning.when.shift) == ("reschedule", shift)
    assert meaning.when.shift_by == timedelta(minutes=minutes)


def test_a_shift_against_a_proposal_corrects_it(understand):
    meaning = understand("half an hour later", expect="yes_no", confirming="book")
    assert (meaning.corrects, meaning.when.times) == (True, (time(18, 30),))


@pytest.mark.parametrize(
    ("language", "text", "intent", "attendees"),
    [
        ("en", "cancel Zoe", "cancel", ("Zoe",)),
        ("en", "Zoe is sick", "cancel", ("Zoe",)),
        ("en", "switch Zoe's barre to saturday", "reschedule", ("Zoe",)),
        ("en", "move Zoe to spin saturday", "reschedule", ("Zoe",)),
        ("en", "cancel Ana's class", "cancel", ()),
        ("es", "cancela a Pablo", "cancel", ("Pablo",)),
        ("fr", "déplacer le cours d'Emma à samedi", "reschedule", ("Emma",)),
        ("pt", "cancela a aula do Pedro", "cancel", ("Pedro",)),
        ("de", "Lena ist krank", "cancel", ("Lena",)),
    ],
)
def test_whose_booking(understand, language, text, intent, attendees):
    meaning = understand(text, language)
    assert (meaning.intent, meaning.attendees) == (intent, attendees)


@pytest.mark.parametrize(
    ("language", "text", "party", "change"),
    [
        ("en", "two of us can't come", None, -2),
        ("en", "she won't be able to make it", None, -1),
        ("en", "could I bring my sister", None, 1),
        ("en", "it's just 3 of us", 3, None),
        ("es", "mi amiga al final no viene", None, -1),
        ("es", "puedo traer a mi hermano?", None, 1),
        ("fr", "mon mari ne peut plus venir", None, -1),
        ("fr", "on sera que 3", 3, None),
        ("pt", "meu marido não vai mais", None, -1),
        ("de", "darf ich meinen Bruder mitbringen", None, 1),
    ],
)
def test_a_party_grows_or_shrinks(understand, language, text, party, change):
    meaning = understand(text, language)
    assert (meaning.intent, meaning.party, meaning.party_change) == ("change_party", party, change)
    assert not meaning.when


@pytest.mark.parametrize(
    ("text", "party"), [("make it 3 people", 3), ("could I bring my sister", 2), ("ok but only me", 1)]
)
def test_against_a_proposal_a_new_party_is_a_correction(understand, text, party):
    meaning = understand(text, expect="yes_no", confirming="book")
    assert (meaning.intent, meaning.corrects, meaning.party) == (None, True, party)


@pytest.mark.parametrize(
    ("language", "text", "everything"),
    [
        ("en", "please cancel all my classes", True),
        ("en", "cancel everything apart from barre", False),
        ("es", "anula las dos", True),
        ("fr", "annulez tout", True),
        ("pt", "desmarca tudo", True),
        ("de", "beide absagen", True),
    ],
)
def test_cancelling_everything(understand, language, text, everything):
    meaning = understand(text, language)
    assert (meaning.intent, meaning.everything) == ("cancel", everything)


@pytest.mark.parametrize("text", ["both please", "all of them", "cancel all"])
def test_everything_on_a_list(understand, text):
    meaning = understand(text, expect="choice", confirming="cancel")
    assert (meaning.everything, meaning.choice) == (True, None)


def test_what_is_kept_is_not_cancelled(understand):
    assert [match.id for match in understand("cancel barre but keep my pilates").services] == ["barre"]


def test_ending_or_missing_a_weekly_place(understand):
    ending, away = understand("end my weekly spin"), understand("we're out of town the 12th and 13th")
    assert (ending.intent, ending.when.weekly) == ("cancel", True)
    assert (away.intent, away.when.dates) == ("cancel", (FRIDAY, SATURDAY))


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "take me off the list for saturday"),
        ("en", "can't make it to my class at 6"),
        ("es", "sácame de la lista del sábado"),
        ("es", "ya no voy"),
        ("fr", "enlevez-moi de la liste de samedi"),
        ("pt", "me tire da lista de sábado"),
        ("pt", "eu não vou mais"),
        ("de", "streicht mich von der Liste für Samstag"),
    ],
)
def test_other_ways_to_cancel(understand, language, text):
    assert understand(text, language).intent == "cancel"


def test_a_cancellation_books_nothing(understand):
    assert understand("cancel pilates", expect="choice").choice is None
    assert understand("cancel pilates", expect="choice", confirming="cancel").choice == 3
    answers = [understand("yeah cancel", expect="yes_no", confirming=each).answer for each in (None, "book", "cancel")]
    assert answers == ["no", "no", "yes"]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "yep but we might be 5 mins late"),
        ("es", "sí, pero llego un poco tarde"),
        ("fr", "oui mais je serai en retard"),
        ("pt", "sim, mas vou me atrasar"),
        ("de", "ja, aber ich komme etwas später"),
    ],
)
def test_coming_late_is_still_coming(understand, language, text):
    meaning = understand(text, language, "yes_no")
    assert meaning.answer == "yes"
    assert [note.kind for note in meaning.notes] == ["note"]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "I twisted my ankle in spin on monday"),
        ("en", "you charged me twice"),
        ("es", "quiero poner una queja"),
        ("fr", "je demande un remboursement"),
        ("pt", "me machuquei na aula de ontem"),
        ("de", "ich möchte mich beschweren"),
    ],
)
def test_a_complaint_goes_to_a_person(understand, language, text):
    meaning = understand(text, language)
    assert meaning.intent == "human" or (meaning.notes and meaning.intent is None)


@pytest.mark.parametrize("expect", ["name", "text"])
def test_a_correction_interrupts_the_questions_after_a_booking(understand, expect):
    assert understand("whoops I meant Friday", expect=expect).intent == "reschedule"


def test_another_day_in_reply_to_a_reminder_is_a_move(understand):
    text = "can't sadly, saturday instead?"
    meaning = understand(text, **REMINDED)
    assert (meaning.intent, meaning.when.dates) == ("reschedule", (SATURDAY,))
    assert understand(text, expect="yes_no", confirming="book").intent is None


def test_a_move_to_a_weekly_place(understand):
    meaning = understand("change my spin to every saturday")
    assert (meaning.when.dates, meaning.when.weekly, meaning.moved_from.dates) == ((SATURDAY,), True, ())


def test_a_move_to_another_service_wants_only_that_one(understand):
    meaning = understand("switch friday yoga to spin")
    assert (meaning.intent, [match.id for match in meaning.services]) == ("reschedule", ["spin"])
    assert meaning.moved_from_service == "yoga"


@pytest.mark.parametrize(
    ("language", "text", "intent"),
    [
        ("en", "thursday no longer works, do you have friday", "reschedule"),
        ("en", "my kid is sick so I have to miss yoga", "cancel"),
        ("es", "estoy enferma, hoy no voy", "cancel"),
        ("fr", "annule celui d'aujourd'hui", "cancel"),
        ("pt", "quinta não posso mais, tem sexta?", "reschedule"),
        ("de", "gebt meinen Platz frei", "cancel"),
    ],
)
def test_giving_a_day_up_does_not_book_it(understand, language, text, intent):
    assert understand(text, language).intent == intent


def test_another_service_too_keeps_the_proposal(understand):
    meaning = understand("can I do spin too", expect="yes_no", confirming="book")
    assert (meaning.services, meaning.also[0].services[0].id, meaning.answer) == ((), "spin", "no")


def test_a_first_name_is_not_another_languages_weekday(understand):
    meaning = understand("Sam cant make it")
    assert (meaning.attendees, meaning.when.dates) == (("Sam",), ())


@pytest.mark.parametrize(("text", "on_the_way"), [("ok omw!", True), ("omw, 10 min late", False)])
def test_on_the_way_is_told_from_late(understand, text, on_the_way):
    meaning = understand(text)
    assert (meaning.intent, meaning.on_the_way) == ("running_late", on_the_way)
