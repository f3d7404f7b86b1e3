"""Wording that some readers would get in another language, or that costs more to text than it need."""

import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from jinja2 import nodes

from bot.messaging import sms
from bot.messaging.translations import read_catalog
from bot.workspace.checks.placeholders import parsed, values_in, words_in
from bot.workspace.document import Document
from bot.workspace.faults import Fault
from bot.workspace.sentences import Sentence, sentences_of, texts_in_use
from bot.workspace.workspace import Workspace

_NOT_SAID = (
    "nothing says this msgid, so its wording is not used. Copy the sentence exactly, or run 'textdesk translate'"
)
_A_VALUE = "x" * 10
# By whether it is a list, and whether its own letters need the costly encoding. Either way it is about as many words.
_MOST_SEGMENTS = {(False, False): 2, (True, False): 3, (False, True): 5, (True, True): 7}


def wording_warnings(workspace: Workspace) -> Iterator[Fault]:
    """These read every catalog, which a server leaves until a client needs one. So only a check looks for them."""
    sentences, settings = sentences_of(workspace), Document("business.yaml", workspace.files["business.yaml"])
    yield from _untranslated(workspace, settings, sentences)
    catalogs = (file for file in workspace.files if file.startswith("locales/") and file.endswith(".po"))
    own_rows = [(file, row) for file in catalogs for row in read_catalog(workspace.files[file])]
    in_use = texts_in_use(workspace) if own_rows else set()
    yield from (Fault(file, row.line, _NOT_SAID) for file, row in own_rows if row.source not in in_use)
    if not workspace.business.phone:  # Only an SMS is charged for by the segment.
        return
    for where in ("name", "address", "contact"):
        yield from (settings.fault((where,), cost) for cost in _costly(getattr(workspace.business, where) or ""))
    for sentence in (sentence for sentence in sentences if sentence.is_own):
        for language, text in sentence.phrase.texts.items():
            yield from (sentence.fault(cost, language) for cost in _costs(text))
    for file, row in own_rows:
        yield from (Fault(file, row.line, cost) for cost in _costs(row.text))


def _untranslated(workspace: Workspace, settings: Document, sentences: list[Sentence]) -> Iterator[Fault]:
    languages = workspace.business.languages
    for sentence in (sentence for sentence in sentences if sentence.is_own):
        if lacking := [language for language in languages if sentence.lacks(language, workspace)]:
            yield sentence.fault(
                f"this has no translation into {', '.join(lacking)}. "
                f"Run 'textdesk translate' and fill it in, or write it in place, like {{{languages[0]}: ..., "
                f"{next((other for other in lacking if other != languages[0]), 'en')}: ...}}"
            )
    for language in languages:
        if shipped := {str(each.phrase) for each in sentences if not each.is_own and each.lacks(language, workspace)}:
            message = (
                f"{len(shipped)} of the shipped sentences have no translation into {language}. "
                "Run 'textdesk translate' and fill them in"
            )
            yield settings.fault(("languages",), message)


class Cost(NamedTuple):
    segments: int
    most: int
    is_costly: bool  # A segment holds 70 characters.


def cost_of(text: str) -> Cost:
    shortest = sms.plain(_at_its_shortest(parsed(text)).strip())
    is_a_list = "choices" in values_in(text) or bool(parsed(text).find(nodes.For)) or "\n2. " in text
    outside = _outside_gsm(shortest)
    return Cost(sms.segments(shortest), _MOST_SEGMENTS[is_a_list, any(map(_is_letter, outside))], bool(outside))


def _costs(text: str) -> Iterator[str]:
    yield from _costly(words_in(text))
    segments, most, _ = cost_of(text)
    if segments > most:
        yield f"this takes about {segments} SMS segments, and each is charged for. Shorten it to fit {most}"


def _costly(text: str) -> Iterator[str]:
    outside = _outside_gsm(sms.plain(text))
    if outside and not any(map(_is_letter, outside)):
        name = unicodedata.name(outside[0], "a symbol").lower()
        yield (
            f"'{outside[0]}' ({name}) forces the costly encoding, in which an SMS segment holds 70 characters "
            "instead of 160. Remove it, or use a word"
        )


def _outside_gsm(text: str) -> list[str]:
    # A segment holds 71 of any character of the cheap alphabet, even one that counts twice.
    return [character for character in dict.fromkeys(text) if sms.segments(character * 71) > 1]


def _is_letter(character: str) -> bool:
    # The information sign is the one emoji that Unicode files under letters.
    return character.isalpha() and character != "ℹ"


def _at_its_shortest(node: nodes.Node) -> str:
    def joined(body: list[nodes.Node]) -> str:
        return "".join(map(_at_its_shortest, body))

    match node:
        case nodes.TemplateData():
            return node.data
        case nodes.If():
            return min(map(joined, [node.body, *(other.body for other in node.elif_), node.else_]), key=len)
        case nodes.Template() | nodes.For():
            return joined(node.body)
        case nodes.Output():
            return joined(list(node.nodes))
    return _A_VALUE
