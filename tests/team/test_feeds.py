"""Busy times, from iCalendar files as calendars write them."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from bot.channels.feeds.events import busy_times
from bot.channels.feeds.process import read_apart
from bot.channels.feeds.text import BrokenFeed

BERLIN = ZoneInfo("Europe/Berlin")
MARCH = datetime(2027, 3, 8, tzinfo=UTC), datetime(2027, 4, 1, tzinfo=UTC)
AT_TEN = "DTSTART;TZID=Europe/Berlin:20270310T100000 DTEND;TZID=Europe/Berlin:20270310T110000"
WEEKLY = "UID:w DTSTART;TZID=America/New_York:20200106T090000 DURATION:PT1H RRULE:FREQ=WEEKLY;BYDAY=MO"


def feed(*events, kind="VEVENT", head=""):
    lines = [line for event in events for line in [f"BEGIN:{kind}", *event.split(), f"END:{kind}"]]
    return (
        "\r\n".join(["BEGIN:VCALENDAR", "VERSION:2.0", *head.split(), *lines, "END:VCALENDAR", ""])
        .replace("~", " ")
        .encode()
    )


def busy(text, is_whole=True):
    stretches, was_whole = busy_times(text, BERLIN, *MARCH)
    assert was_whole == is_whole
    local = [[datetime.fromtimestamp(each, BERLIN) for each in ends] for ends in stretches]
    return [f"{start:%d %H:%M}-{end:%d %H:%M}" for start, end in local]


def test_a_weekly_event_keeps_to_its_own_zones_clock():
    assert busy(feed(WEEKLY)) == ["08 15:00-08 16:00", "15 14:00-15 15:00", "22 14:00-22 15:00", "29 15:00-29 16:00"]


def test_dates_can_be_left_out_moved_cancelled_and_added():
    zone = "TZID=America/New_York"
    assert busy(
        feed(
            f"{WEEKLY} EXDATE;{zone}:20270308T090000 RDATE;{zone}:20270331T090000",
            f"UID:w RECURRENCE-ID;{zone}:20270315T090000 DTSTART:20270316T070000Z DTEND:20270316T073000Z",
            f"UID:w RECURRENCE-ID;{zone}:20270322T090000 DTSTART;{zone}:20270322T090000 DURATION:PT1H STATUS:CANCELLED",
        )
    ) == ["16 08:00-16 08:30", "29 15:00-29 16:00", "31 15:00-31 16:00"]


@pytest.mark.parametrize(
    ("event", "expected"),
    [
        ("DTSTART;VALUE=DATE:20270328", "28 00:00-29 00:00"),
        ("DTSTART;VALUE=DATE:20270301 DTEND;VALUE=DATE:20270312", "01 00:00-12 00:00"),
        ("DTSTART:20270310T100000 DTEND:20270310T110000", "10 10:00-10 11:00"),
        ("DTSTART;TZID=Eastern~Standard~Time:20270316T100000 DURATION:PT1H", "16 15:00-16 16:00"),
        (f"{AT_TEN} STATUS:TENTATIVE", "10 10:00-10 11:00"),
        (f"{AT_TEN} SUMMARY:Focus~time TRANSP:TRANSPARENT X-MICROSOFT-CDO-BUSYSTATUS:OOF", "10 10:00-10 11:00"),
    ],
)
def test_what_takes_time(event, expected):
    assert busy(feed(event)) == [expected]


@pytest.mark.parametrize("mark", ["TRANSP:TRANSPARENT", "STATUS:cancelled", "X-MICROSOFT-CDO-BUSYSTATUS:FREE"])
def test_what_does_not(mark):
    assert busy(feed(f"{AT_TEN} {mark}")) == []


def test_events_that_share_a_uid_or_have_none_all_count():
    later = AT_TEN.replace("0310", "0311")
    assert len(busy(feed(AT_TEN, later))) == len(busy(feed(f"UID:a {AT_TEN}", f"UID:a {later}"))) == 2


def test_history_is_passed_over_but_not_what_recurs_from_it():
    over = "DTSTART:20200310T090000Z DTEND:20200310T100000Z"
    assert busy(feed(f"{over} EXDATE:nonsense", f"{over} RRULE:FREQ=YEARLY")) == ["10 10:00-10 11:00"]


@pytest.mark.parametrize("line_end", [b"\n", b"\r", b" \r\n", b"\t \n", b"\r\n\r\n"])
def test_line_ends_and_trailing_spaces_change_nothing(line_end):
    clean = feed(WEEKLY, "DTSTART;TZID=Eastern~Standard~Time:20270316T100000 DURATION:PT1H")
    saved = clean.replace(b"\r\n", line_end).replace(b"Eastern ", b"Eastern \r\n ")
    assert busy(saved) == busy(clean) != []


def test_a_free_busy_feed():
    periods = (
        "FREEBUSY:20270310T090000Z/PT1H,20270311T090000Z/20270311T093000Z FREEBUSY;FBTYPE=FREE:20270312T090000Z/PT1H"
    )
    assert busy(feed(periods, kind="VFREEBUSY")) == ["10 10:00-10 11:00", "11 10:00-11 10:30"]


@pytest.mark.parametrize(
    "saved",
    [
        b"\xef\xbb\xbf" + feed(AT_TEN),
        feed(AT_TEN).replace(b"\r\n", b"\n") + b"\n\n",
        feed(f"{AT_TEN} SUMMARY:Cafe").replace(b"Cafe", b"Caf\xe9"),
        feed(AT_TEN).replace(b"T100000", b"T10\r\n 0000"),
    ],
)
def test_a_file_as_it_was_saved(saved):
    assert busy(saved) == ["10 10:00-10 11:00"]


@pytest.mark.parametrize(
    "broken",
    [
        b"",
        b"<html>Sign in, secret</html>",
        b"BEGIN:VCARD\r\nEND:VCARD\r\n",
        feed(AT_TEN)[:-15],
    ],
)
def test_a_broken_feed_is_never_an_empty_one(broken):
    with pytest.raises(BrokenFeed) as raised:
        busy(broken)
    assert "secret" not in str(raised.value)


def test_too_many_events_are_refused(monkeypatch):
    monkeypatch.setattr("bot.channels.feeds.events.MOST_OCCURRENCES", 100)
    with pytest.raises(BrokenFeed, match="over 100 events"):
        busy(feed(f"{AT_TEN} RRULE:FREQ=HOURLY"))


def test_a_rule_that_would_run_on_is_stopped():
    with pytest.raises(BrokenFeed, match="too much"):
        read_apart(feed("DTSTART:19900101T000000Z DURATION:PT1S RRULE:FREQ=SECONDLY"), "", BERLIN, *MARCH, seconds=0.7)


@pytest.mark.parametrize(
    ("event", "guessed"),
    [
        ("DTSTART:soon", []),
        ("SUMMARY:Dentist", []),
        ("DTSTART;TZID=Atlantis:20270312T100000 DURATION:PT1H", ["12 10:00-12 11:00"]),
        ("DTSTART:20270312T100000Z DURATION:PT1H RRULE:FREQ=OFTEN", ["12 00:00-13 00:00"]),
        ("DTSTART:20190312T100000Z DURATION:PT1H RRULE", []),
        ("DTSTART:20270312T100000Z DTEND~20270312T110000Z", ["12 00:00-13 00:00"]),
        ("DTSTART:20270312T250000Z DTEND:20270314T110000Z", ["12 00:00-15 00:00"]),
        ("DTSTART:20270312T100000Z BEGIN:VALARM", ["12 00:00-13 00:00"]),
    ],
)
def test_an_event_that_cannot_be_read_loses_no_other_and_is_not_taken_for_free_time(event, guessed):
    assert busy(feed(event, AT_TEN), is_whole=False) == ["10 10:00-10 11:00", *guessed]


@pytest.mark.parametrize("line", [b"BEGIN:VEVENT", b"END:VEVENT"])
def test_nor_is_one_that_lacks_its_first_or_last_line(line):
    saved = feed("DTSTART:20270312T100000Z DURATION:PT1H", AT_TEN).replace(line + b"\r\n", b"", 1)
    assert busy(saved, is_whole=False) == ["10 10:00-10 11:00", "12 00:00-13 00:00"]


@pytest.mark.parametrize(
    "event",
    [
        "DTSTART;TZID=Atlantis:20180312T100000 DURATION:PT1H RRULE:FREQ=WEEKLY;COUNT=50",
        "DTSTART:20180312T100000Z DURATION:PT1H RRULE:FREQ=WEEKLY;UNTL=20191023",
        "DTSTART:20190312T100000Z DURATION:long",
        "DTSTART:20280312T100000Z DURATION:long",
        "DTSTART;VALUE=DATE:20130210 RRULE:RSCALE=CHINESE;FREQ=YEARLY TRANSP:TRANSPARENT",
    ],
)
def test_one_that_cannot_take_time_in_the_weeks_ahead_does_not_matter(event):
    assert busy(feed(event, AT_TEN)) == ["10 10:00-10 11:00"]


def test_a_series_stays_busy_where_an_exception_to_it_cannot_be_read():
    assert busy(feed(f"{WEEKLY} EXDATE:nonsense")) == busy(feed(WEEKLY))
    moved = "UID:w RECURRENCE-ID:20270315T130000Z DTSTART:20270331T070000Z DURATION:long"
    assert busy(feed(WEEKLY, moved), is_whole=False) == [*busy(feed(WEEKLY)), "31 00:00-01 00:00"]


@pytest.mark.parametrize("quote", ["", '"'])
@pytest.mark.parametrize(
    ("zone", "in_berlin"),
    [
        ("(UTC-05:00)~Eastern~Time~(US~&~Canada)", 15),
        ("(GMT-08.00)~Pacific~Time~(US~&~Canada)", 18),
        ("(UTC+05:30)~Chennai,~Kolkata,~Mumbai,~New~Delhi", 5),
        ("(UTC)~Dublin,~Edinburgh,~Lisbon,~London", 11),
        ("(UTC+01:00)~Bruxelles,~Copenhague", 10),
        ("tzone://Microsoft/Utc", 11),
    ],
)
def test_zones_as_exchange_names_them(zone, in_berlin, quote):
    [stretch] = busy(feed(f"DTSTART;TZID={quote}{zone}{quote}:20270316T100000 DURATION:PT1H"))
    assert int(stretch[3:5]) == in_berlin


@pytest.mark.parametrize("zone", ["Europe/Berlin", "Home", "tzone://Microsoft/Custom"])
def test_a_zone_defined_with_iclouds_ancient_offsets(zone):
    rule = "BEGIN:STANDARD DTSTART:18930401T000000 TZOFFSETFROM:+5328 TZOFFSETTO:+0100 END:STANDARD"
    saved = feed(AT_TEN.replace("Europe/Berlin", zone), head=f"BEGIN:VTIMEZONE TZID:{zone} {rule} END:VTIMEZONE")
    assert busy(saved) == ["10 10:00-10 11:00"]


@pytest.mark.parametrize(
    ("attendee", "is_busy"),
    [
        ("PARTSTAT=DECLINED:MAILTO:Ana@example.com", False),
        ("PARTSTAT=NEEDS-ACTION:mailto:ana@example.com", True),
        ("PARTSTAT=DECLINED:mailto:dana@example.com", True),
    ],
)
def test_an_invitation_is_free_only_if_the_owner_declined_it(attendee, is_busy):
    event = f"{AT_TEN} ATTENDEE;PARTSTAT=ACCEPTED:mailto:boss@example.com ATTENDEE;{attendee}"
    assert bool(busy(feed(event, head="X-WR-CALNAME:ana@example.com"))) == is_busy


def test_the_owner_of_a_renamed_google_calendar_is_known_by_its_address():
    saved = feed(f"{AT_TEN} ATTENDEE;PARTSTAT=DECLINED:mailto:ana@example.com", head="X-WR-CALNAME:Work")
    url = "https://calendar.example/calendar/ical/ana%40example.com/private-k3y/basic.ics"
    assert read_apart(saved, url, BERLIN, *MARCH, seconds=30) == ([], True)
    assert busy(saved) == ["10 10:00-10 11:00"]
