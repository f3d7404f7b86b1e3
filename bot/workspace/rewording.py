"""Finding a sentence from the words that a client saw, and giving it an entry in `wording.yaml`."""

from dataclasses import dataclass, field
from itertools import count
from pathlib import PurePosixPath

from rapidfuzz import fuzz

from bot.refusal import Refusal
from bot.workspace.checks.placeholders import words_in
from bot.workspace.dialogue_files import read_translator
from bot.workspace.folder import WORDING
from bot.workspace.rewriting import as_typed, data_of
from bot.workspace.sentences import Sentence
from bot.workspace.workspace import Workspace
from nlu import base_of, fold

_ALIKE = 85
_MOST_FOUND = 8
_HEADER = "# Your own wording. Leave each 'was:' as it is, and change its 'say:'. The bot fills in what is in braces.\n"


@dataclass(frozen=True)
class Found:
    text: str  # As clients now read it.
    language: str
    said_at: list[Sentence] = field(default_factory=list)


def search(workspace: Workspace, words: str) -> list[Found]:
    """The best match first. The words may be a few from a sentence, or a whole message with its names and times."""
    sought, found = fold(words), dict[str, Found]()

    def likeness(text: str) -> tuple[int, float]:
        fixed = fold(words_in(text))
        shared = len(set(fixed.split()) & set(sought.split()))
        is_alike = fuzz.token_set_ratio(fixed, sought) >= _ALIKE
        return (shared + (sought in fixed), fuzz.ratio(fixed, sought)) if is_alike else (0, 0)

    for sentence in (each for each in workspace.sentences if not each.is_name):
        readings = [Found(*workspace.reading_of(sentence, language)) for language in workspace.business.languages]
        best = max(readings, key=lambda each: likeness(each.text))
        found.setdefault(best.text, best).said_at.append(sentence)
    ranked = sorted(found, key=likeness, reverse=True)[:_MOST_FOUND]
    most_shared, _ = likeness(ranked[0])
    return [found[text] for text in ranked if likeness(text)[0] * 4 > most_shared]


def with_entry_for(found: Found, workspace: Workspace) -> str:
    """The text of wording.yaml, with an entry that says the sentence as it is now, for the owner to change."""
    sentence, text = found.said_at[0], workspace.files.get(WORDING) or _HEADER
    if sentence.is_in_place:
        raise Refusal(f"This one is written in several languages. Edit it at {sentence.document.file}:{sentence.line}")
    for each in workspace.wordings:
        if each.file == WORDING and each.row.text == found.text:
            raise Refusal(f"This one is already yours. Edit it at {WORDING}:{each.row.line}")
    was, quoted_in = read_translator(workspace.files).find(sentence.phrase, found.language, workspace.business)
    say = f" {as_typed(found.text, indent=4)}"
    if base_of(quoted_in) != base_of(found.language):
        say = f"\n    {found.language}: {as_typed(found.text, indent=6)}"
    name = _free_name(PurePosixPath(sentence.document.file).stem, text)
    return f"{text.rstrip()}\n\n{name}:\n  was: {as_typed(was, indent=4)}\n  say:{say}\n"


def _free_name(stem: str, text: str) -> str:
    taken, names = data_of(text), (f"{stem}_{number}" if number > 1 else stem for number in count(1))
    return next(name for name in names if name not in taken)
