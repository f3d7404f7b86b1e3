"""Finding wording that invites a word such as CANCEL, which would opt out the client who obeyed."""

import re
import unicodedata
from collections.abc import Iterator

from bot.messaging.keywords import KEYWORDS
from bot.workspace.checks.placeholders import words_in

_WORDS = "|".join(word for word, meaning in KEYWORDS.items() if meaning == "opt_out" and word != "stop")
_SEND = (
    r"(?:reply(?:ing)?|text(?:ing)?|txt|sms|send(?:ing)?|typ(?:e|ing)|say(?:ing)?|writ(?:e|ing)|answer|respond|message"
    r"|respond[ae]r?|contest[ae]|escrib[ae]|(?:envi|mand)[ae]r?|digit[ae]|escrev[ae]"
    r"|repond(?:s|ez)|envo(?:ie|yez)|ecri(?:s|vez)|tapez?|antworten?|schreib(?:en?)?|senden?|schick(?:en?)?)(?:nos)?"
)
_FILLER = r"(?:us|me|back|with|just|the word|con|com|la palabra|a palavra|nous|par|le mot|sie|uns|mit|einfach)"
_PURPOSE = r"(?:to|if|for|or|and|at|any ?time|para|si|se|o|ou|pour|um|zum|wenn|oder)"

_KEYWORD = re.compile(rf"(?i)(?<![\w/.@-])(?:{_WORDS})(?![\w/@-])")
_ASKS_TO_SEND = re.compile(rf"(?i)\b{_SEND}\b")
_JUST_ASKED = re.compile(rf"(?i)\b{_SEND}(?:[ -]{_FILLER})*:? (?:\w+(?:, | ?/ ?|,? (?:or|o|ou|oder) ))*$")
_WARNED_OFF = re.compile(rf"(?i)\b(?:don.?t|not|never|no|nao) {_SEND}(?: {_FILLER})*\W*$")
_STANDS_ALONE = re.compile(rf"(?i)\s*(?:$|[^\w\s]|{_PURPOSE}\b)")
_FOR_A_PURPOSE = re.compile(r" (?:to|para|pour|um|zum)\b|\s*=")
_IN_A_PHRASE = re.compile(r"\b(?!OR\b)[A-Z]{2,} $")
_QUOTE = re.compile(r"[\"'“‘„«*] ?$")


def invitations_in(text: str) -> Iterator[str]:
    plain = "".join(c for c in unicodedata.normalize("NFD", words_in(text)) if not unicodedata.combining(c))
    for sentence in re.split(r"(?<=[.!?]) ", " ".join(plain.split())):
        for found in _KEYWORD.finditer(sentence):
            if _invites(sentence[: found.start()][-200:], found[0], sentence[found.end() :]):
                yield (
                    f"a client who texts {found[0].upper()} is opted out of every message. "
                    "Invite another word, like N or MY BOOKINGS. For opting out, give STOP"
                )


def _invites(before: str, word: str, after: str) -> bool:
    if _WARNED_OFF.search(before):
        return False
    stands_alone = bool(_STANDS_ALONE.match(after))
    if stands_alone and _JUST_ASKED.search(before):
        return True
    asked = bool(_ASKS_TO_SEND.search(before))
    if _QUOTE.search(before):
        return asked and bool(re.match(r" ?[\"'”’“»*]", after))
    # CANCEL BOOKING is another text than CANCEL, and opts nobody out.
    is_one_word = not _IN_A_PHRASE.search(before) and (stands_alone or not re.match(r" [A-Z]{2}", after))
    return word.isupper() and is_one_word and (asked or bool(_FOR_A_PURPOSE.match(after)))
