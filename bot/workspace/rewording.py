"""Finding a sentence from the words that a client saw, and giving it an entry in `wording.yaml`."""

from dataclasses import dataclass, field
from itertools import count

from rapidfuzz import fuzz

from bot.refusal import Refusal
from bot.workspace.checks.placeholders import words_in
from bot.workspace.dialogue_files import read_translator
from bot.workspace.faults import WorkspaceError
from bot.workspace.folder import WORDING
from bot.workspace.rewriting import as_typed, data_of
from bot.workspace.sentences import Sentence
from bot.workspace.workspace import Workspace
from nlu import base_of, fold

_ALIKE = 88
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
    for sentence in (each for each in workspace.sentences if sought and not each.is_name):
        readings = [Found(*workspace.reading_of(sentence, language)) for language in workspace.business.languages]
        best = max(readings, key=lambda each: _likeness(each.text, sought))
        # One that has been reworded is still found by its original words.
        if any(_likeness(best.text, sought)) or any(_likeness(sentence.text, sought)):
            found.setdefault(best.text, best).said_at.append(sentence)
    shortest_first = sorted(found.values(), key=lambda each: len(each.text))
    return sorted(shortest_first, key=lambda each: _likeness(each.text, sought), reverse=True)[:_MOST_FOUND]


def _likeness(text: str, sought: str) -> tuple[int, float]:
    """How many words the two share, then how alike they are. Both are 0 unless one is nearly all in the other."""
    fixed = fold(words_in(text))
    shared = len(set(fixed.split()) & set(sought.split()))
    is_in_sentence = len(sought) <= len(fixed) and fuzz.partial_ratio(sought, fixed) >= _ALIKE
    # Names and times part a sentence's words in a message. One shared word, such as "for", is no evidence.
    has_its_words = shared > 1 and fuzz.token_set_ratio(sought, fixed) >= _ALIKE
    return (shared + is_in_sentence, fuzz.ratio(sought, fixed)) if is_in_sentence or has_its_words else (0, 0)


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
    name = _free_name(sentence.place.removeprefix("pages/"), text)
    text = f"{text.rstrip()}\n\n{name}:\n  was: {as_typed(was, indent=4)}\n  say:{say}\n"
    try:
        data_of(text)
    except WorkspaceError:
        raise Refusal(f"Nothing can be added to {WORDING} unless each entry's name begins its line") from None
    return text


def _free_name(stem: str, text: str) -> str:
    taken, names = data_of(text), (f"{stem}_{number}" if number > 1 else stem for number in count(1))
    return next(name for name in names if name not in taken)
