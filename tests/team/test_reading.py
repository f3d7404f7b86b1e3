"""Requests, votes and settings as people type them."""

from datetime import date, datetime, time, timedelta
from functools import cache

import pytest

from bot.features.team import typed_settings
from bot.workspace.folder import SHIPPED_ROOT
from bot.workspace.workspace import Workspace
from nlu import Context, Option
from nlu.meetings import read_request
from nlu.places import Place
from nlu.settings import read_setting
from nlu.votes import read_votes

NOW = datetime(2027, 3, 10, 9, 30)
TIMES = tuple(Option(start=datetime(2027, 3, day, hour)) for day, hour in [(15, 10), (16, 10), (17, 14)])


@cache
def understander():
    return Workspace.read(SHIPPED_ROOT / "flows" / "starters" / "team").understander


def request(text, language="en"):
    people = [Place(at, at + 4) for at, letter in enumerate(text) if letter == "@"]
    return read_request(understander(), text, people, Context(now=NOW, language=language))


@pytest.mark.parametrize(
    ("text", "language", "minutes"),
    [
        ("30 min with @ana", "en", 30),
        ("30min w/ @ana", "en", 30),
        ("45m @ana tomorrow", "en", 45),
        ("1h with @ana at 3", "en", 60),
        ("1h30 with @ana", "en", 90),
        ("an hour and a half with @ana", "en", 90),
        ("1.5 hours with @ana", "en", 90),
        ("1.5h with @ana", "en", 90),
        ("2.5 hrs with @ana", "en", 150),
        ("half an hour with @ana", "en", 30),
        ("180 minutes with @ana", "en", 180),
        ("a 20-minute call with @ana", "en", 20),
        ("12 hours with @ana", "en", 720),
        ("meet @ana tomorrow for 2 hours", "en", 120),
        ("meet @ana in 2 hours", "en", None),
        ("réunion avec @ana demain 14h30", "fr", None),
        ("1h avec @ana demain à 15h", "fr", 60),
        ("media hora con @ana", "es", 30),
        ("30 min com @ana amanhã às 3h", "pt", 30),
        ("1,5 Std mit @ana", "de", 90),
        ("2 Stunden mit @ana", "de", 120),
    ],
)
def test_a_length(text, language, minutes):
    assert request(text, language).length == (minutes and timedelta(minutes=minutes))


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("30 min with @ana about the Q3 launch next week", "the Q3 launch"),
        ('"Friday drinks at 5" with @ana', "Friday drinks at 5"),
        ("meet @ana re: v2.1 rollout and pricing", "v2.1 rollout and pricing"),
        ("about 30 min with @ana", None),
        ("how about thursday", None),
        ("lunch with @ana friday", "Lunch"),
        ("1hr sync @ana next wk", "Sync"),
        ("design review w/ @ana tomorrow 11am", "Design review"),
        ("coffee with @ana about the budget", "the budget"),
        ("after lunch with @ana", None),
        ("30 min with @ana around lunch", None),
        ("30 min with @ana about 3pm", None),
    ],
)
def test_a_title(text, title):
    assert request(text).title == title


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "lunch with @ana"),
        ("es", "almuerzo con @ana"),
        ("fr", "déjeuner avec @ana"),
        ("pt", "almoço com @ana"),
        ("de", "Mittagessen mit @ana"),
    ],
)
def test_lunch_is_a_title_and_a_time(language, text):
    read = request(text, language)
    assert read.title == text.split()[0].capitalize()
    assert [window.first <= time(12, 30) <= window.last < time(15) for window in read.when.windows] == [True]


def test_neither_a_name_nor_a_title_nor_a_length_is_read_as_a_time():
    when = request('1h with @mon @may "Friday at 5" tomorrow afternoon, any 2').when
    assert (when.dates, [window.first for window in when.windows]) == ((date(2027, 3, 11),), [time(12)])


@pytest.mark.parametrize(
    ("text", "optional", "required"),
    [
        ("@ana @ben optional", "ben", ""),
        ("@ana (optional) @ben", "ana", ""),
        ("@ana, optional: @ben and @cyd", "ben cyd", ""),
        ("@ana, @ben and @cyd are optional", "ben cyd", ""),
        ("@ana required, @ben @cyd", "", "ana"),
    ],
)
def test_who_must_come(text, optional, required):
    read = request(text)
    names = [" ".join(text[start + 1 : end] for start, end in sorted(each)) for each in (read.optional, read.required)]
    assert names == [optional, required]


@pytest.mark.parametrize(
    ("text", "votes"),
    [
        ("2", "-y-"),
        ("1 3", "y-y"),
        ("1,3", "y-y"),
        ("1/3", "y-y"),
        ("13", "---"),
        ("1-3", "yyy"),
        ("1 and 3 please", "y-y"),
        ("1 or 2", "yy-"),
        ("the first and the last", "y-y"),
        ("all", "yyy"),
        ("any of them", "yyy"),
        ("all but 2", "yny"),
        ("all except tuesday", "yny"),
        ("not 2", "-n-"),
        ("1 but not 2", "yn-"),
        ("1 yes 2 no 3 yes", "yny"),
        ("yes 1, no 2", "yn-"),
        ("1 works, 2 doesn't", "yn-"),
        ("1 works but 2 doesn't", "yn-"),
        ("1, 2 don't work", "nn-"),
        ("can't do 1, 2 or 3", "nnn"),
        ("not monday, tuesday", "nn-"),
        ("not 1, 2 works", "ny-"),
        ("1, 2 and 3 are all bad", "nnn"),
        ("1 is out", "n--"),
        ("2 clashes", "-n-"),
        ("busy monday", "n--"),
        ("1 is impossible, 3 is fine", "n-y"),
        ("can't do monday", "n--"),
        ("monday or wednesday", "y-y"),
        ("tue at 10", "-y-"),
        ("none", "nnn"),
        ("none of those work", "nnn"),
        ("no", "nnn"),
        ("not all of them", "---"),
        ("yes", "---"),
        ("maybe 2", "---"),
        ("2?", "---"),
        ("4", "---"),
        ("friday", "---"),
        ("I have 2 kids to collect", "---"),
        ("what is this about", "---"),
        ("I have the dentist on monday", "---"),
        ("I'm in Tokyo next week", "---"),
        ("see https://example.com/k3y", "---"),
        ("my hours are 10-6", "---"),
        ("I'm out monday", "n--"),
        ("away on monday and tuesday", "nn-"),
        ("I'm free tuesday", "-y-"),
        ("I'd prefer 2", "-y-"),
        ("only 3", "--y"),
        ("can do monday", "y--"),
        ("let's go with the second one", "-y-"),
        ("tuesday works since I'm at home", "-y-"),
    ],
)
def test_votes(text, votes):
    read = read_votes(understander(), text, Context(now=NOW, language="en", options=TIMES))
    assert "".join({True: "y", False: "n", None: "-"}[read.get(number)] for number in (1, 2, 3)) == votes


@pytest.mark.parametrize(
    ("language", "vote", "aside"),
    [
        ("es", "prefiero el martes", "el martes tengo dentista"),
        ("es", "puedo el martes", "el martes estoy en Lima"),
        ("fr", "je suis dispo mardi", "mardi je suis à Lyon"),
        ("fr", "plutôt le 2", "j'ai dentiste mardi"),
        ("pt", "prefiro terça", "terça tenho dentista"),
        ("pt", "posso na terça", "na terça estou em Lisboa"),
        ("de", "ich kann am Dienstag", "am Dienstag bin ich beim Zahnarzt"),
        ("de", "am liebsten 2", "Dienstag habe ich Urlaub"),
    ],
)
def test_naming_a_day_is_not_always_a_vote_for_it(language, vote, aside):
    context = Context(now=NOW, language=language, options=TIMES)
    assert [read_votes(understander(), text, context) for text in (vote, aside)] == [{2: True}, {}]


@pytest.mark.parametrize(
    ("language", "texts"),
    [
        ("en", "who hasnt voted | what do I have today | push the review to friday | can't come | set my timezone"),
        ("es", "quién falta por votar? | que tengo hoy | pásala al viernes | no puedo ir | cambiar mi zona horaria"),
        ("fr", "qui n'a pas voté | j'ai quoi demain | décale à mardi 15h | je peux pas venir | changer mon fuseau"),
        ("pt", "quem ainda nao votou | o que tenho hoje | passa para sexta | nao posso ir | mudar meu fuso"),
        (
            "de",
            "wer hat noch nicht abgestimmt | was hab ich heute | schieb es auf Freitag | schaff ich nicht | Zeitzone",
        ),
    ],
)
def test_everyday_requests(language, texts):
    read = [understander().understand(text, Context(now=NOW, language=language)).intent for text in texts.split(" | ")]
    listed = ["my_meetings" if intent in ("my_bookings", "timetable") else intent for intent in read]
    assert listed == ["vote", "my_meetings", "reschedule", "cancel", "prefs"]


@pytest.mark.parametrize(
    ("language", "words"),
    [("es", "TODAS NINGUNA"), ("fr", "TOUS AUCUN"), ("pt", "TODOS NENHUM"), ("de", "ALLE KEINE")],
)
def test_the_words_that_a_ballot_invites(language, words):
    context = Context(now=NOW, language=language, options=TIMES)
    read = [list(read_votes(understander(), word, context).values()) for word in words.split()]
    assert read == [[True] * 3, [False] * 3]


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "MEETINGS VOTE JOIN PREFS MOVE"),
        ("es", "REUNIONES VOTAR UNIRME AJUSTES MOVER"),
        ("fr", "RÉUNIONS VOTER REJOINDRE RÉGLAGES DÉPLACER"),
        ("pt", "REUNIÕES VOTAR PARTICIPAR AJUSTES REMARCAR"),
        ("de", "BESPRECHUNGEN ABSTIMMEN MITMACHEN EINSTELLUNGEN VERSCHIEBEN"),
    ],
)
def test_the_words_that_other_messages_invite(language, words):
    meanings = [understander().understand(word, Context(now=NOW, language=language)) for word in words.split()]
    assert [each.intent for each in meanings] == ["my_meetings", "vote", "join_team", "prefs", "reschedule"]
    assert not any(each.switches_language for each in meanings)


@pytest.mark.parametrize(
    ("text", "week"),
    [
        ("9-5", {"Mon": ["09:00-17:00"], "Tue": ["09:00-17:00"]}),
        ("8:30am to 4:30pm", {"Mon": ["08:30-16:30"], "Tue": ["08:30-16:30"]}),
        ("wed 9-12, 1-5; fri 10–14", {"Wed": ["09:00-12:00", "13:00-17:00"], "Fri": ["10:00-14:00"]}),
        ("9h-17h sam", {"Sat": ["09:00-17:00"]}),
        ("Do-Fr 9 bis 17", {"Thu": ["09:00-17:00"], "Fri": ["09:00-17:00"]}),
        ("sun 22-6", {"Sun": ["22:00-06:00"]}),
    ],
)
def test_working_hours(text, week):
    assert typed_settings.read_working_hours(text, [0, 1], "de") == week


@pytest.mark.parametrize("text", ["whenever", "9", "25-30", "blursday 9-5", "9-9:75", "0-0", "mon 9-5 except lunch"])
def test_hours_that_cannot_be_read_are_refused(text):
    with pytest.raises(ValueError):
        typed_settings.read_working_hours(text, [0], "en")


@pytest.mark.parametrize("text", ["22:00-07:00", "10-7", "10pm to 7am", "from 22h - 7h"])
def test_quiet_hours(text):
    assert typed_settings.written(typed_settings.read_quiet_hours(text)) == "22:00-07:00"


@pytest.mark.parametrize(
    ("text", "locale", "zone"),
    [
        ("new york", "en", "America/New_York"),
        ("PST", "de", "America/Los_Angeles"),
        ("europe/berlin", "en", "Europe/Berlin"),
        ("Wien", "de", "Europe/Vienna"),
    ],
)
def test_a_zone(text, locale, zone):
    assert typed_settings.read_zone(text, locale).key == zone


@pytest.mark.parametrize(
    ("language", "text", "name", "value"),
    [
        ("en", "pls set my timezone to New York time, thanks", "zone", "New York"),
        ("en", "change my quiet hours", "quiet_hours", None),
        ("es", "cambia mi zona horaria a Madrid", "zone", "Madrid"),
        ("fr", "mets mon fuseau horaire sur Paris", "zone", "Paris"),
        ("pt", "muda meu fuso para Lisboa por favor", "zone", "Lisboa"),
        ("de", "Zeitzone auf Wien ändern", "zone", "Wien"),
    ],
)
def test_a_setting_in_a_sentence(language, text, name, value):
    assert understander().understand(text, Context(now=NOW, language=language)).intent == "prefs"
    assert read_setting(understander(), text, language) == (name, value)


@pytest.mark.parametrize(
    ("language", "add", "drop", "link"),
    [
        ("en", "add @dee", "drop @cyd", "where's the link?"),
        ("es", "añade a @dee", "quita a @cyd", "¿dónde está el enlace?"),
        ("fr", "ajoute @dee", "retire @cyd", "où est le lien ?"),
        ("pt", "adiciona @dee", "tira @cyd", "cadê o link?"),
        ("de", "füge @dee hinzu", "entferne @cyd", "wo ist der Link?"),
    ],
)
def test_what_help_suggests_is_understood(language, add, drop, link):
    intents = [
        understander().understand(text, Context(now=NOW, language=language)).intent for text in (add, drop, link)
    ]
    assert intents == ["change_people", "change_people", "meeting_details"]
    assert (len(request(add, language).left_out), len(request(drop, language).left_out)) == (0, 1)


def test_a_word_of_leaving_out_that_names_nobody_is_only_a_word():
    asked = request("30 min with @ana, not friday, about the drop in sales")
    assert (asked.left_out, asked.title) == (frozenset(), "the drop in sales")
    assert asked.when.excluded_dates == (date(2027, 3, 12),)
