"""A flow as boxes and arrows: plain data for any drawing, and Mermaid's text."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from textwrap import shorten
from typing import Literal

from bot.engine.flow import (
    END,
    KEEP_WAITING,
    NEXT,
    OTHERWISE,
    THEN,
    Ask,
    Call,
    Do,
    If,
    Node,
    Say,
    Set,
    TellStaff,
    Wait,
    step_of,
)
from bot.workspace.checks.effects import branches_of
from bot.workspace.compiler import Source

START = "(start)"
Kind = Literal["start", "if", "do", "set", "say", "ask", "wait", "run", "staff", "go", "end"]

_SHAPES: dict[Kind, str] = {"start": "([{}])", "end": "([{}])", "if": "{{{}}}", "ask": "[/{}/]", "run": "[[{}]]"}
_SHAPES |= {"say": "({})", "wait": "{{{{{}}}}}"}


@dataclass(frozen=True, slots=True)
class Box:
    id: str
    step: str  # The step that it is a part of, as the ledger names it. Empty for the start and the end.
    kind: Kind
    text: str
    line: int


@dataclass(frozen=True, slots=True)
class Arrow:
    source: str
    target: str
    label: str


@dataclass(frozen=True, slots=True)
class Graph:
    flow: str
    file: str
    boxes: list[Box]
    arrows: list[Arrow]


def graph_of(source: Source) -> Graph:
    flow, document, branches = source.flow, source.document, branches_of(source)
    labels: dict[tuple[str, str], list[str]] = defaultdict(list, {(START, flow.first): [""]})
    for state in source.places:
        for branch in branches[state]:
            labels[state, branch.target].append(_label(flow.nodes[state], branch.name))
    boxes = [Box(START, "", "start", start_of(source), document.line_of(("starts",)))]
    lines = {state: document.line_of(where) for state, where in source.places.items()}
    for state in sorted(lines, key=lines.__getitem__):
        kind, text = _content(flow.nodes[state], source, state)
        boxes.append(Box(state, step_of(state), kind, text, lines[state]))
    targets = {target for _, target in labels}
    boxes += [Box(name, "", "end", name, 1) for name in (KEEP_WAITING, END) if name in targets]
    arrows = [Arrow(*ends, ", ".join(filter(None, names))) for ends, names in labels.items()]
    return Graph(flow.name, document.file, boxes, arrows)


def _as_written(source: Source, *where: str | int) -> str:
    written = source.document.at(*where)
    return str(written.get("time") if isinstance(written, dict) else written)


def start_of(source: Source) -> str:
    flow = source.flow
    ways = [*map(str.upper, flow.starts.keywords), *flow.starts.intents, *flow.starts.events]
    return ", ".join([*ways, *([_as_written(source, "starts")] if flow.starts.timed else [])]) or "run by another flow"


def _content(node: Node, source: Source, state: str) -> tuple[Kind, str]:
    match node:
        case If(condition):
            return "if", condition
        case Do(action):
            return "do", action
        case Set(values):
            return "set", ", ".join(values)
        case Say(sentence):
            return "say", str(sentence)
        case Ask():
            return "ask", str(node.sentence or "(listens)")
        case Wait():
            return "wait", _as_written(source, *source.places[state])
        case Call(flow):
            return "run", flow
        case TellStaff(reason, hands_over, wording):
            return "staff", f"{'hand over' if hands_over else 'tell'}: {wording or reason}"
    return "go", ""


def _label(node: Node, branch: str) -> str:
    if branch == NEXT:
        return "answer" if isinstance(node, Ask) else ""
    return {THEN: "yes", OTHERWISE: "no"}.get(branch, branch.strip("()"))


def mermaid(graph: Graph) -> str:
    ids = {box.id: f"n{number}" for number, box in enumerate(graph.boxes)}
    lines = []
    for box in graph.boxes:
        title = [box.step] if box.id == box.step else []
        text = box.text if box.kind in ("start", "end", "say", "ask", "go") else f"{box.kind}: {box.text}"
        lines.append(ids[box.id] + _SHAPES.get(box.kind, "[{}]").format(_quoted(*title, text)))
    lines += _arrows(graph.arrows, ids)
    return "\n    ".join(["flowchart TD", *lines])


def mermaid_overview(sources: Iterable[Source]) -> str:
    """The flows themselves, with what starts each and which it runs."""
    listed = list(sources)
    ids = {source.flow.name: f"n{number}" for number, source in enumerate(listed)}
    lines = [f"{ids[source.flow.name]}[{_quoted(source.flow.name, start_of(source))}]" for source in listed]
    runs = dict.fromkeys(Arrow(source.flow.name, called, "") for source in listed for _, called in source.calls)
    return "\n    ".join(["flowchart LR", *lines, *_arrows(runs, ids)])


def _arrows(arrows: Iterable[Arrow], ids: dict[str, str]) -> Iterator[str]:
    for arrow in arrows:
        yield f"{ids[arrow.source]} -->{f'|{_quoted(arrow.label)}|' if arrow.label else ''} {ids[arrow.target]}"


def _quoted(*lines: str) -> str:
    """Mermaid reads markup, Markdown and its own directives in a label, so all but plain characters go by number."""
    short = (shorten(re.sub(r"\{%.*?%\}", " ", line), 70, placeholder=" ...") for line in lines)
    escaped = (re.sub(r"[^\w ,.:?!'()/{}-]", lambda mark: f"#{ord(mark[0])};", line) for line in short if line)
    return '"' + ("<br>".join(escaped) or " ") + '"'
