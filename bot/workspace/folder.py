"""A workspace's files and the shipped ones, as text by path. Everything after this works on text alone."""

from collections.abc import Iterable, Mapping
from functools import cache
from io import StringIO
from pathlib import Path
from unicodedata import normalize

from charset_normalizer import from_bytes

from bot.workspace.faults import Fault, WorkspaceError

SHIPPED = "shipped/"
WORDING = "wording.yaml"
SHIPPED_ROOT = Path(__file__).resolve().parents[2]

LARGEST = 5_000_000
TOO_LARGE = "this file is over the limit of 5 MB. Make it smaller"
OWN_FILES = (
    "business.yaml",
    "schedule.csv",
    WORDING,
    "flows/*.yaml",
    "flows/*.yml",
    "locales/*/*.yaml",
    "locales/*/*.po",
)


def read_text(path: Path, name: str) -> str:
    try:
        if path.stat().st_size > LARGEST:
            raise WorkspaceError([Fault(name, 1, TOO_LARGE)])
        return decoded(path.read_bytes(), name)
    except OSError as error:
        raise WorkspaceError([Fault(name, 1, f"this file cannot be read: {error.strerror}")]) from None


def decoded(content: bytes, name: str) -> str:
    readings = from_bytes(content, threshold=2, cp_isolation=["utf_8", "utf_16", "cp1252"])
    # Nearly any bytes can be read as Windows-1252, so it is the last resort however likely it looks.
    text = min(readings, key=lambda reading: reading.encoding == "cp1252", default=None)
    if text is None:
        raise WorkspaceError([Fault(name, 1, "this is not a text file. Save it as UTF-8 text")])
    return tidied(str(text))


def tidied(text: str) -> str:
    """Remove the invisible characters that pasted text and fixed-width exports leave behind."""
    return normalize("NFC", StringIO(text, newline=None).read()).replace("\u00a0", " ").replace("\0", "")


def _matching(folder: Path, patterns: Iterable[str]) -> dict[str, Path]:
    paths = sorted(path for pattern in patterns for path in folder.glob(pattern) if not path.name.startswith("."))
    return {path.relative_to(folder).as_posix(): path for path in paths}


def path_of(folder: Path, name: str) -> Path:
    return SHIPPED_ROOT / name.removeprefix(SHIPPED) if name.startswith(SHIPPED) else folder / name


def shipped_among(files: Mapping[str, str]) -> dict[str, str]:
    return {name: text for name, text in files.items() if name.startswith(SHIPPED)}


def own_files(folder: Path) -> dict[str, str]:
    paths = _matching(folder, OWN_FILES)
    if "business.yaml" not in paths:
        raise WorkspaceError([Fault("business.yaml", 1, f"there is no such file. {_how_to_find_it(folder)}")])
    return {name: read_text(path, name) for name, path in paths.items()}


def _how_to_find_it(folder: Path) -> str:
    above = (path.parent for parent in folder.resolve().parents for path in parent.glob("business.yaml"))
    below = (path.parent for path in sorted(folder.glob("*/business.yaml")))
    if misnamed := sorted(folder.glob("[Bb]usiness*.[YyTt]*")):
        return f"Rename {misnamed[0].name} to business.yaml"
    if meant := next(above, None) or next(below, None):
        return f"Name the workspace's own folder: {meant}"
    return f"Check the folder's name, or make a workspace with: textdesk init {folder}"


@cache
def shipped_files(*patterns: str) -> dict[str, str]:
    return {
        SHIPPED + name: path.read_text(encoding="utf-8") for name, path in _matching(SHIPPED_ROOT, patterns).items()
    }


@cache
def extras() -> tuple[str, ...]:
    """The sets of shipped flows that are in force only where `business.yaml` names them."""
    return tuple(sorted({path.parent.name for path in SHIPPED_ROOT.glob("flows/extras/*/*.yaml")}))


def extra_with(flow: str) -> str | None:
    return next((path.parent.name for path in SHIPPED_ROOT.glob("flows/extras/*/*.yaml") if path.stem == flow), None)


def shipped_dialogue_files(extras: Iterable[str] = ()) -> dict[str, str]:
    files = shipped_files("flows/*.yaml", "locales/*/*.po")
    for name in extras:
        files = files | shipped_files(f"flows/extras/{name}/*.yaml", f"locales/*/extras/{name}.po")
    return files
