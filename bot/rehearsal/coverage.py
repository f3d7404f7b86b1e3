"""Which steps a workspace's chats reach."""

from collections.abc import Iterator, Mapping
from copy import copy
from dataclasses import replace

from bot.engine import events
from bot.engine.flow import Dialogue, Node, step_of
from bot.workspace.dialogue_files import read_sources
from bot.workspace.faults import Fault
from bot.workspace.starting import steps_as_shipped
from bot.workspace.workspace import Workspace

# The signature is quoted, never stepped through, and a turn that fails also fails its chat.
_OUT_OF_REACH = {events.UNSIGNED, events.TURN_FAILED}


class _Watched(dict[str, Node]):
    """A flow's states, which note each that a run stands on, so that live turns do no work for the sake of tests."""

    def __init__(self, nodes: Mapping[str, Node], reached: set[str]) -> None:
        super().__init__(nodes)
        self._reached = reached

    def __getitem__(self, state: str) -> Node:
        self._reached.add(state)
        return super().__getitem__(state)


class Coverage:
    """Play chats against its `workspace`, then ask what they missed."""

    def __init__(self, workspace: Workspace) -> None:
        flows = {name: copy(flow) for name, flow in workspace.dialogue.flows.items()}
        self._reached: dict[str, set[str]] = {name: set() for name in flows}
        for name, flow in flows.items():
            flow.nodes = _Watched(flow.nodes, self._reached[name])
        self.workspace = replace(workspace, dialogue=Dialogue(flows, workspace.dialogue.translator))

    def unreached(self, *, shipped_too: bool) -> Iterator[Fault]:
        """A step that is still as it was shipped has chats of Textdesk's own."""
        for name, source in read_sources(self.workspace.files).items():
            if (shipped_too or source.is_own) and _OUT_OF_REACH.isdisjoint(source.flow.starts.events):
                covered = set(map(step_of, self._reached[name]))
                covered |= set() if shipped_too else steps_as_shipped(self.workspace, source)
                for step in dict.fromkeys(map(step_of, source.places)):
                    if step not in covered:
                        yield source.document.fault(("steps", step), f"no chat reaches the step '{step}' of '{name}'")
