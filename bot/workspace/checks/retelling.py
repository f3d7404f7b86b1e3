"""A path, told as the conversation that takes it."""

from collections.abc import Iterator
from itertools import islice
from textwrap import shorten

from bot.engine.actions import Action
from bot.engine.answering import ALL, CORRECTION, DETAILS, OTHER
from bot.engine.flow import KEEP_WAITING, NEXT, THEN, UNANSWERED, Ask, Do, If, Say, Wait
from bot.registry import declared
from bot.workspace.checks.paths import Path

_MOST_STAGES = 400
_MOST_LINES = 40
_ANSWERS = {"choice": "1", "number": "2", "time": "tomorrow 6pm", "name": "Ana", "photo": "[photo]"}
_REPLIES = {DETAILS: "(another time)", CORRECTION: "(another time)", OTHER: "(anything else)", ALL: "all of them"}


def retell(path: Path) -> tuple[str, ...]:
    stages = list(islice(path.backwards(), _MOST_STAGES))
    lines = [line for stage in reversed(stages) if stage.before for line in _lines(stage.before, stage.branch)]
    gap = ["..."] if len(lines) > _MOST_LINES or len(stages) == _MOST_STAGES else []
    return (path.opening.told, *gap, *(shorten(line, 110, placeholder=" ...") for line in lines[-_MOST_LINES:]))


def _lines(stage: Path, branch: str) -> Iterator[str]:
    match node := stage.node:
        case Say(sentence):
            yield f"client< {sentence}"
        case Ask():
            if node.sentence and stage.branch != KEEP_WAITING:
                yield f"client< {node.sentence}"
            yield _answer(node, branch)
        case Do(action):
            yield f"({action}: {branch})" if len(declared(Action)[action].outcomes) > 1 else f"({action})"
        case If(condition):
            yield f"({condition}: {'yes' if branch == THEN else 'no'})"
        case Wait():
            yield "(time passes)" if branch == NEXT else branch


def _answer(ask: Ask, branch: str) -> str:
    if branch == UNANSWERED:
        return "(no answer)"
    if branch == NEXT:
        return f"client> {_ANSWERS.get(ask.expect or '', '(an answer)')}"
    return f"client> {_REPLIES.get(branch, branch.replace('_', ' '))}" if branch in ask.replies else branch
