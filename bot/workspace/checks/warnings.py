"""What is suspicious in a workspace that loads. Loading never looks for these, so none can stop it."""

import re
from collections.abc import Collection, Iterator, Sequence
from datetime import date, datetime
from difflib import get_close_matches
from pathlib import Path

from bot.business import phones
from bot.business.settings import Business
from bot.engine.answering import ALL, CORRECTION, DETAILS, OTHER
from bot.engine.flow import END, Ask, Starts, step_of
from bot.features.field.setting_warnings import field_service_warnings
from bot.workspace.checks.amounts import amount_warnings
from bot.workspace.checks.keyword_clashes import keeps_from_settings, words_taken_by
from bot.workspace.checks.schedule_warnings import schedule_warnings
from bot.workspace.checks.structure import place_of_branch, states_after
from bot.workspace.checks.unread_files import unread_files, unused_locales
from bot.workspace.compiler import Source
from bot.workspace.dialogue_files import read_sources, shipped_source_of
from bot.workspace.document import Document
from bot.workspace.faults import Fault, Where, capped_by_file
from bot.workspace.folder import WORDING
from bot.workspace.wordings import spoken_tags
from bot.workspace.workspace import Workspace, placed_in

_ONLY_SAYS = {"say", "variants", "tell_staff", "set"}
_PROSE = {"say", "ask", "each", "choices", "name", "address", "contact", "tell_staff", "hand_over"}
# Nobody uses a linking word as a keyword, so words that include one are a phrase: "corte de uñas".
_LINKING = re.compile(r"(?i)\b(?:a|the|to|of|for|in|i|my|de|del|la|el|en|le|du|des|à|do|da|para|der|die|das|zum|für)\b")


def warnings_about(folder: Path, workspace: Workspace, now: datetime) -> list[Fault]:
    return placed_in(folder, capped_by_file([*unread_files(folder, workspace.files), *warnings_in(workspace, now)]))


def warnings_in(workspace: Workspace, now: datetime) -> Iterator[Fault]:
    files, sources = workspace.files, read_sources(workspace.files)
    yield from unused_locales(files, spoken_tags(workspace.business))
    yield from _in_settings(workspace, workspace.business.local(now).date())
    yield from _cut_short(Document(WORDING, files.get(WORDING, "")), workspace.business.languages)
    run = {called for source in sources.values() for _, called in source.calls}
    for source in (source for source in sources.values() if source.is_own):
        yield from _in_flow(source, workspace, is_run=source.flow.name in run)


def _in_settings(workspace: Workspace, today: date) -> Iterator[Fault]:
    business, settings = workspace.business, Document("business.yaml", workspace.files["business.yaml"])
    yield from schedule_warnings(settings, business, workspace.files.get("schedule.csv", ""), today)
    yield from _cut_short(settings, business.languages)
    yield from amount_warnings(settings, business)
    for key, number in (("phone", business.phone), ("whatsapp", business.whatsapp)):
        if number and number.startswith("+") and not phones.is_whole(number):
            yield settings.fault((key,), f"{number} has too few or too many digits. Copy it from Twilio")
    if "team" in settings.data and "team" not in business.extras:
        yield settings.fault(("team",), "these settings do nothing yet. Add a line 'extras: [team]'")
    for_the_field = field_service_warnings(business, workspace.timetable, workspace.dialogue, today)
    yield from (settings.fault(where, message) for where, message in for_the_field)
    for where, keywords in _keyword_lists(business):
        yield from _run_together(settings, where, keywords)
    yield from _everyday_keywords(settings, workspace)


def _in_flow(source: Source, workspace: Workspace, *, is_run: bool) -> Iterator[Fault]:
    document, name, shipped = source.document, source.flow.name, shipped_source_of(workspace.files, source.flow.name)
    yield from (*_unreachable(source), *early_endings(source), *_cut_short(document, workspace.business.languages))
    yield from _run_together(document, ("starts", "keyword"), source.flow.starts.keywords)
    yield from _nearly_intents(source, workspace.understander.intents)
    yield from words_taken_by(source, shipped, workspace)
    if shipped and Path(document.file).stem != name:
        message = (
            f"this replaces the shipped flow '{name}'. "
            f"To keep both, give this one another name. To replace it, call the file {name}.yaml"
        )
        yield document.fault(("flow",), message)
    # Taking away its `starts` is how a shipped flow is switched off.
    if source.flow.starts == Starts() and not is_run and not shipped:
        message = f"nothing starts or runs '{name}'. Add 'starts:' with a keyword, or 'run: {name}' to another flow"
        yield document.fault(("flow",), message)


def early_endings(source: Source) -> Iterator[Fault]:
    """A branch of an `if` that has no `go` ends the flow, though it reads as if the step would carry on after it."""
    last_parts = {tuple(step): part for *step, part in source.places.values()}
    for step in (where[:-1] for where in source.places.values() if where[-1] == "if"):
        written = source.document.at(*step)
        onward = written.get("go", END)
        if last_parts[step] != "if":
            skipped, fix = "the rest of this step", "move the rest to a step of its own and 'go:' there"
        elif onward != END:
            skipped, fix = f"'go: {onward}'", f"add 'go: {onward}' to it"
        else:
            continue
        for key in ("then", "else"):
            if isinstance(written.get(key), dict) and written[key].keys() <= _ONLY_SAYS:
                message = f"this '{key}:' ends the flow, skipping {skipped}. To carry on, {fix}. To stop, add 'go: end'"
                yield source.document.fault((*step, key), message)


def _unreachable(source: Source) -> Iterator[Fault]:
    flow = source.flow
    reached = {flow.first, *states_after(source, flow.first)}
    for step in dict.fromkeys(map(step_of, source.places)):
        if step not in reached:
            message = f"nothing goes to '{step}', so it never runs. Add 'go: {step}' to the step before it"
            yield source.document.fault(("steps", step), message)
            reached.update(states_after(source, step))


def _nearly_intents(source: Source, intents: Collection[str]) -> Iterator[Fault]:
    """Any word may be a reply, so a misspelt intent is no fault. But no client will ever send it."""
    known = {*intents, ALL, CORRECTION, DETAILS, OTHER}
    for state, node in source.flow.nodes.items():
        for reply in node.replies - known if isinstance(node, Ask) else ():
            if close := get_close_matches(reply, known, n=1, cutoff=0.82):
                message = f"'{reply}' is taken only from a client who sends that very word. Did you mean '{close[0]}'?"
                yield source.document.fault(place_of_branch(source, state, reply), message)


def _cut_short(document: Document, languages: Sequence[str]) -> Iterator[Fault]:
    for where, rest in document.comments():
        keys = [part for part in where if isinstance(part, str) and part not in languages]
        is_prose = not _PROSE.isdisjoint(keys[-1:]) or keys[-2:-1] in (["variants"], ["buttons"])
        # A "#" with two spaces before it and one after is surely meant as a comment.
        if is_prose and re.match(r" #|\s+#\w", rest):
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


def _everyday_keywords(settings: Document, workspace: Workspace) -> Iterator[Fault]:
    business = workspace.business
    lists = [(where, words) for where, words in _keyword_lists(business) if where[-1] == "keywords"]
    for where, words in [*lists, *((("keywords", word), [word]) for word in business.keywords)]:
        for word in words:
            if meaning := keeps_from_settings(word, business, workspace.dialogue):
                yield settings.fault(
                    where, f"'{word}' also {meaning}, and can mean only one thing. Use another keyword"
                )


def _run_together(document: Document, where: Where, keywords: Sequence[str]) -> Iterator[Fault]:
    if len(keywords) == 1 and len(words := keywords[0].split()) >= 3 and not _LINKING.search(keywords[0]):
        message = f"'{keywords[0]}' is one keyword, found only as a whole. If it is several, write: {', '.join(words)}"
        yield document.fault(where, message)
