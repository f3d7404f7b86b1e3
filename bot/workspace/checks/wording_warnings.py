"""Wording that some readers would get in another language, or that costs more to text than it need."""

import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from jinja2 import nodes

from bot.messaging import sms
from bot.messaging.translations import flattened, replaced_sentences
from bot.workspace.checks.placeholders import most_alike, parsed, values_in, words_in
from bot.workspace.dialogue_files import read_translator
from bot.workspace.document import Document
from bot.workspace.faults import Fault
from bot.workspace.folder import WORDING
from bot.workspace.wordings import Wording, spoken_tags
from bot.workspace.workspace import Workspace
from nlu import base_of

_A_VALUE = "x" * 10
# Keyed by whether it is a list, and whether its letters need the costly encoding, which fits fewer in a segment.
_MOST_SEGMENTS = {(False, False): 2, (True, False): 3, (False, True): 5, (True, True): 7}


def wording_warnings(workspace: Workspace) -> Iterator[Fault]:
    """These read every catalog, which a server leaves until a client needs one. So only a check looks for them."""
    settings = Document("business.yaml", workspace.files["business.yaml"])
    yield from _untranslated(workspace, settings)
    yield from _unused_wordings(workspace)
    yield from _reworded_for_some_readers(workspace)
    if workspace.business.phone:  # Only an SMS is charged for by the segment.
        yield from _costly_texts(workspace, settings)


def _unused_wordings(workspace: Workspace) -> Iterator[Fault]:
    in_use = workspace.texts_in_use() if workspace.wordings else set()
    said = {each.text for each in workspace.sentences}
    for wording in workspace.wordings:
        source, replaced = wording.row.source, replaced_sentences().get(wording.row.source, {})
        if source not in in_use:
            yield wording.fault(_not_said(wording, workspace))
        elif source not in said and "when" in replaced:
            yield wording.fault(
                f"a release has merged this sentence with another, so your wording is used only if {replaced['when']}. "
                f"To have it used always, reword the new one instead: '{flattened(replaced['now'][0])}'"
            )
        elif wording.file == WORDING and wording.language not in spoken_tags(workspace.business):
            yield wording.fault(f"nobody gets this. Add '{wording.language}' to 'languages:', or remove it")


def _not_said(wording: Wording, workspace: Workspace) -> str:
    if wording.file != WORDING:
        return "nothing says this msgid, so its wording is not used. Copy it exactly, or run 'textdesk translate'"
    shipped, business = read_translator(workspace.files), workspace.business
    texts = [shipped.find(each.phrase, tag, business)[0] for each in workspace.sentences for tag in business.languages]
    nearest = most_alike(wording.row.source, texts)
    hint = f"Did you mean '{flattened(nearest)}'?" if nearest else "Find the sentence with 'textdesk reword'"
    return f"nothing says the sentence under 'was:', so this wording is not used. {hint}"


def _reworded_for_some_readers(workspace: Workspace) -> Iterator[Fault]:
    """An entry that names its languages is taken to leave the others out on purpose."""
    reworded = {(each.row.source, base_of(each.language)) for each in workspace.wordings}
    for wording in (each for each in workspace.wordings if each.keys[-1:] == ("say",)):
        others = [tag for tag in workspace.business.languages if (wording.row.source, base_of(tag)) not in reworded]
        if others:
            yield wording.fault(
                f"clients who read {', '.join(others)} still get the sentence as it was. Under 'say:', give a line "
                f"for each language to change, like '{wording.language}: ...' and '{others[0]}: ...'"
            )


def _costly_texts(workspace: Workspace, settings: Document) -> Iterator[Fault]:
    for where in ("name", "address", "contact"):
        yield from (settings.fault((where,), cost) for cost in _costly(getattr(workspace.business, where) or ""))
    for sentence in (sentence for sentence in workspace.sentences if sentence.is_own):
        for language, text in sentence.phrase.texts.items():
            yield from (sentence.fault(cost, language) for cost in _costs(text))
    for wording in workspace.wordings:
        yield from map(wording.fault, _costs(wording.row.text))


def _untranslated(workspace: Workspace, settings: Document) -> Iterator[Fault]:
    languages, sentences = workspace.business.languages, workspace.sentences
    for sentence in (sentence for sentence in sentences if sentence.is_own):
        if lacking := [language for language in languages if workspace.lacks(sentence, language)]:
            yield sentence.fault(
                f"this has no translation into {', '.join(lacking)}. "
                f"Run 'textdesk translate' and fill it in, or write it in place, like {{{languages[0]}: ..., "
                f"{next((other for other in lacking if other != languages[0]), 'en')}: ...}}"
            )
    for language in languages:
        if shipped := {each.text for each in sentences if not each.is_own and workspace.lacks(each, language)}:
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
