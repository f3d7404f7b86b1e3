"""The flows and catalogs of one version: the shipped ones, with the owner's laid over them."""

from collections import defaultdict
from collections.abc import Mapping
from fnmatch import fnmatch
from functools import lru_cache

from bot.engine.flow import Dialogue
from bot.messaging.translations import Catalog, Translator
from bot.workspace.compiler import Source, compile_flow
from bot.workspace.document import Document
from bot.workspace.faults import Fault, WorkspaceError, refuse
from bot.workspace.folder import SHIPPED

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
    return compile_flow(document)


def read_dialogue(files: Mapping[str, str]) -> Dialogue:
    by_language = defaultdict(list)
    for file in in_order(files, "locales/*.po"):
        by_language[file.removeprefix(SHIPPED).split("/")[1].replace("_", "-")].append(files[file])
    translator = Translator({language: Catalog(texts) for language, texts in by_language.items()})
    return Dialogue({name: source.flow for name, source in read_sources(files).items()}, translator)
