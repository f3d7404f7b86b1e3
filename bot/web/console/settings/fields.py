"""Between a setting as it is written in business.yaml and the fields that show it."""

import re
from itertools import groupby
from typing import Any

from flask import request

from bot.business.settings import Business
from bot.business.spelling import Week, as_list, parse_week
from bot.refusal import Refusal
from bot.web.console.context import language_name
from bot.workspace.folder import tidied
from nlu import fold

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def line(name: str, required: str = "") -> str | None:
    """`required` is what to call it if it is left empty."""
    typed = " ".join(request.form.get(name, "").split())
    if required and not typed:
        raise Refusal(f"give {required}")
    return typed or None


def words(name: str, required: str = "") -> list[str] | None:
    return as_list(line(name, required) or "") or None


def listed(written: Any) -> str:
    return ", ".join(as_list(written or []))


def new_id(name: str, taken: Any) -> str:
    id = fold(name).replace(" ", "_")
    if not id:
        raise Refusal("give a name with letters or digits in it")
    if id in taken:
        raise Refusal(f"there is already one called '{name}'. Change that one, or choose another name")
    return id


def phrase_fields(business: Business, name: str, label: str, written: Any) -> list[tuple[str, str, str]]:
    """Gives a field for each language: its name, label and value."""
    texts = written if isinstance(written, dict) else {business.languages[0]: written or ""}
    return [
        (
            f"{name}-{language}",
            f"{label} in {language_name(language)}" if len(business.languages) > 1 else label,
            texts.get(language, "").strip(),
        )
        for language in business.languages
    ]


def phrase(business: Business, name: str, written: Any, required: str) -> str | dict[str, str]:
    """What is written in languages that have no field is kept."""
    first = business.languages[0]
    was = written if isinstance(written, dict) else {}
    typed = {language: tidied(request.form.get(f"{name}-{language}", "")).strip() for language in business.languages}
    texts = {language: text for language, text in (was | typed).items() if text}
    if not texts or (not was and first not in texts):
        raise Refusal(f"give {required}")
    if not was and len(texts) == 1:
        return texts[first]
    return {
        language: was[language] if was.get(language, "").strip() == text else text for language, text in texts.items()
    }


def week_fields(week: Week | None) -> list[tuple[str, str]]:
    """Gives each day with its hours."""
    return [
        (day, ", ".join(f"{span.opens:%H:%M}-{span.closes:%H:%M}" for span in spans))
        for day, spans in zip(WEEKDAYS, week or [()] * 7, strict=True)
    ]


def week(was: Week | None, written: Any) -> Any:
    """Gives the week as it was written, if it means the same. Otherwise days that are alike share a line."""
    typed = {day: line(day) or "closed" for day in WEEKDAYS}
    for day, hours in typed.items():
        try:
            parse_week(hours)
        except Refusal as error:
            raise Refusal(f"{day}: {error}") from None
    if (meant := parse_week(typed)) == was:
        return written
    runs = [(hours, [day for day, _ in run]) for hours, run in groupby(week_fields(meant), key=lambda each: each[1])]
    return {days_named(days): hours for hours, days in runs if hours} or None


def days_named(days: list[str]) -> str:
    first = WEEKDAYS.index(days[0])
    if len(days) == 1:
        return days[0]
    is_a_run = tuple(days) == WEEKDAYS[first : first + len(days)]
    return f"{days[0][:3]}-{days[-1][:3]}" if is_a_run else "/".join(day[:3] for day in days)


def is_the_same(written: Any, typed: Any) -> bool:
    if isinstance(typed, list):
        return bool(as_list(written) == typed)
    if isinstance(typed, str) and isinstance(written, str):
        return re.sub(" +", " ", written.strip()) == re.sub(" +", " ", typed)
    return bool((written or None) == (typed or None))


def written_out(value: Any) -> str:
    if isinstance(value, dict):
        return "; ".join(f"{key}: {written_out(each)}" for key, each in value.items())
    return ", ".join(map(written_out, value)) if isinstance(value, list) else value or "(none)"
