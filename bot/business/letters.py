"""Matching a name whatever its case and accents."""

import unicodedata
from functools import lru_cache

_LATIN = [chr(code) for block in (range(0x41, 0x250), range(0x1E00, 0x1F00)) for code in block]


@lru_cache(maxsize=1024)
def spellings_of(letter: str) -> str:
    """Gives the letter in either case, with any accent or none. Neither database ignores accents by itself."""
    alike = {letter, letter.lower(), letter.upper()} | {other for other in _LATIN if _bare(other) == _bare(letter)}
    return "".join(sorted(each for each in alike if len(each) == 1))


def _bare(letter: str) -> str:
    return unicodedata.normalize("NFD", letter)[0].lower()
