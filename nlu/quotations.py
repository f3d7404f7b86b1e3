"""Recognise our own words when a phone quotes them back, as it does for a reaction in any language."""

import re
from collections.abc import Collection
from zlib import crc32

_OPENING = 16  # In letters and digits. A phone may cut a long quotation short, but not before this.
_MOST_TRIED = 4
_NOT_A_LETTER = re.compile("[^a-z0-9]+")
_QUOTATION_MARK = re.compile('["“”„«»‹›「」『』‘]')


def opening_of(message: str) -> int:
    """A checksum of how a message begins, which accents, spacing and punctuation do not change."""
    return crc32(_NOT_A_LETTER.sub("", message[: _OPENING * 4].lower())[:_OPENING].encode())


def opens_with_a_quotation(text: str) -> bool:
    """With a straight mark, as a person types it."""
    return text.lstrip().startswith('"')


def without_our_words(text: str, sent: Collection[int]) -> str | None:
    """What the text says besides its quotation of a message of ours. None if it quotes none."""
    marks = list(_QUOTATION_MARK.finditer(text)) if sent else []
    for mark in marks[:_MOST_TRIED]:
        later = [each for each in marks if each.start() > mark.start()]
        # A phone's quotation runs to the last mark, since our message may have marks of its own.
        closing = later[0 if opens_with_a_quotation(text) else -1] if later else None
        if opening_of(text[mark.end() : closing.start() if closing else None]) in sent:
            return f"{text[: mark.start()]} {text[closing.end() :] if closing else ''}".strip()
    return None
