"""A file as people really save or type it means what a clean one does."""

from datetime import date, time, timedelta
from decimal import Decimal

import pytest

from bot.business import spelling
from bot.workspace.workspace import Workspace
from tests.support.workspaces import BUSINESS, SCHEDULE

CLEAN = SCHEDULE.replace("Ines", "Inès") + "spin,2027-03-20,11:00,8,Omar,Cellar\n"


@pytest.mark.parametrize(
    "saved",
    [
        pytest.param(CLEAN.encode("utf-8-sig"), id="bom"),
        pytest.param(CLEAN.encode("cp1252"), id="windows"),
        pytest.param(CLEAN.replace(",", "\t").encode("utf-16"), id="unicode text"),
        pytest.param(CLEAN.replace("\n", "\r\n"), id="crlf"),
        pytest.param(CLEAN.replace("\n", "\r"), id="cr"),
        pytest.param(CLEAN.replace("Loft", "Loft\0").replace(",", ",\u00a0"), id="invisible"),
        pytest.param("sep=;\n" + CLEAN.replace(",", ";"), id="semicolons"),
        pytest.param("Spring classes,,,,,\n,,,,,\n" + CLEAN.replace("Loft\n", "Loft\n\n,,,,,\n"), id="title and gaps"),
        pytest.param(CLEAN.replace(",", " , "), id="spaces"),
        pytest.param(CLEAN.replace("service,day,start", "Class,DAY,Start time").replace("yoga", "Yoga"), id="headings"),
        pytest.param(
            CLEAN.replace("Thursday", "thurs").replace("19:30", "7:30 PM").replace("07:00", "7am"), id="spoken"
        ),
        pytest.param(CLEAN.replace("2027-03-20", "3/20/2027").replace(":00,12", ":00:00,12.0"), id="resaved"),
    ],
)
def test_schedule(workspace, saved):
    clean = Workspace.read(workspace(files={"schedule.csv": CLEAN})).timetable
    assert clean[0].staff == "Inès"
    assert Workspace.read(workspace(files={"schedule.csv": saved})).timetable == clean


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["Café Zoë", "Señor’s – €", "ÅÄÖ"])
def test_business_in_any_usual_encoding(workspace, encoding, name):
    saved = BUSINESS.replace("Harbor Studio", name).replace("\n", "\r\n").encode(encoding)
    assert Workspace.read(workspace(files={"business.yaml": saved})).business.name == name


def test_unquoted_values_mean_what_was_typed(workspace):
    settings = """\
  on:
    keywords: [yes, no, on, 0123, 18:30, null]
    say: no
id: 0123
quiet_hours: 18:30-07:00
"""
    text = BUSINESS.replace("+1 212 555 0100", "+15551230000") + settings
    business = Workspace.read(workspace(files={"business.yaml": text})).business

    assert (business.phone, business.id, business.quiet_hours.opens) == ("+15551230000", "0123", time(18, 30))
    assert business.answers["on"].keywords == ("yes", "no", "on", "0123", "18:30", "null")
    assert str(business.answers["on"].say) == "no"


@pytest.mark.parametrize(
    ("parse", "value", "ways"),
    [
        (
            spelling.parse_duration,
            timedelta(minutes=90),
            ["90 min", "1.5 hours", "1h30", "1 hour and 30 minutes", "90M"],
        ),
        (spelling.parse_duration, timedelta(weeks=1), ["a week", "7 days"]),
        (spelling.parse_clock, time(18, 30), ["18:30", "6:30pm", "6.30 P.M.", "18h30", "6:30:00\u202fPM"]),
        (spelling.parse_clock, time(0), ["12am", "00:00", "24:00"]),
        (spelling.parse_weekdays, (0, 1, 2, 3, 4), ["Mon-Fri", "monday to friday", "weekdays", "lunes – viernes"]),
        (spelling.parse_weekdays, (1, 3), ["Tue, Thu", "Tuesdays and Thursdays", "tues/thurs"]),
        (spelling.parse_date, date(2027, 3, 20), ["20/3/2027", "20.03.2027", "March 20, 2027", "20 de marzo de 2027"]),
        (spelling.parse_price, Decimal("1200.50"), ["1200.5", "$1,200.50", "1.200,50 €", "USD 1200,50"]),
    ],
)
def test_spellings(parse, value, ways):
    assert [parse(way) for way in ways] == [value] * len(ways)


@pytest.mark.parametrize("written", ["Dec 24 to Jan 2", "24/12 - January 2", "24 décembre – 2 janvier", "Dec 24-Jan 2"])
def test_closed_days_without_a_year_come_round_every_year(written):
    days = spelling.parse_days(written)
    around = [date(2030, 12, 23), date(2030, 12, 24), date(2032, 1, 2), date(2032, 1, 3)]
    assert [day in days for day in around] == [False, True, True, False]


@pytest.mark.parametrize("written", ["December 24-26", "Dec 24th to 26th", "24-26 de diciembre", "24.-26. Dezember"])
def test_closed_days_within_one_month(written):
    assert spelling.parse_days(written) == spelling.parse_days("December 24 to December 26")


def test_what_a_comma_in_braces_is_mended_to(workspace):
    mended = 'variants: {long: {name: {EN: "Long, slow"}, keywords: "calm, easy", price: "160,50"}}\n    price: 20'
    text = BUSINESS.replace("price: 20", mended).replace(
        "staff:\n  Kim:\n    hours:\n      Mon-Fri: 09:00-12:00, 13:00-17:00", "staff: {Kim, Will}"
    )
    business = Workspace.read(workspace(files={"business.yaml": text})).business
    long = business.services["yoga"].variants["long"]
    assert (long.name.texts, long.keywords, long.price) == ({"en": "Long, slow"}, ("calm", "easy"), Decimal("160.50"))
    assert list(business.staff) == ["Kim", "Will"]


def test_closed_dates_keep_their_years_in_brackets(workspace):
    def closed(written):
        return Workspace.read(workspace(f"closed: {written}\n")).business.closed

    spoken = closed("[March 20, 2027, December 25, August 2, 2027 to August 15, 2027, 2027-09-01]")
    assert spoken == closed("[2027-03-20, December 25, 2027-08-02 to 2027-08-15, 2027-09-01]")
    assert closed("March 20, 2027, December 25") == spoken[:2]


@pytest.mark.parametrize("written", ["Kim, Will and May", "[Kim, Will, and May]", "Kim & Will & May"])
def test_staff_listed_as_in_a_sentence(workspace, written):
    text = BUSINESS.replace("staff: Kim", f"staff: {written}").replace("  Kim:", "  Will:\n  May:\n  Kim:")
    business = Workspace.read(workspace(files={"business.yaml": text})).business
    assert business.services["massage"].staff == ("Kim", "Will", "May")


@pytest.mark.parametrize(
    "priced", ["$5 USD", "US$5 USD", "C$5 CAD", "$5 MXN", "$5 ARS", "R$5 BRL", "5€ EUR", "£5 GBP", "R5 ZAR", "FREE EUR"]
)
def test_a_price_with_its_own_symbol(priced):
    assert spelling.could_be_in(*priced.split())


@pytest.mark.parametrize("written", ["21:00-8:00", "9pm-8:00", "9:00 PM to 8:00 AM"])
def test_clear_quiet_hours(written):
    assert spelling.parse_night(written) == spelling.Span(time(21), time(8))


def test_utc_is_a_zone(workspace):
    text = BUSINESS.replace("America/New_York", "UTC")
    assert Workspace.read(workspace(files={"business.yaml": text})).business.timezone.key == "UTC"
