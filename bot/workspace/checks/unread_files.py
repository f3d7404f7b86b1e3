"""Files that look meant for Textdesk, but that it does not read under that name or in that place."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

from bot.workspace.dialogue_files import language_of
from bot.workspace.faults import Fault, WorkspaceError
from bot.workspace.folder import SHIPPED, WORDING, read_text

_KEPT_ASIDE = re.compile(r"(?i)(?:^|/)(?:\.|readme|thumbs\.db|desktop\.ini)|(?:~|\.(?:md|bak|old|orig|mo|pot))$")
_IN_FLOWS = "A flow is read only as flows/NAME.yaml"
_IN_LOCALES = "Words are read only as locales/LANGUAGE/NAME.yaml, and translations as locales/LANGUAGE/NAME.po"


def unread_files(folder: Path, files: Collection[str]) -> Iterator[Fault]:
    own = [name for name in files if not name.startswith(SHIPPED)]
    for path, fix in _meant_for_us(folder, has_schedule="schedule.csv" in files):
        name = path.relative_to(folder).as_posix()
        # Where the disk ignores case, Schedule.CSV has been read as schedule.csv.
        is_read = any(name.lower() == each.lower() and path.samefile(folder / each) for each in own)
        if path.is_file() and not is_read and not _KEPT_ASIDE.search(name):
            yield Fault(name, 1, f"this file is not read. {fix}")


def unused_locales(files: Collection[str], spoken: Collection[str]) -> Iterator[Fault]:
    for name in files:
        if name.startswith("locales/") and (tag := language_of(name)) not in spoken:
            yield Fault(name, 1, f"this file is not used. Add '{tag}' to 'languages:', or rename its folder")


def _meant_for_us(folder: Path, *, has_schedule: bool) -> Iterator[tuple[Path, str]]:
    for path in folder.glob("*"):
        name = path.name.lower()
        if name in ("flows", "flow", "locales", "locale"):
            yield from ((inner, _IN_FLOWS if "flow" in name else _IN_LOCALES) for inner in path.rglob("*"))
        elif re.fullmatch(r"business.*\.ya?ml(\.\w+)?", name):
            yield path, "Settings are read only from business.yaml"
        elif re.fullmatch(r"wording.*\.ya?ml(\.\w+)?", name):
            yield path, f"Your own wording is read only from {WORDING}"
        # A spreadsheet beside its export is where the export came from.
        elif re.fullmatch(r"(schedule|timetable).*\.([ct]sv(\.\w+)?|txt)", name) or (
            not has_schedule and re.fullmatch(r"(schedule|timetable).*\.(xlsx?|ods|numbers)", name)
        ):
            yield path, "Classes are read only from schedule.csv, in lower case and saved as CSV"
        elif name.endswith(".po"):
            yield path, _IN_LOCALES
        elif re.search(r"\.ya?ml(\.txt)?$", name):
            with suppress(WorkspaceError):
                if re.search(r"(?m)^flow:", read_text(path, name)):
                    yield path, _IN_FLOWS
