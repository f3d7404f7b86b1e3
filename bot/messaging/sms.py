"""What an SMS costs, and how to keep it cheap."""

import re
import string
import unicodedata
from math import ceil

LONGEST = 1600

_GSM_DOUBLE = frozenset("^{}\\[]~|€\f")
_GSM = (
    frozenset(string.ascii_letters + string.digits + string.punctuation + " \r\n") - {"`"}
    | frozenset("¡£¤¥§¿ÄÅÆÉÑÖØÜßàäåæÇèéìñòöøùüΓΔΘΛΞΠΣΦΨΩ")
    | _GSM_DOUBLE
)
_GSM_SINGLE = _GSM - _GSM_DOUBLE
_LOOKALIKES = {"‘’‚‛ʼ′`´": "'", "“”„‟″«»": '"', "‐‑‒–—―−•": "-", "…": "...", "\t\u00a0\u2007\u2009\u200a\u202f": " "}
_PLAIN = {fancy: plain for group, plain in _LOOKALIKES.items() for fancy in group}
_FANCY = re.compile(f"[{''.join(_PLAIN)}]")
# Half the limit, because a character may count as two. A part ends at a line, else at a word, so never inside a link.
_PART = re.compile(rf"(?s).{{1,{LONGEST // 2}}}\Z|.{{1,{LONGEST // 2}}}\n|.{{1,{LONGEST // 2}}} |.{{1,{LONGEST // 2}}}")


def plain(text: str) -> str:
    """Swap typographic marks, any one of which would halve a segment's room, for their plain twins."""
    return _FANCY.sub(lambda mark: _PLAIN[mark[0]], unicodedata.normalize("NFC", text))


def segments(text: str) -> int:
    used_characters = set(text)
    if used_characters <= _GSM_SINGLE:
        return 1 if len(text) <= 160 else ceil(len(text) / 153)
    if used_characters <= _GSM:
        single, joined, widths = 160, 153, [2 if char in _GSM_DOUBLE else 1 for char in text]
    else:
        single, joined, widths = 70, 67, [2 if char > "\uffff" else 1 for char in text]
    if sum(widths) <= single:
        return 1
    count, used = 1, 0
    for width in widths:
        if used + width > joined:
            count, used = count + 1, 0
        used += width
    return count


def parts(text: str) -> list[str]:
    """The text as messages that the provider will accept."""
    if len(text.encode("utf-16-le", "replace")) // 2 <= LONGEST:
        return [text]
    return [part.strip() for part in _PART.findall(text) if part.strip()]
