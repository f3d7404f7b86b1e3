"""The checks on flows and catalogs that need all of them together."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import chain, islice

from bot.engine import events
from bot.engine.actions import Action, EventKind
from bot.engine.flow import END, Ask, Do, If, Pass, Say, Set, TellStaff
from bot.engine.turn import ALWAYS_KNOWN
from bot.features.booking.events import STARTED
from bot.messaging.keywords import keyword_in
from bot.registry import declared
from bot.suggestions import did_you_mean
from bot.workspace.checks.effects import outline_of
from bot.workspace.checks.invitations import invitations_in
from bot.workspace.checks.late_messages import unstated_kinds
from bot.workspace.checks.path_faults import path_faults
from bot.workspace.checks.placeholders import Placeholders
from bot.workspace.checks.structure import reached
from bot.workspace.checks.wording_faults import wording_faults
from bot.workspace.compiler import Source
from bot.workspace.dialogue_files import read_sources, shipped_source_of
from bot.workspace.faults import MOST_FAULTS, Fault, Where, refuse, reserved
from bot.workspace.folder import extra_with, shipped_among
from bot.workspace.wordings import Wording

_NOT_FOR_FLOWS = {"opt_out", "opt_in", "help", "reaction", "auto_reply"}
_ONLY_SPEAK = (events.OPTED_OUT, events.HELP_WANTED, events.UNSIGNED)
_MUST_MENTION = {
    events.HELP_WANTED: ("business.name", "business.contact", "STOP"),
    events.UNSIGNED: ("business.name", "STOP"),
}


def check_dialogue(
    files: Mapping[str, str],
    intents: Collection[str],
    questions: Collection[str] = (),
    wordings: Iterable[Wording] = (),
    *,
    shipped_too: bool = False,
    is_published: bool = False,
) -> None:
    """Reasons for staff are not checked in a published version, because a missing value in one fails no turn."""
    sources = read_sources(files)
    own = [source for source in sources.values() if shipped_too or source.is_own]
    placeholders = Placeholders(questions, [name for source in sources.values() for name in _values_named_in(source)])
    searches = [_claimed_twice(own), _missing_duties(files, sources)]
    for source in own:
        searches += [_unknown_names(source, sources, intents), _unhandled_outcomes(source)]
        searches.append(_sentence_faults(source, placeholders, reasons_too=not is_published))
    refuse(chain(*searches, wording_faults(wordings, placeholders)))
    # These follow one flow into another, so every name must be sound first.
    changed = [source.flow.name for source in own if shipped_too or not _is_only_reworded(source, files)]
    on_paths = path_faults(sources, [source.flow.name for source in own], changed, reasons_too=not is_published)
    refuse([*on_paths, *unstated_kinds(own, sources)])


def _values_kept_by(source: Source) -> Iterator[tuple[Where, str]]:
    for state, (*step, _) in source.places.items():
        match source.flow.nodes[state]:
            case Ask(save=str(name)):
                yield (*step, "save"), name
            case Set(values):
                yield from (((*step, "set"), name) for name in values)


def _values_named_in(source: Source) -> list[str]:
    """The values that the flow itself introduces, as against those that actions and events declare."""
    return [*(name for _, name in _values_kept_by(source)), *chain(*source.flow.outside_events.values())]


def _is_only_reworded(source: Source, files: Mapping[str, str]) -> bool:
    """A copy that is only reworded has the shipped flow's paths, which were checked before it was shipped."""
    shipped = shipped_source_of(files, source.flow.name)
    return shipped is not None and outline_of(source) == outline_of(shipped)


def _unknown_names(source: Source, flows: Collection[str], intents: Collection[str]) -> Iterator[Fault]:
    flow = source.flow
    raised = {*declared(EventKind), *flow.outside_events}
    references: list[tuple[str, set[str], list[tuple[Where, str]]]] = [
        ("intent", set(intents) - _NOT_FOR_FLOWS, [(("starts", "intent"), name) for name in flow.starts.intents]),
        ("event", raised, [*((("starts", "event"), name) for name in flow.starts.events), *source.awaited]),
        ("event", {*raised, STARTED, events.TEXT_RECEIVED}, [(("ends_on",), name) for name in flow.ends_on]),
        ("flow", set(flows), source.calls),
    ]
    for kind, known, uses in references:
        for where, name in uses:
            if name not in known:
                extra = extra_with(name) if kind == "flow" else None
                hint = f"Add '{extra}' to 'extras:' in business.yaml" if extra else did_you_mean(name, known)
                yield source.document.fault(where, f"there is no {kind} '{name}' to use here. {hint}")
    for word in filter(keyword_in, flow.starts.keywords):
        yield source.document.fault(("starts", "keyword"), reserved(word))
    for where, value in _values_kept_by(source):
        if value in ALWAYS_KNOWN:
            yield source.document.fault(where, f"'{value}' is taken. Save it under another name")


def _unhandled_outcomes(source: Source) -> Iterator[Fault]:
    """The compiler allows these, because a stored version must still load after an action has gained an outcome."""
    for state, node in source.flow.nodes.items():
        if not isinstance(node, Do):
            continue
        if unhandled := [
            each for each in declared(Action)[node.action].outcomes if (state, each) not in source.flow.edges
        ]:
            message = f"'{node.action}' can also end in {', '.join(unhandled)}. Add each under 'outcomes:'"
            yield source.document.fault(source.places[state], message)


def _sentence_faults(source: Source, placeholders: Placeholders, *, reasons_too: bool) -> Iterator[Fault]:
    expressions = dict(source.expressions)
    for where, sentence in source.sentences:
        each_of = expressions.get((*where[:-1], "choices")) if where[-1] == "each" else None
        if faults := list(islice(placeholders.in_sentence(sentence, each_of=each_of), 2 * MOST_FAULTS)):
            yield from (source.document.fault((*where, language), fault) for language, fault in faults)
            continue
        for language, text in sentence.texts.items():
            yield from (source.document.fault((*where, language), fault) for fault in invitations_in(text))
            if where[-1] == "choices" and keyword_in(text):
                yield source.document.fault(where, reserved(text))
    for where, text in [*source.templates, *(source.reasons if reasons_too else ())]:
        yield from (source.document.fault(where, fault) for fault in placeholders.in_text(text))
    for where, expression in source.expressions:
        yield from (source.document.fault(where, fault) for fault in placeholders.in_expression(expression))


def _claimed_twice(sources: list[Source]) -> Iterator[Fault]:
    """The owner's claim wins over an extra's, and an extra's over a core flow's. Two of the same rank are a fault."""
    claims: dict[tuple[str, str, str], str] = {}
    for source in sources:
        starts, name = source.flow.starts, source.flow.name
        for claim in [*(("intent", word) for word in starts.intents), *(("keyword", word) for word in starts.keywords)]:
            if (other := claims.setdefault((source.document.file.rpartition("/")[0], *claim), name)) != name:
                message = f"the flow '{other}' also starts on '{claim[1]}'. Remove it from one of them"
                yield source.document.fault(("starts", claim[0]), message)


def _missing_duties(files: Mapping[str, str], sources: Mapping[str, Source]) -> Iterator[Fault]:
    """The replies that the law or the engine relies on can be reworded, but not taken away."""
    for event in events.REQUIRED:
        answering = [source for source in sources.values() if event in source.flow.starts.events]
        if not any(source.sentences for source in answering):
            shipped = read_sources(shipped_among(files))
            name = next(name for name, source in shipped.items() if event in source.flow.starts.events)
            message = (
                f"the reply to '{event}' cannot be switched off. Keep 'event: {event}' under 'starts:', and a 'say:'"
            )
            yield sources[name].document.fault(("starts",), message)
        for source in (source for source in answering if event in _ONLY_SPEAK):
            if not all(isinstance(node, Say | If | Pass | TellStaff) for node in source.flow.nodes.values()):
                yield source.document.fault(("steps",), f"the reply to '{event}' is one message. Use only 'say:' here")
            for word in _MUST_MENTION.get(event, ()):
                if where := _way_without(word, source):
                    message = f"carriers require this message to give {word}. Put it back in"
                    yield source.document.fault(where, message)


def _way_without(word: str, source: Source) -> Where | None:
    """A place on a way through the flow that never says the word, in some language or variant."""
    flow = source.flow

    def says_it(state: str) -> bool:
        node = flow.nodes[state]
        wordings = [node.sentence, *node.variants.values()] if isinstance(node, Say) else []
        return bool(wordings) and all(word in text for wording in wordings for text in wording.texts.values())

    def onward(state: str) -> list[str]:
        return [] if says_it(state) else [target for (origin, _), target in flow.edges.items() if origin == state]

    lacking = [state for state in reached([flow.first], onward) if not says_it(state)]
    if END not in lacking:
        return None
    return next((source.places[state] for state in lacking if isinstance(flow.nodes[state], Say)), ("steps",))
