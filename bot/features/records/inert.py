"""Keeping what people typed from acting on whatever shows it."""

import re

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def inert(text: str) -> str:
    """Gives text that cannot steer a terminal or break a line of JSON."""
    return text if text.isprintable() else _CONTROLS.sub(lambda control: f"\\u{ord(control[0]):04x}", text)


def cell(text: str) -> str:
    """Gives text that a spreadsheet will not take for a formula, nor a phone number for a sum."""
    if text[:1].isalnum() and text.isprintable():
        return text
    text = inert(text)
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) or text.startswith("\t") else text
