"""It is 09:30 on Wednesday 10 March 2027, Easter is on the 28th, and the studio is open from 06:00 to 21:00."""

from datetime import date, datetime

import pytest


def cases(*groups):
    """Each group is the right value, then texts that begin with their language."""
    return [(*text.split(": ", 1), value) for value, *texts in groups for text in texts]


def days(when):
    """A run of three or more days is given by its ends."""
    named = [f"{day.month}/{day.day}" + ("" if day.year == 2027 else f"/{day:%y}") for day in when.dates]
    is_run = len(named) > 2 and (when.dates[-1] - when.dates[0]).days == len(named) - 1
    return when.problem or (f"{named[0]}-{named[-1]}" if is_run else " ".join(named))


def windows(when):
    return " ".join(f"{window.first:%H:%M}-{window.last:%H:%M}" for window in when.windows)


WEEKDAYS_OF_A_MONTH = cases(
    (
        "3/26",
        "en: last friday of the month",
        "en: the last friday in march",
        "es: el último viernes del mes",
        "fr: le dernier vendredi du mois",
        "pt: na última sexta-feira do mês",
        "de: am letzten Freitag im Monat",
        "de: letzter Freitag dieses Monats",
    ),
    (
        "4/7",
        "en: first wednesday of the month",
        "en: 1st wed next month",
        "es: el primer miércoles del mes que viene",
        "es: el primer miércoles del próximo mes",
        "fr: le premier mercredi du mois prochain",
        "fr: le 1er mercredi d'avril",
        "pt: na primeira quarta do mês que vem",
        "de: am ersten Mittwoch im nächsten Monat",
        "de: am 1. Mittwoch im April",
    ),
    ("5/10", "en: the 2nd monday of may", "es: el segundo lunes de mayo", "pt: segunda segunda-feira de maio"),
    ("3/19", "en: second to last friday of this month", "fr: l'avant-dernier vendredi de mars"),
    ("3/3/28", "en: first friday of march"),
    ("impossible", "en: fifth monday of april"),
    ("4/1-4/7", "en: first week of april", "es: la primera semana de abril", "de: in der ersten Woche im April"),
    ("4/24-4/30", "fr: la dernière semaine d'avril", "pt: na última semana de abril"),
)
A_WEEK_ON = cases(
    (
        "3/23",
        "en: tuesday week",
        "en: a week on tuesday",
        "en: a week tuesday",
        "es: del martes en ocho",
        "es: el martes en ocho días",
        "fr: mardi en huit",
        "pt: de terça a oito dias",
        "de: Dienstag in acht Tagen",
    ),
    (
        "3/30",
        "en: tuesday fortnight",
        "en: two weeks on tuesday",
        "en: a fortnight on tuesday",
        "fr: mardi en quinze",
        "de: Dienstag in 14 Tagen",
    ),
    ("3/18", "en: tomorrow week", "fr: demain en huit", "de: morgen in acht Tagen", "pt: de amanhã a oito"),
    ("3/17", "fr: aujourd'hui en huit", "es: de hoy en ocho"),
    ("3/16", "en: twice a week on tuesday", "en: 3 times a week on tuesday"),
)
PARTS = cases(
    (
        "3/21-3/31",
        "en: end of the month",
        "en: late march",
        "es: a finales de mes",
        "es: a fin de mes",
        "fr: en fin de mois",
        "fr: fin mars",
        "pt: no fim do mês",
        "de: Ende des Monats",
    ),
    (
        "4/1-4/10",
        "en: early april",
        "en: at the beginning of next month",
        "es: a principios de abril",
        "fr: début avril",
        "fr: au début du mois prochain",
        "pt: no começo do mês que vem",
        "de: Anfang April",
        "de: Anfang nächsten Monats",
    ),
    ("4/11-4/20", "en: mid-april", "es: a mediados de abril", "fr: mi-avril", "pt: meados de abril", "de: Mitte April"),
    (
        "3/15 3/16",
        "en: early next week",
        "en: start of the week",
        "es: a principios de la semana que viene",
        "fr: en début de semaine prochaine",
        "pt: no início da semana que vem",
        "de: Anfang nächster Woche",
    ),
    ("3/16-3/18", "en: the middle of next week", "de: Mitte nächster Woche"),
    (
        "3/11-3/14",
        "en: end of the week",
        "en: late this week",
        "es: a finales de semana",
        "fr: en fin de semaine",
        "pt: no final da semana",
        "de: Ende der Woche",
    ),
    ("3/13 3/14", "es: el fin de semana", "es: a fin de semana", "pt: no final de semana"),
    ("4/5", "en: can I start april 5th", "en: early april 5th"),
    ("", "fr: bonne fin de semaine", "en: at the end of the day", "es: al final del día", "de: Ende des Tages"),
)
HOLIDAYS = cases(
    ("12/25", "en: on christmas day", "es: en Navidad", "fr: à Noël", "pt: no Natal", "de: an Weihnachten"),
    (
        "12/24",
        "en: xmas eve",
        "en: the day before christmas",
        "es: Nochebuena",
        "fr: la veille de Noël",
        "pt: na véspera de Natal",
        "de: Heiligabend",
    ),
    ("12/31", "en: new year's eve", "es: Nochevieja", "fr: la Saint-Sylvestre", "pt: no réveillon", "de: Silvester"),
    ("1/1/28", "en: new years day", "es: Año Nuevo", "fr: le jour de l'an", "pt: no Ano Novo", "de: an Neujahr"),
    ("3/26", "en: good friday", "es: Viernes Santo", "fr: vendredi saint", "pt: sexta-feira santa", "de: Karfreitag"),
    (
        "3/29",
        "en: easter monday",
        "es: el día después de Pascua",
        "fr: le lendemain de Pâques",
        "pt: no dia seguinte à Páscoa",
        "de: am Tag nach Ostern",
    ),
    ("2/14/28", "en: valentine's day", "es: San Valentín", "fr: pour la Saint-Valentin", "de: am Valentinstag"),
    ("3/17", "en: St Patrick's day", "en: st. patricks day", "fr: la Saint-Patrick"),
    ("3/12", "en: sounds good friday"),
    ("10/31", "en: halloween", "pt: no dia das bruxas"),
    ("11/25", "en: thanksgiving", "es: el día de Acción de Gracias"),
    ("11/26", "en: the day after thanksgiving", "en: the friday after thanksgiving"),
    ("5/9", "de: am Muttertag", "pt: no Dia das Mães"),
    ("5/2", "pt: no Dia da Mãe"),
    ("5/31", "en: memorial day"),
    ("12/23", "en: 2 days before christmas", "de: zwei Tage vor Weihnachten"),
    ("3/21-3/27", "en: the week before easter", "fr: la semaine avant Pâques"),
    ("3/29-4/11", "en: after easter", "es: después de Pascua", "pt: depois da Páscoa", "de: nach Ostern"),
    (
        "",
        "en: merry christmas and a happy new year",
        "en: a voucher as a christmas present",
        "en: mother's day",
        "en: yoga with Noel",
        "es: feliz Navidad",
        "fr: joyeux Noël",
        "pt: feliz Natal",
        "de: frohe Ostern",
    ),
)
DAYS_OF_THE_MONTH = cases(
    ("3/18", "en: Thursday 18th", "en: thursday 18", "de: Donnerstag, der 18.", "de: Donnerstag den 18."),
    ("3/16", "fr: mardi 16", "es: martes 16"),
    ("3/23", "fr: mardi 23", "es: martes 23"),
    ("3/30", "pt: terça 30", "de: Dienstag 30."),
    ("3/17", "en: the one on the 17th", "es: la del 17", "fr: celui du 17", "pt: a do dia 17", "de: den am 17."),
    ("3/15-3/17", "es: del 15 al 17", "fr: du 15 au 17"),
    ("4/3-4/16", "en: april 3 or later", "es: del 3 de abril en adelante", "de: am 3. April oder später"),
    ("3/10-3/15", "en: the 15th at the latest", "fr: le 15 au plus tard"),
)


@pytest.mark.parametrize(
    ("language", "text", "dates"), WEEKDAYS_OF_A_MONTH + A_WEEK_ON + PARTS + HOLIDAYS + DAYS_OF_THE_MONTH
)
def test_a_date_in_words(understand, language, text, dates):
    when = understand(text, language).when
    assert (days(when), windows(when), when.each_date) == (dates, "", False)


MINUTES_TO = cases(
    (
        "17:50-18:04",
        "en: ten to six",
        "en: ten minutes till six",
        "en: 10 minutes before 6",
        "es: a las seis menos diez",
        "es: seis menos diez",
        "es: diez para las seis",
        "fr: six heures moins dix",
        "fr: 18h moins 10",
        "pt: dez pras 6",
        "pt: às dez para as seis",
        "de: zehn vor sechs",
    ),
    ("17:45-17:59", "en: quarter to six", "pt: quinze pras seis", "de: dreiviertel sechs", "de: viertel vor sechs"),
    ("17:15-17:29", "de: viertel sechs", "de: viertel nach fünf"),
    ("17:25-17:39", "de: fünf vor halb sechs"),
    ("11:50-12:04", "en: ten to 12 pm", "en: ten to noon", "fr: midi moins dix", "pt: dez pro meio-dia"),
)
OPEN_ENDS = cases(
    ("15:30-23:59", "en: 3:30 or later", "en: 3:30pm onwards", "fr: 15h30 ou plus tard", "pt: 15h30 ou mais tarde"),
    ("11:00-23:59", "en: from eleven on", "en: 11 at the earliest", "fr: 11h au plus tôt", "de: ab elf"),
    (
        "16:00-23:59",
        "en: 4 in the afternoon or later",
        "es: a partir de las 4",
        "es: 4 en adelante",
        "es: de las 4 en adelante",
        "es: a las 4 o más tarde",
        "fr: à partir de 16h",
        "pt: das 16h em diante",
        "de: ab 16 Uhr",
        "de: 16 Uhr oder später",
    ),
    (
        "00:00-10:00",
        "en: 10 at the latest",
        "en: 10am or earlier",
        "es: a las 10 como muy tarde",
        "fr: 10h au plus tard",
        "pt: às 10 no máximo",
        "de: 10 Uhr spätestens",
        "de: bis spätestens 10 Uhr",
    ),
    ("15:00-15:59 17:00-23:59", "en: at 3 or after 5"),
)
FRIDAY = {"en": "friday", "es": "viernes", "fr": "vendredi", "pt": "sexta", "de": "Freitag"}


@pytest.mark.parametrize(("language", "text", "hours"), MINUTES_TO + OPEN_ENDS)
def test_a_time_in_words(understand, language, text, hours):
    when = understand(f"yoga {FRIDAY[language]} {text}", language).when
    assert (days(when), windows(when), when.shift) == ("3/12", hours, None)


@pytest.mark.parametrize(
    ("language", "text", "moment"),
    cases(
        (
            "10:15",
            "en: in three quarters of an hour",
            "es: en tres cuartos de hora",
            "fr: dans trois quarts d'heure",
            "fr: dans 3/4 d'heure",
            "pt: daqui a três quartos de hora",
            "de: in einer Dreiviertelstunde",
        ),
        ("10:45", "en: in an hour and a quarter", "es: en una hora y cuarto", "fr: dans une heure et quart"),
        ("11:00", "fr: dans 1h30", "pt: daqui a 1h30", "de: in anderthalb Stunden"),
        (
            "12:00",
            "en: in two and a half hours",
            "en: in 2.5 hours",
            "es: dentro de dos horas y media",
            "fr: dans deux heures et demie",
            "pt: em duas horas e meia",
            "de: in zweieinhalb Stunden",
        ),
    ),
)
def test_a_while_from_now(understand, language, text, moment):
    when = understand(text, language).when
    assert (days(when), [f"{each:%H:%M}" for each in when.times]) == ("3/10", [moment])


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "730 yoga"),
        ("en", "can I do the 730 yoga with my mat"),
        ("en", "book 730 vinyasa"),
        ("en", "is there room in the 730 yoga"),
        ("en", "friday 730 yoga if there is room"),
        ("es", "quiero 730 yoga"),
        ("fr", "je voudrais 730 yoga"),
        ("pt", "quero 730 yoga"),
        ("de", "ich möchte 730 Yoga"),
    ],
)
def test_a_time_with_no_colon_before_a_service(understand, language, text):
    meaning = understand(text, language)
    assert (windows(meaning.when), meaning.services[0].id) == ("07:30-07:44 19:30-19:44", "yoga")


@pytest.mark.parametrize(
    ("language", "text", "dates"),
    cases(
        (
            "3/26 4/30 5/28",
            "en: spin the last friday of every month",
            "en: spin every last friday of the month",
            "es: spin el último viernes de cada mes",
            "fr: spin chaque dernier vendredi du mois",
            "pt: spin toda última sexta do mês",
            "de: spin jeden letzten Freitag im Monat",
        ),
        ("3/12 4/9 5/14", "en: spin every second friday of the month"),
        ("3/12 3/19 3/26", "en: spin fridays until easter", "en: spin fridays until the end of the month"),
    ),
)
def test_a_repeat_in_these_words(understand, language, text, dates):
    when = understand(text, language).when
    assert (days(when), when.each_date) == (dates, True)


def test_the_days_after_a_holiday_run_into_the_new_year(understand):
    assert understand("the week after christmas", now=datetime(2028, 1, 1, 9)).when.dates == (date(2028, 1, 1),)


@pytest.mark.parametrize(("language", "text"), [("en", "yoga for Patrick"), ("es", "yoga para Patrick")])
def test_a_saint_leaves_his_name_to_clients(understand, language, text):
    assert understand(text, language).attendees == ("Patrick",)
    assert understand("patrick", language, expect="name").name == "patrick"


def test_a_number_after_a_weekday_is_the_hour_if_it_is_not_the_date(understand):
    when = understand("mardi 17", "fr").when
    assert (days(when), windows(when)) == ("3/16", "17:00-17:59")
