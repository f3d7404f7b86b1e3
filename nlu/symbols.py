"""The names that packs and the engine have in common. `docs/languages.md` explains each."""

from collections.abc import Collection


def _numbers(first: int, last: int, step: int = 1, *, widths: tuple[int, ...] = (1, 2)) -> frozenset[str]:
    return frozenset(f"{number:0{width}}" for number in range(first, last + 1, step) for width in widths)


# Numbers in a role, in digits or words, and the figures that each accepts.
NUMBER_SLOTS = {
    "hour": _numbers(0, 24),
    "minute": _numbers(0, 59, widths=(2,)),
    "round_minute": frozenset({"00", "15", "30", "45"}),
    "minutes_past": _numbers(1, 59),
    "minutes_to": _numbers(5, 25, 5),
    "compact_time": frozenset(f"{hour}{minute:02}" for hour in _numbers(1, 23) for minute in range(60)),
    "quarter_time": frozenset(f"{hour}{minute}" for hour in range(1, 13) for minute in (15, 30, 45)),
    "day": _numbers(1, 39),
    "day_over_12": _numbers(13, 31),
    "day_over_24": _numbers(25, 31),
    "month_number": _numbers(1, 12),
    "day_or_month": _numbers(1, 31),
    "year": _numbers(2000, 2099),
    "short_year": _numbers(20, 99),
    "count": _numbers(1, 120),
}

# Lists that the engine fills in, and that no pack defines.
BUILT_IN = frozenset(
    {
        "service",
        "variant",
        "staff",
        "place",
        "topic",
        "name",
        "unknown",
        "code",
        "emoji",
        "currency",
        "quotation",
        "start",
        "end",
    }
)

_DAYPARTS = ("early", "morning", "noon", "afternoon", "long_afternoon", "after_work", "evening", "night")

WEEKDAY_CODES = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_WEEKS_OF_MONTH = (1, 2, 3, 4, 5, -1, -2)  # Those below zero count from the end.
# "12-25" is a fixed day, "easter-2" is Good Friday, and "11-thu-4" is the fourth Thursday of November.
_HOLIDAYS = frozenset(
    [f"{month:02}-{day:02}" for month in range(1, 13) for day in range(1, 32)]
    + [f"easter{days:+}" for days in range(-60, 70)]
    + [f"{month:02}-{day}-{week}" for month in range(1, 13) for day in WEEKDAY_CODES for week in (1, 2, 3, 4, "last")]
)

# Tables of phrases by what they mean, and the meanings that each allows. None allows any.
VALUES: dict[str, Collection[str] | None] = {
    "number": _numbers(0, 1000),
    "ordinal": _numbers(1, 31),
    "weekday": _numbers(1, 7),
    "month": _numbers(1, 12),
    "days_ahead": _numbers(-7, 31),
    "weeks_ahead": _numbers(0, 8),
    "months_ahead": _numbers(0, 12),
    "the_week": ("0",),
    "weeks_later": _numbers(1, 8),
    "week_of_month": frozenset(map(str, _WEEKS_OF_MONTH)),
    "part": ("start", "middle", "end"),
    "holiday": _HOLIDAYS,
    "side": ("before", "after"),
    "days_beside": _numbers(-7, 7),
    "day_set": ("weekend", "weekdays"),
    "clock_unit": ("minute", "hour"),
    "calendar_unit": ("day", "week", "month"),
    "duration": _numbers(1, 600),
    "extra_minutes": _numbers(1, 59),
    "named_hour": _numbers(0, 23),
    "offset": _numbers(-59, 59),
    "meridiem": ("am", "pm", "24h"),
    "short_meridiem": ("am", "pm"),
    "daypart": _DAYPARTS,
    "today_at": _DAYPARTS,
    "bound": ("after", "before", "until", "around"),
    "trailing_bound": ("after", "until"),
    "shift": ("earlier", "later"),
    "push": ("earlier", "later"),
    "weeks_apart": _numbers(1, 12),
    "position": ("last", "earliest", "latest", "middle"),
    "people": _numbers(1, 20),
    "both": ("2",),
    "sender": ("1",),
    "setting": ("zone", "quiet_hours", "working_hours", "calendar", "join_link"),
    "audience": None,
    "language": None,
    "name": None,  # A word in a pattern is no longer a <name>, unless it is listed here.
    "word_ending_in": None,
}

# Lists whose presence in a match tells the engine something.
MARKERS = frozenset({"next", "through", "range_and", "joining", "leaving", "week_after"})

# Lists that a pattern in any file may use. Other lists belong to the file that defines them.
SHARED_LISTS = MARKERS | {"booking", "messages", "my", "want", "please", "day_name", "time_of_day", "person"}

# Lists whose own matches the engine asks for. The rest are only parts of other patterns.
REPORTED_LISTS = frozenset({"<my>", "<audience>", "<number>", "<stalling>", "<weekday>"})

# The rules under `grammar:`.
ROLES = frozenset(
    {
        # Words that opt out only on the phone network
        "carrier_word",
        "carrier_cancel",
        # Words too weak to opt out, which a person should look at
        "unwelcome",
        "stop_word",
        "certain_stop",
        "misdirected",
        "wants_fewer",
        "doubt_of_stop",
        "signature",
        # News
        "death",
        # Haste
        "urgent",
        "not_urgent",
        "on_the_way",
        # Answers
        "yes",
        "approval",
        "no",
        "refusal",
        "doubt",
        "condition",
        "correction",
        "negator",
        "harmless",
        "not_an_answer",
        "verdict",
        "question",
        "open_question",
        "filler",
        "courtesy",
        "pick",
        "everything",
        "addition",
        "brought",
        "dropping",
        "dropped",
        "goes_first",
        "for_sender",
        "counted",
        "new_total",
        "own_turn",
        "that_person",
        "clear_yes",
        "coming",
        # Services
        "service_verb",
        # Dates and times
        "date",
        "clock",
        "clock_range",
        "possible_clock",
        "clock_lead",
        "part_of_day",
        "delay",
        "earlier_or_later",
        "not_a_time",
        "every",
        "weekly",
        "interval",
        "repeat_for",
        "repeat_from",
        "repeat_until",
        "repeat_through",
        "same_time",
        "amendment",
        "retraction",
        "and",
        "or",
        "move_to",
        "instead",
        "until",
        "only",
        "some_list",
        "is_free",
        # Ruling things out
        "exclusion",
        "exclusion_after",
        "cannot_come",
        "kept",
        # Meetings
        "length",
        "quorum",
        "optional",
        "required",
        "company",
        "leaving_out",
        "agenda",
        "occasion",
        # A person's own settings
        "which_setting",
        "after_a_setting",
        # Where to go
        "address",
        # People
        "party",
        "companions",
        "possible_party",
        "introduction",
        "attendee",
        "not_a_name",
    }
)

# Tables that exist only so that a pack can allow their phrases in fewer places.
_SAME_AS = {
    "both": "people",
    "short_meridiem": "meridiem",
    "range_and": "through",
    "sender": "people",
    "push": "shift",
    "the_week": "weeks_ahead",
    "trailing_bound": "bound",
    "extra_minutes": "duration",
}


def slots_of(table: str, value: str) -> tuple[tuple[str, str], ...]:
    if table == "today_at":  # "Tonight" is both a day and a part of it.
        return ("days_ahead", "0"), ("daypart", value)
    return ((_SAME_AS.get(table, table), value),)


NO_INTENT = "other"  # Heads the `examples` that ask for nothing.
