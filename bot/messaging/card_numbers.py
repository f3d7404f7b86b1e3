"""Taking payment cards' numbers out of a text, before it is stored anywhere."""

import re

_DIGIT_RUN = re.compile(r"\d(?:[ .-]?\d){12,}")
_CARD_LENGTHS = (16, 15, 19, 14, 18, 17, 13)


def without_cards(text: str) -> str:
    return _DIGIT_RUN.sub(_mask_card, text)


def _mask_card(run: re.Match[str]) -> str:
    """An expiry date or another number may touch the card's, so try each group of digits as its start."""
    text, starts = run[0], [group.start() for group in re.finditer(r"\d+", run[0])]
    for start in starts:
        places = [at for at in range(start, min(len(text), start + 40)) if text[at].isdecimal()]
        for length in (length for length in _CARD_LENGTHS if length <= len(places)):
            end = places[length - 1] + 1
            digits = [int(text[at]) for at in places[:length]]
            if not text[end : end + 1].isdecimal() and 2 <= digits[0] <= 6 and _passes_luhn(digits):
                last_four = "".join(map(str, digits[-4:]))
                return f"{text[:start]}[card ending {last_four}]{without_cards(text[end:])}"
    return text


def _passes_luhn(digits: list[int]) -> bool:
    return (sum(digits[-1::-2]) + sum(sum(divmod(2 * digit, 10)) for digit in digits[-2::-2])) % 10 == 0
