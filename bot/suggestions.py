"""The fix to print beside a name that is not known."""

from collections.abc import Iterable
from difflib import get_close_matches


def did_you_mean(word: str, known: Iterable[str], *, otherwise: str | None = None) -> str:
    by_lower_case = {name.lower(): name for name in known}
    if close := get_close_matches(word.lower(), by_lower_case, n=1):
        return f"Did you mean '{by_lower_case[close[0]]}'?"
    if otherwise:
        return otherwise
    return f"Use one of: {', '.join(sorted(by_lower_case.values()))}" if by_lower_case else "Remove it"
