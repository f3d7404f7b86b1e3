"""Faults in a wording that stands in for another sentence, whether in a catalog or in `wording.yaml`."""

import re
from collections.abc import Iterable, Iterator

from babel import localedata
from jinja2 import nodes

from bot.engine.turn import ALWAYS_KNOWN
from bot.workspace.checks.invitations import invitations_in
from bot.workspace.checks.kinds import ready_phrases
from bot.workspace.checks.placeholders import Placeholders, fault_of_form, parsed
from bot.workspace.checks.presence import needed_in
from bot.workspace.faults import Fault
from bot.workspace.folder import WORDING
from bot.workspace.sentences import sentences_of_pages
from bot.workspace.wordings import Wording

_LANGUAGE_LINE = re.compile(r"(?m)^ *([a-z]{2}(?:-[A-Za-z]{2,4})?):")


def wording_faults(wordings: Iterable[Wording], placeholders: Placeholders) -> Iterator[Fault]:
    lines: dict[tuple[str, str], int] = {}
    for wording in wordings:
        source, text = wording.row.source, wording.row.text
        # A page's sentences have values of their own, which their translations may use too.
        faults = set(placeholders.in_text(text)) - set(placeholders.in_text(source))
        faults |= set(filter(None, [fault_of_form(text)]))
        if "STOP" in source and "STOP" not in text:
            faults.add("carriers require STOP in this message, in every language. Put it back in")
        # Catalogs are spared the stricter rules, because those that are in use must go on loading.
        if wording.file == WORDING and not (faults or fault_of_form(source)):
            faults.update(_beyond_the_original(source, text))
            if (line := lines.setdefault((source, wording.language), wording.row.line)) != wording.row.line:
                faults.add(f"this sentence is already reworded on line {line}. Remove one of them")
        yield from map(wording.fault, faults or invitations_in(text))


def _beyond_the_original(source: str, text: str) -> Iterator[str]:
    for value in needed_in(text).keys() - needed_in(source).keys() - ALWAYS_KNOWN.keys():
        test = f"{{% if {value} %}}...{{% endif %}}"
        yield f"the sentence may be said where there is no '{value}'. Remove it, or put that part inside {test}"
    if (tagged := _LANGUAGE_LINE.search(text)) and localedata.exists(tagged[1][:2]):
        yield f"'{tagged[1]}:' would be sent as words. Put a space after it, and no '|' after 'say:'"
    for required in ("business.name", "business.contact"):
        if "STOP" in source and required in source and required not in text:
            yield f"carriers require this message to give {required}. Put it back in"
    if any(source == each.text for each in sentences_of_pages()):
        for name in (_attributes_in(text) - _attributes_in(source)) & ready_phrases():
            yield f"this is itself a piece of a ready-made phrase, so it cannot use '{name}'. Write the words out"


def _attributes_in(text: str) -> set[str]:
    return {node.attr for node in parsed(text).find_all(nodes.Getattr)}
