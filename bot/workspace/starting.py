"""Writing a new workspace, and copying shipped flows into one."""

import re
import secrets
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import yaml

from bot.business.settings import Business
from bot.messaging.translations import SHIPPED_LANGUAGE
from bot.refusal import Refusal
from bot.suggestions import did_you_mean
from bot.workspace.compiler import Source
from bot.workspace.dialogue_files import compiled, read_sources, read_translator, shipped_file_of
from bot.workspace.document import Document
from bot.workspace.folder import SHIPPED, SHIPPED_ROOT
from bot.workspace.rewriting import as_typed
from bot.workspace.workspace import Workspace
from nlu import base_of

_NOT_SPOKEN = ("about", "tell_staff", "hand_over")
_STARTERS = SHIPPED_ROOT / "flows" / "starters"


def write_workspace(folder: Path, starter: str, language: str) -> list[Path]:
    starters = [path.parent.name for path in _STARTERS.glob("*/business.yaml")]
    if starter not in starters:
        raise Refusal(f"There is no starter '{starter}'. {did_you_mean(starter, starters)}")
    source = _STARTERS / starter
    languages = [SHIPPED_LANGUAGE, *sorted(path.name for path in (source / "in").glob("*"))]
    if language not in languages:
        raise Refusal(f"There is no starter in '{language}'. {did_you_mean(language, languages)}")
    if folder.exists() and (not folder.is_dir() or any(not path.name.startswith(".") for path in folder.iterdir())):
        raise Refusal(f"{folder} is not an empty folder, and nothing in it was changed. Name a new one")
    source = source if language == SHIPPED_LANGUAGE else source / "in" / language
    written = []
    for path in sorted([*source.glob("*.*"), *source.glob("chats/*")]):
        written.append(folder / path.relative_to(source))
        written[-1].parent.mkdir(parents=True, exist_ok=True)
        written[-1].write_bytes(path.read_bytes())
    _give_own_id(folder / "business.yaml", f"{starter}-{secrets.token_hex(4)}")
    return written


def _give_own_id(file: Path, id: str) -> None:
    """Two businesses that began from one starter must not share their records."""
    text = re.sub(r"(?m)^id: [^#\n]*", lambda line: f"id: {id} ".ljust(len(line[0])), file.read_text(encoding="utf-8"))
    file.write_text(text, encoding="utf-8")


def copy_flow(folder: Path, workspace: Workspace, name: str) -> Path:
    sources = read_sources(workspace.files)
    if name not in sources:
        raise Refusal(f"There is no flow '{name}'. {did_you_mean(name, sources)}")
    file, target = sources[name].document.file, folder / "flows" / f"{name}.yaml"
    if not file.startswith(SHIPPED) or target.exists():
        raise Refusal(f"{target if target.exists() else folder / file} is already yours. Remove it to copy afresh")
    target.parent.mkdir(exist_ok=True)
    target.write_text(copy_of(workspace.files, workspace.business, file), encoding="utf-8")
    return target


def steps_as_shipped(workspace: Workspace, source: Source) -> set[str]:
    """The steps of a copied flow that the owner has not changed."""
    file = shipped_file_of(workspace.files, source.flow.name)
    if file is None:
        return set()
    texts = workspace.files[file], copy_of(workspace.files, workspace.business, file)
    originals = [Document(file, text).data["steps"] for text in texts]
    steps = source.document.data["steps"]
    return {name for name, step in steps.items() if any(step == original.get(name) for original in originals)}


def copy_of(files: Mapping[str, str], business: Business, file: str) -> str:
    """A shipped flow's text, in the business's first language if that is one that is shipped."""
    text, language = files[file], base_of(business.languages[0])
    if catalog := read_translator(files).catalogs.get(language):
        text = _translated(compiled(file, text), text, catalog.table_for(business))
        text = text.replace(f"\nlanguage: {SHIPPED_LANGUAGE}\n", f"\nlanguage: {language}\n")
    return text


def _translated(source: Source, text: str, table: Mapping[str, str]) -> str:
    """Swap each sentence where it stands, which keeps the file's comments and layout."""
    sentences = {str(sentence) for _, sentence in source.sentences} & table.keys()
    values = list(_values(yaml.compose(text, Loader=yaml.BaseLoader)))
    for key, value, is_in_brackets in reversed(values):
        if key.value not in _NOT_SPOKEN and value.value.strip() in sentences:
            start, end = value.start_mark.index, value.end_mark.index
            trailing = re.search(r"\s*$", text[start:end])
            sentence = table[value.value.strip()]
            written = as_typed(sentence, indent=key.start_mark.column + 2, in_brackets=is_in_brackets)
            text = text[:start] + written + (trailing[0] if trailing else "") + text[end:]
    return text


def _values(node: Any, key: Any = None, is_in_brackets: bool = False) -> Iterator[tuple[Any, Any, bool]]:
    """Each piece of text that is not a key, with the key that it is under, in the order written."""
    if isinstance(node, yaml.ScalarNode):
        yield key, node, is_in_brackets
        return
    for inner in node.value:
        under, item = inner if isinstance(node, yaml.MappingNode) else (key, inner)
        yield from _values(item, under, bool(node.flow_style))
