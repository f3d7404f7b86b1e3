"""What is suspicious in a workspace that loads. Loading never looks for these, so none can stop it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from bot.business.settings import Business
from bot.engine.flow import step_of
from bot.workspace.compiler import Source
from bot.workspace.dialogue_files import read_sources
from bot.workspace.document import Document, Where
from bot.workspace.faults import Fault
from bot.workspace.folder import SHIPPED
from bot.workspace.reach import states_after
from bot.workspace.schedule_warnings import schedule_warnings
from bot.workspace.unread_files import unread_files
from bot.workspace.workspace import Workspace

_PROSE = {"say", "ask", "each", "choices", "name", "address", "contact", "tell_staff", "hand_over"}
# Nobody lists one of these as a keyword, so with one among them the words are a phrase: "corte de uñas".
_LINKING = re.compile(r"(?i)\b(?:a|the|to|of|for|in|i|my|de|del|la|el|en|le|du|des|à|do|da|para|der|die|das|zum|für)\b")


def warnings_about(folder: Path, workspace: Workspace, now: datetime) -> list[Fault]:
    files, business = workspace.files, workspace.business
    settings = Document("business.yaml", files["business.yaml"])
    found = [
        *unread_files(folder, files, business.languages),
        *schedule_warnings(settings, business, files.get("schedule.csv", ""), business.local(now).date()),
        *_cut_short(settings, business.languages),
    ]
    for where, keywords in _keyword_lists(business):
        found += _run_together(settings, where, keywords)
    for source in read_sources(files).values():
        if not source.document.file.startswith(SHIPPED):
            found += [*_unreachable(source), *_cut_short(source.document, business.languages)]
            found += _run_together(source.document, ("starts", "keyword"), source.flow.starts.keywords)
            name = source.flow.name
            if f"{SHIPPED}flows/{name}.yaml" in files and Path(source.document.file).stem != name:
                message = (
                    f"this replaces the shipped flow '{name}'. "
                    f"To keep both, give this one another name. To replace it, call the file {name}.yaml"
                )
                found.append(source.document.fault(("flow",), message))
    return sorted({replace(warning, file=str(folder / warning.file)) for warning in found})


def _unreachable(source: Source) -> Iterator[Fault]:
    flow = source.flow
    reached = {flow.first, *states_after(flow, flow.first)}
    for step in dict.fromkeys(map(step_of, source.places)):
        if step not in reached:
            message = f"nothing goes to '{step}', so it never runs. Add 'go: {step}' to the step before it"
            yield source.document.fault(("steps", step), message)
            reached.update(states_after(flow, step))


def _cut_short(document: Document, languages: Sequence[str]) -> Iterator[Fault]:
    for where, rest in document.comments():
        key = next((part for part in reversed(where) if isinstance(part, str) and part not in languages), None)
        # One that is set off by two spaces before it and one after is surely meant as a comment.
        if key in _PROSE and re.match(r" #|\s+#\w", rest):
            message = (
                f"'{rest.strip()}' is read as a comment, and left out. "
                "Put the whole text in quotes or, if it is a comment, on a line of its own"
            )
            yield document.fault(where, message)


def _keyword_lists(business: Business) -> Iterator[tuple[Where, Sequence[str]]]:
    for id, service in business.services.items():
        yield ("services", id, "keywords"), service.keywords
        yield ("services", id, "exclude"), service.exclude
        for name, variant in service.variants.items():
            yield ("services", id, "variants", name, "keywords"), variant.keywords
    yield from ((("staff", name, "keywords"), member.keywords) for name, member in business.staff.items())
    yield from ((("answers", name, "keywords"), answer.keywords) for name, answer in business.answers.items())


def _run_together(document: Document, where: Where, keywords: Sequence[str]) -> Iterator[Fault]:
    if len(keywords) == 1 and len(words := keywords[0].split()) >= 3 and not _LINKING.search(keywords[0]):
        message = f"'{keywords[0]}' is one keyword, found only as a whole. If it is several, write: {', '.join(words)}"
        yield document.fault(where, message)
