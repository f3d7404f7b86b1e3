"""The flows and catalogs of one version: the shipped ones, with the owner's laid over them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from fnmatch import fnmatch
from functools import lru_cache

from bot.engine.flow import Dialogue
from bot.messaging.translations import Catalog, Translation, Translator
from bot.workspace.compiler import Compiler, Source
from bot.workspace.document import Document
from bot.workspace.faults import Fault, WorkspaceError, refuse
from bot.workspace.folder import SHIPPED, shipped_among

_LONGEST_FLOW = 100_000
_MOST_STEPS = 300
_SPLIT_IT = "Move some of it to other flows, and 'run:' them"


def in_order(files: Mapping[str, str], pattern: str) -> list[str]:
    """The shipped first, then the extras, then the owner's: each overrides those before it."""
    names = [name for name in files if fnmatch(name.removeprefix(SHIPPED), pattern)]
    return sorted(names, key=lambda name: (not name.startswith(SHIPPED), "/extras/" in name, name))


def shipped_file_of(files: Mapping[str, str], flow: str) -> str | None:
    """The one that is in force unless the owner has a flow of that name."""
    named = [name for name in files if name.startswith(f"{SHIPPED}flows/") and name.endswith(f"/{flow}.yaml")]
    return max(named, key=lambda name: ("/extras/" in name, name), default=None)


def shipped_source_of(files: Mapping[str, str], flow: str) -> Source | None:
    file = shipped_file_of(files, flow)
    return compiled(file, files[file]) if file else None


def read_sources(files: Mapping[str, str]) -> dict[str, Source]:
    sources: dict[str, Source] = {}
    faults: list[Fault] = []
    for file in in_order(files, "flows/*"):
        try:
            source = compiled(file, files[file])
        except WorkspaceError as error:
            faults += error.faults
            continue
        earlier = sources.pop(source.flow.name, None)
        if earlier and earlier.is_own:
            message = f"{earlier.document.file} is also the flow '{source.flow.name}'. Rename one of them"
            faults.append(source.document.fault(("flow",), message))
        sources[source.flow.name] = source
    refuse(faults)
    return sources


@lru_cache(maxsize=1024)
def compiled(file: str, text: str) -> Source:
    if len(text) > _LONGEST_FLOW:
        refuse([Fault(file, 1, f"this flow is over the limit of {_LONGEST_FLOW:,} characters. {_SPLIT_IT}")])
    document = Document(file, text)
    if isinstance(document.data, dict) and len(document.data.get("steps") or ()) > _MOST_STEPS:
        refuse([document.fault(("steps",), f"this flow is over the limit of {_MOST_STEPS} steps. {_SPLIT_IT}")])
    return Compiler(document).source()


def language_of(catalog: str) -> str:
    return catalog.removeprefix(SHIPPED).split("/")[1].replace("_", "-")


def read_translator(files: Mapping[str, str], own: Iterable[tuple[str, Translation]] = ()) -> Translator:
    """From the shipped catalogs among the files, and the owner's entries, each given with its language."""
    texts, rows = defaultdict(list), defaultdict(list)
    for file in in_order(shipped_among(files), "locales/*.po"):
        texts[language_of(file)].append(files[file])
    for language, row in own:
        rows[language].append(row)
    return Translator({language: Catalog(texts[language], rows[language]) for language in {*texts, *rows}})


def read_dialogue(files: Mapping[str, str]) -> Dialogue:
    """Without the owner's wordings, which `worded_dialogue` adds."""
    return Dialogue({name: source.flow for name, source in read_sources(files).items()}, read_translator(files))
