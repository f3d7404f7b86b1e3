"""It is 09:30 on Wednesday 10 March 2027."""

from datetime import date, time

import pytest

from bench.understanding import LANGUAGES
from nlu import Term, Understander, Vocabulary
from nlu.addresses import read_address

FRIDAY_MORNING = {
    "en": "home visit friday morning at {}",
    "es": "el viernes por la mañana en {}",
    "fr": "vendredi matin au {}",
    "pt": "sexta de manhã na {}",
    "de": "Freitag vormittags in der {}",
}
ADDRESSES = [
    ("en", "2210 SE Ash St 97214"),
    ("en", "88 Pine Road apt 4"),
    ("en", "10 Downing Street, London SW1A 2AA"),
    ("en", "730 N. Main St., Apt. 2B, Portland, OR 97214-1234"),
    ("en", "5 w 42nd st #12"),
    ("en", "12345 SW 5th Ave"),
    ("en", "221B Baker Street"),
    ("en", "flat 2, 7 Church Lane, Leeds"),
    ("en", "1200 Martin Luther King Blvd"),
    ("en", "9 St John's Road"),
    ("en", "11 Broadway"),
    ("es", "Calle Mayor 5"),
    ("es", "calle de Alcalá, 12, 3º B, 28014 Madrid"),
    ("es", "Av. 9 de Julio 1230"),
    ("es", "Carrera 7 # 12-30"),
    ("es", "Plaza de España nº 4"),
    ("fr", "12 rue de la Paix 75002"),
    ("fr", "3 bis, avenue Victor Hugo, 69002 Lyon"),
    ("fr", "8 rue du 8 mai 1945"),
    ("fr", "15 rue des Petits Champs"),
    ("fr", "4 place de l'Église, 1200 Genève"),
    ("pt", "Rua Augusta, 150"),
    ("pt", "Av. Paulista 1000, apto 12, 01310-100 São Paulo"),
    ("pt", "rua 25 de Março, 10"),
    ("pt", "Rua das Flores 7, 1200-195 Lisboa"),
    ("de", "Hauptstraße 7, 10115 Berlin"),
    ("de", "Berliner Str. 12a"),
    ("de", "Wiclefstraße 9"),
    ("de", "Karl-Marx-Allee 3"),
    ("de", "Mariahilfer Straße 10, 1030 Wien"),
]


@pytest.fixture(scope="module")
def address(packs):
    understander = Understander(Vocabulary(languages=LANGUAGES, services=(Term(id="yoga", names=("Yoga",)),)), packs)
    return lambda text, language: read_address(understander.chart(text, language), text)


@pytest.mark.parametrize(("language", "typed"), ADDRESSES)
def test_an_address_is_given_back_as_typed(address, language, typed):
    assert address(typed, language) == typed
    assert address(FRIDAY_MORNING[language].format(typed), language) == typed


@pytest.mark.parametrize(("language", "typed"), ADDRESSES)
def test_its_numbers_are_no_date_time_or_head_count(understand, language, typed):
    meaning = understand(FRIDAY_MORNING[language].format(typed), language)
    when = meaning.mentioned or meaning.when
    assert (when.dates, when.times, meaning.party) == ((date(2027, 3, 12),), (), None)
    assert [window.first for window in when.windows] == [time(5)]


@pytest.mark.parametrize(
    ("language", "text", "typed", "moment"),
    [
        ("en", "at 1030 at 12 Oak St", "12 Oak St", time(10, 30)),
        ("en", "88 Pine Road, Friday at 3. Thanks", "88 Pine Road", time(15)),
        ("en", "3pm at 88 Pine Road. Ring twice", "88 Pine Road", time(15)),
        ("en", "friday at 10 with Dr Lane", None, time(10)),
        ("en", "at 10:30 Main Street", None, time(10, 30)),
        ("en", "at 4 on 5th avenue", None, time(16)),
        ("en", "at 5 if the road is clear", None, time(17)),
        ("es", "Calle Mayor 5 a las 4", "Calle Mayor 5", time(16)),
        ("es", "en la calle Mayor a las 5", None, time(17)),
        ("fr", "12 rue Foch demain à 15h", "12 rue Foch", time(15)),
        ("fr", "15h 12 rue de la Paix", "12 rue de la Paix", time(15)),
        ("fr", "à 15h30 rue de la Paix", None, time(15, 30)),
        ("fr", "1 place pour 15h", None, time(15)),
        ("pt", "Rua Augusta, 150 às 15h", "Rua Augusta, 150", time(15)),
        ("pt", "na rua Augusta, 15h", None, time(15)),
        ("de", "Hauptstraße 7 morgen um 15 Uhr", "Hauptstraße 7", time(15)),
        ("de", "Kastanienweg 3, um 15 Uhr", "Kastanienweg 3", time(15)),
        ("de", "Hauptstraße 15 Uhr", None, time(15)),
        ("de", "Krankengymnastik 15 Uhr", None, time(15)),
    ],
)
def test_a_time_beside_a_street(address, understand, language, text, typed, moment):
    meaning = understand(text, language)
    assert (address(text, language), (meaning.mentioned or meaning.when).times) == (typed, (moment,))
