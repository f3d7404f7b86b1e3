"""Saying which slip of the hand made a file unreadable as YAML, and how to mend it."""

import json
import re
from collections.abc import Sequence

import yaml

from bot.workspace.faults import Fault

DEEPEST = 30
READ_OF_A_LINE = 500  # Characters. The patterns for slips take far too long over a line of thousands.
TOO_DEEP = f"this is nested past the limit of {DEEPEST} deep. Give the inner steps names of their own"
QUOTE_IT = 'Put the text in quotes, like "{{ business.name }}: hello"'

_NEXT_ENTRY = re.compile(r"\s*(?:,\s*[\w-]+:\s|,?\s*(?:\}|$))")
# YAML takes such a line for the start of a long text, so it may stop only at the next.
_SLIPS_IN_A_NAME = {
    r"^ *[^\W\d][\w-]*:\S": "Put a space after the ':'",
    r"^ *\w+ *=": "Write ':' in place of '='",
    r"^ *-\w": "Put a space after the '-'",
}
_SLIPS = {
    r"^```": "Remove the ``` lines that came with the pasted text",
    r"^\{\\rtf": "It was saved as rich text. Save it as plain text (in TextEdit: Format, Make Plain Text)",
    r"^ *\t": "Indent with ordinary spaces, not tabs",
    r": +[“”„‘«]": 'Use straight quotes, like "these", and turn off smart quotes in your editor',
    r": +([\"'])[^\"']*\1 *\w": "A quote inside the text ends it early. Put the other kind of quotes around all of it",
    r": +\{[^{%].*\}\s*(#|$)": (
        "In braces, put a comma between the entries, and quotes around any text with a colon or a placeholder, "
        'like {en: "Hi {{ client.name }}", es: Hola}'
    ),
    r"hours: +\w[^#]*: ": "Give the days lines of their own beneath 'hours:', indented, like 'Mon-Fri: 09:00-17:00'",
    **_SLIPS_IN_A_NAME,
}


def syntax_fault(file: str, lines: Sequence[str], error: yaml.MarkedYAMLError) -> Fault:
    context = error.context or ""
    is_unfinished = error.context_mark and re.search("quoted|flow|simple key", context)
    mark = error.context_mark if is_unfinished else error.problem_mark
    at = mark.line if mark else 0
    if "nesting depth" in str(error.problem):
        return Fault(file, at + 1, TOO_DEEP)
    if at and "mapping values" in str(error.problem) and _fix_for(lines[at - 1][:READ_OF_A_LINE], _SLIPS_IN_A_NAME):
        at -= 1
    line = lines[at][:READ_OF_A_LINE] if at < len(lines) else ""
    if known := _fix_for(line, _SLIPS):
        fix = known
    elif "simple key" in context:
        fix = "Add the ':' after the name or, if this carries on the text above, join it to that line"
    elif is_unfinished:
        fix = "Close its quote or bracket"
    elif re.search(r": +([\"'{\[%@`*]|\S.*:( |$))", line):
        fix = QUOTE_IT
    else:
        fix = "Check that it lines up with the lines around it, and that each name ends in ': '"
    return Fault(file, at + 1, f"this line is not valid YAML ({error.problem}). {fix}")


def _fix_for(line: str, slips: dict[str, str]) -> str | None:
    return next((fix for slip, fix in slips.items() if re.search(slip, line)), None)


def cut_at_a_comma(key: str, value: str, line: str, column: int) -> str:
    """For `{key: value, rest}`, where the rest begins at that column and has no name of its own."""
    rest = _NEXT_ENTRY.split(line[column : column + READ_OF_A_LINE])[0]
    comma = "," if line[:column].endswith(",") else ", "
    whole = json.dumps(value + comma + rest, ensure_ascii=False)
    return f"in braces a comma ends a value, so '{key}' would be only '{value}'. Put it in quotes, like {key}: {whole}"
