"""Trying a draft out from a page. The page keeps what was typed, so any process can take the conversation up."""

import logging
import threading
from collections import OrderedDict
from collections.abc import Sequence
from contextvars import ContextVar
from datetime import datetime, timedelta

from bot.refusal import Refusal
from bot.rehearsal.player import Entry, Player
from bot.rehearsal.script import Declared, Line, Texts, Waits, parse_line
from bot.rehearsal.stage import Stage
from bot.workspace.workspace import Workspace

YOU = "you"

_MOST_LINES = 60
_LONGEST = timedelta(days=60)
_KEPT_OPEN = 4
_TEAM = (YOU, "ben", "cy")

# A trial shares its process with real turns, whose log operators act on. Its own troubles are shown on its page.
_is_playing = ContextVar("is_playing", default=False)
logging.getLogger("bot.engine.taking_turns").addFilter(lambda _: not _is_playing.get())


def line_for(typed: str) -> Line:
    """Gives a script's line that makes something happen, or else a text."""
    try:
        line = parse_line(typed)
    except Refusal:
        line = None
    return line if isinstance(line, Texts | Waits | Declared) else Texts(YOU, typed)


class _Trial:
    def __init__(self, workspace: Workspace, began: datetime) -> None:
        self.workspace, self.began = workspace, began
        self.player = Player(Stage(workspace, began))
        self.typed: list[str] = []
        self.entries: list[Entry] = []
        business = workspace.business
        for name in _TEAM if "team" in business.extras or not business.phone else ():
            self.player.play(line_for(f"slack {name}"))

    def leads_to(self, workspace: Workspace, began: datetime, typed: Sequence[str]) -> bool:
        is_same_draft = (self.workspace.files, self.began) == (workspace.files, began)
        return is_same_draft and self.typed == typed[: len(self.typed)]

    def play(self, typed: str) -> None:
        self.typed.append(typed)
        line = line_for(typed)
        if not isinstance(line, Texts):
            self.entries.append({"event": "aside", "text": typed})
        before = _is_playing.set(True)
        try:
            self.entries += self.player.play(line)
        except Refusal as error:
            self.entries.append({"event": "aside", "text": str(error)})
        finally:
            _is_playing.reset(before)


_open: OrderedDict[str, _Trial] = OrderedDict()
_lock = threading.Lock()


def turn(whose: str, workspace: Workspace, began: datetime, typed: Sequence[str]) -> list[Entry]:
    """Gives the ledger of those lines. Only the new ones are played, unless the draft has changed."""
    waits = (line.length for line in map(line_for, typed) if isinstance(line, Waits))
    waited = sum((min(length, _LONGEST * 2) for length in waits), timedelta())
    if len(typed) > _MOST_LINES or waited > _LONGEST:
        raise Refusal(f"a trial can have {_MOST_LINES} texts and last {_LONGEST.days} days. Start again")
    with _lock:
        trial = _open.pop(whose, None)
    if trial and not trial.leads_to(workspace, began, typed):
        trial.player.stage.close()
        trial = None
    trial = trial or _Trial(workspace, began)
    for each in typed[len(trial.typed) :]:
        trial.play(each)
    entries = list(trial.entries)
    with _lock:
        spare = [_open.pop(whose)] if whose in _open else []
        _open[whose] = trial
        spare += [_open.popitem(last=False)[1]] if len(_open) > _KEPT_OPEN else []
    for old in spare:
        old.player.stage.close()
    return entries
