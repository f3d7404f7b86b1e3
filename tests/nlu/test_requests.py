import pytest

REQUESTS = {
    "book": ["yoga", "any spots friday?", "kiero yoga el vierns", "résa yoga jeudi", "Yogakurs am Montag"],
    "cancel": ["i have to bail on yoga tonight", "anula lo de mañana", "desmarca minha aula", "ich muss absagen"],
    "reschedule": ["rescedule pls", "can we push it to next week", "modifier ma réservation", "Termin ändern"],
    "more": ["MORE", "none of those work", "hay otros horarios?", "d'autres créneaux ?"],
    "my_bookings": ["what am i signed up for", "que reservas tengo", "quais são minhas reservas"],
    "running_late": ["runing l8", "je serai en retard", "stehe im Stau"],
    "human": ["can someone call me", "i dont want to talk to a bot", "quero falar com atendente"],
    "greeting": ["hi how are you", "buenas tardes"],
    "thanks": ["ty!", "great class today", "merci beaucoup"],
    "acknowledge": ["cool", "👍", "see you tomorrow"],
    "timetable": ["today?", "what's on tomorrow", "Kursplan"],
    "price": ["how much is yoga?", "quanto custa"],
    "teachers": ["who teaches yoga?"],
    "hours": ["are you open sunday"],
    "address": ["where are you"],
    "start_over": ["never mind", "olvídalo"],
    "extend": ["EXTEND", "need more time"],
    "change": ["C", "another time"],
    "skip": ["rather not say"],
    "waitlist": ["W", "put me on the wait list"],
    "leave_waitlist": ["I want off the waitlist"],
    "waitlist_position": ["where am i on the waitlist"],
    "skip_date": ["skip next week"],
    "fewer_reminders": ["too many reminders"],
    None: ["", "do I need a towel for yoga?", "is there parking on friday?", "my shoulder is much stronger lately"],
}


@pytest.mark.parametrize(("text", "intent"), [(text, intent) for intent, texts in REQUESTS.items() for text in texts])
def test_intent(understand, text, intent):
    assert understand(text).intent == intent


def test_a_booking_with_a_side_question_keeps_both(understand):
    meaning = understand("yoga tmrw, and is there parking?")
    assert (meaning.intent, [each.topic for each in meaning.questions]) == ("book", ["parking"])


def test_a_result_says_why_and_how_sure(understand):
    exact, mistyped = understand("pilates tomorrow"), understand("pliatse tomorrrow")
    assert exact.reasons == ("service pilates: 'pilates'", "date: 'tomorrow'", "book: 'pilates tomorrow'")
    assert "service pilates: 'pliatse'" in mistyped.reasons
    assert understand("qwzx").confidence == 0 < mistyped.confidence < exact.confidence


@pytest.mark.parametrize(
    ("language", "text", "party", "attendees"),
    [
        ("en", "yoga for 2 tomorrow", 2, ()),
        ("en", "yoga tomorrow for 6", None, ()),
        ("en", "me and my wife", 2, ()),
        ("en", "spin +1", 2, ()),
        ("en", "yoga for Mia and Leo", 2, ("Mia", "Leo")),
        ("en", "for my daughter Priya", 1, ("Priya",)),
        ("es", "para dos personas", 2, ()),
        ("de", "Samstag zu dritt", 3, ()),
    ],
)
def test_who_is_coming(understand, language, text, party, attendees):
    meaning = understand(text, language)
    assert (meaning.party, meaning.attendees) == (party, attendees)


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("pls put my name down", "book"),
        ("hoping to pop in soon", "book"),
        ("I no longer wish to keep my appointment", "cancel"),
        ("can I un-book my seat", "cancel"),
        ("can my appointment be brought forward", "reschedule"),
        ("who do I talk to about this", "human"),
    ],
)
def test_roundabout_requests(understand, text, intent):
    assert understand(text).intent == intent
